/** Learn's address, and the slide on screen. */
import "./style.css";
import { useLayoutEffect } from "preact/hooks";
import { settingsOf } from "../../../element/attributes.js";
import { Button } from "../../../ui/button.jsx";
import { isForFocusedControl, onKeys } from "../../../ui/keys.js";
import { Board, sendKeyToBoard } from "../../board.jsx";
import { optionsOf, Select, Table, WithCode } from "../../controls.jsx";
import { useKeys } from "../../keys.js";
import { sendTo } from "../../navigation.js";
import { hasView, isHeld } from "../../state.js";
import { BUILT_IN_IDS, FILE_ID, lessonOf, lessons, neighbour, slideAt } from "./lessons.js";
import { boardFromLink, boardToLink } from "./link.js";
import { FileInput, TeacherMenuItems } from "./menu.jsx";
import { inLanguage, onBoardChange, openSlide, rememberBoard, returnToSlide } from "./slides.js";

/** @import { Settings } from "../../../element/attributes.js" */
/** @import { LearnState } from "./slides.js" */

/** @param {string} id */
function lessonLabel(id) {
  const { title } = lessonOf(id);
  return id === FILE_ID ? `Yours: ${title}` : `${BUILT_IN_IDS.indexOf(id) + 1}. ${title}`;
}

/** On an editable board with no way to play, the reader places the queens. @param {Settings} settings */
const isSolvedByHand = ({ mode, editable, controls, autoplay, to }) =>
  mode === "search" && editable && controls === "none" && !autoplay && to === Infinity;

/** Stops the keys that would start the search before they reach the board. @param {KeyboardEvent} event */
function blockSearchKeys(event) {
  const target = /** @type {Element} */ (event.composedPath()[0]);
  if (target.matches("[role=grid]") || isForFocusedControl(event)) return;
  if ([" ", "ArrowRight", "End"].includes(event.key)) event.stopPropagation();
}

/** @param {import("../view.js").ViewProps<LearnState>} props */
function View({ state, viewState }) {
  const { id, index, board } = viewState;
  const { text, table, exercise } = slideAt(viewState);
  const previous = neighbour(viewState, -1);
  const next = neighbour(viewState, 1);
  const settings = settingsOf(board ?? {});
  const isByHand = isSolvedByHand(settings);
  const hasSidePanel = settings.panels.some((name) => name !== "explain" && name !== "stats");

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
      <div class="bar">
        <Select
          label="Lesson"
          value={id}
          options={optionsOf([...lessons.keys()], lessonLabel)}
          onChange={(id) => openSlide({ id, index: 0 })}
        />
      </div>
      <div class="lesson">
        <p class="lesson-text" aria-live="polite">
          <WithCode text={text} />
        </p>
        <div class="row">
          {exercise && hasView("check") && (
            <Button label="Find this bug" onPress={() => sendTo("check", { exercise })} />
          )}
          <Button
            label="Previous"
            disabled={!previous}
            onPress={() => previous && openSlide(previous)}
          />
          <span class="hint">{`${index + 1} of ${lessonOf(id).slides.length}`}</span>
          <Button
            label={next && next.id !== id ? "Next lesson" : "Next"}
            class="primary"
            disabled={!next}
            onPress={() => next && openSlide(next)}
          />
        </div>
      </div>
      <div class="slide" onKeyDownCapture={isByHand ? blockSearchKeys : undefined}>
        {table && <Table caption="Figures" rows={table} />}
        {board && (
          <Board
            id="lesson-board"
            data-panel={hasSidePanel || null}
            values={board}
            puzzleId={`lesson ${id} ${index}`}
            theme={state.theme}
            mustPause={isHeld()}
            onChange={onBoardChange}
          />
        )}
      </div>
      <FileInput />
    </>
  );
}

/** @type {import("../view.js").PageView<LearnState>} */
export default {
  fromAddress(names, previous) {
    const id = names.lesson?.trim().toLowerCase() ?? BUILT_IN_IDS[0];
    if (!lessons.has(id)) {
      const notice = `A link can lead to these lessons: ${BUILT_IN_IDS.join(", ")}. Open any other from its file.`;
      return { ...this.fromAddress({}, previous), notice };
    }
    const slideNumber = Math.trunc(Number(names.slide)) || 1;
    const index = Math.min(Math.max(slideNumber, 1), lessonOf(id).slides.length) - 1;
    const place = { id, index };
    const slideBoard = slideAt(place).board;
    // Without a lesson's name, any attributes were not written for this slide.
    const changes = names.lesson ? names : {};
    const language = changes.code ?? previous?.language;
    const board = slideBoard && boardFromLink(changes, inLanguage(slideBoard, place, language));
    return { viewState: { ...place, board, language } };
  },
  toAddress: ({ id, index, board }) => ({
    lesson: id,
    slide: index > 0 ? `${index + 1}` : undefined,
    ...(board && boardToLink(board, slideAt({ id, index }).board)),
  }),
  board: ({ board }) => board,
  whyNoLink: ({ id }) =>
    id === FILE_ID ? "No link leads to a lesson from a file: send the file." : undefined,
  View,
  TeacherMenuItems,
};
