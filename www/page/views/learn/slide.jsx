/** The slide on screen, and the way to its neighbours. */
import { useLayoutEffect } from "preact/hooks";
import { settingsOf } from "../../../element/attributes.js";
import { featuresOf } from "../../../engine/algorithms.js";
import { Button } from "../../../ui/button.jsx";
import { isForFocusedControl, onKeys } from "../../../ui/keys.js";
import { Board, sendKeyToBoard } from "../../board.jsx";
import { Table, WithCode } from "../../controls.jsx";
import { useKeys } from "../../keys.js";
import { sendTo } from "../../navigation.js";
import { hasView, isHeld } from "../../state.js";
import { isBuiltIn, lessonOf, neighbour, numberOf, slideAt } from "./lessons.js";
import { openSendDialog } from "./menu.jsx";
import { fileLesson } from "./own-lessons.js";
import { onBoardChange, openContents, openSlide, rememberBoard, returnToSlide } from "./slides.js";
import { t } from "./text.js";
import { shownLesson } from "./translation.js";

/** @import { Settings } from "../../../element/attributes.js" */
/** @import { Place } from "./lessons.js" */

/** On an editable board with no way to play, the reader places the queens. @param {Settings} settings */
const isSolvedByHand = ({ mode, editable, controls, autoplay, to }) =>
  mode === "search" && editable && controls === "none" && !autoplay && to === Infinity;

/** Stops the keys that would start the search before they reach the board. @param {KeyboardEvent} event */
function blockSearchKeys(event) {
  const target = /** @type {Element} */ (event.composedPath()[0]);
  if (target.matches("[role=grid]") || isForFocusedControl(event)) return;
  if ([" ", "ArrowRight", "End"].includes(event.key)) event.stopPropagation();
}

/** @param {Settings} settings */
const sidePanelsOf = ({ panels }) =>
  panels.filter((name) => name !== "explain" && name !== "stats");

/** What shares the screen with the board, which decides the slide's layout. @param {Settings} settings */
function companionOf(settings) {
  const { mode, predict, panels, board } = settings;
  if (mode !== "search" || predict) return "words";
  if (board === "none") return "no-board";
  if (panels.includes("code")) return "code";
  return sidePanelsOf(settings).length > 0 ? "panel" : "words";
}

/** Code that is the only panel needs no tab. A search that looks ahead has its domains too. @param {Settings} settings */
const hasOnlyCode = (settings) =>
  sidePanelsOf(settings).join() === "code" && !featuresOf(settings).looksAhead;

/** @param {{ place: Place, slot?: string }} props */
function Words({ place: { id, index }, slot }) {
  const { lang, title, slides } = shownLesson(id);
  return (
    <div class="lesson-words" slot={slot}>
      <div class="lesson-name">
        <h2>
          {isBuiltIn(id) && <b>{`${t("learn.number", { number: numberOf(id) })} `}</b>}
          <span lang={lang}>{title}</span>
        </h2>
        {lessonOf(id) === fileLesson && (
          <Button label={t("learn.send")} onPress={() => openSendDialog(id)} />
        )}
      </div>
      <p class="lesson-text" lang={lang}>
        <WithCode text={slides[index].text} />
      </p>
    </div>
  );
}

/** @param {{ place: Place }} props */
function Turner({ place }) {
  const { slides } = lessonOf(place.id);
  const { exercise, stage } = slideAt(place);
  const previous = neighbour(place, -1);
  const next = neighbour(place, 1);
  return (
    <div class="turner" role="group" aria-label={t("learn.slides")}>
      <Button
        id="to-contents"
        icon="menu"
        label={t("learn.lessons")}
        name={t("learn.lessons")}
        onPress={openContents}
      />
      <span class="dashes" aria-hidden="true">
        {slides.map((_, at) => (
          <i key={at} class={at <= place.index ? "reached" : ""} />
        ))}
      </span>
      <span class="hint">
        {t("learn.slideOf", { number: place.index + 1, total: slides.length })}
      </span>
      {exercise && hasView("check") && (
        <Button
          id="to-exercise"
          label={t("learn.findBug")}
          onPress={() => sendTo("check", { exercise })}
        />
      )}
      {stage && hasView("check") && (
        <Button
          id="to-stage"
          label={t("learn.writeIt")}
          onPress={() => sendTo("check", { stage })}
        />
      )}
      <Button
        id="previous-slide"
        icon="back"
        label={t("learn.previous")}
        name={t("learn.previous")}
        disabled={!previous}
        onPress={() => previous && openSlide(previous)}
      />
      <Button
        label={t(next && next.id !== place.id ? "learn.nextLesson" : "learn.next")}
        class="primary"
        disabled={!next}
        onPress={() => next && openSlide(next)}
      />
    </div>
  );
}

/** @param {import("../view.js").ViewProps<import("./slides.js").LearnState>} props */
export function Slide({ state, viewState }) {
  const { id, index, board } = viewState;
  const { lang, slides } = shownLesson(id);
  const { text, table } = slides[index];
  const previous = neighbour(viewState, -1);
  const next = neighbour(viewState, 1);
  const settings = settingsOf(board ?? {});
  const isByHand = isSolvedByHand(settings);
  const companion = companionOf(settings);
  // With a table, the words go above that. Otherwise they go above the board's own sentence.
  const areWordsInBoard = board && !table;

  useLayoutEffect(() => rememberBoard(viewState));
  const turnSlide = onKeys({
    PageDown: () => next && openSlide(next),
    PageUp: () => previous && returnToSlide(previous),
  });
  useKeys((event) => {
    // A clicker steps through a slide's range, if that has an end, and then turns the slide.
    const skipsBoard = event.key.startsWith("Page") && settings.to === Infinity;
    if (board && !isByHand && !skipsBoard) sendKeyToBoard(event);
    turnSlide(event);
  });

  return (
    <>
      <div
        class="slide"
        data-lesson={id}
        data-code-only={hasOnlyCode(settings) || null}
        data-companion={areWordsInBoard ? companion : undefined}
        onKeyDownCapture={isByHand ? blockSearchKeys : undefined}
      >
        {!areWordsInBoard && <Words place={viewState} />}
        {table && <Table caption={t("learn.table")} lang={lang} rows={table} />}
        {board && (
          <Board
            id="lesson-board"
            class="composed"
            data-has-panel={["code", "panel"].includes(companion) || null}
            values={board}
            puzzleId={`lesson ${id} ${index}`}
            theme={state.theme}
            mustPause={isHeld()}
            onChange={onBoardChange}
          >
            {areWordsInBoard && <Words place={viewState} slot="heading" />}
          </Board>
        )}
      </div>
      <Turner place={viewState} />
      {/* The words on show move about, and a live region has to stay in its place. */}
      <p class="unseen" role="status" lang={lang}>
        {text.replaceAll("`", "")}
      </p>
    </>
  );
}
