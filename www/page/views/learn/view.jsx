/** The Learn view: a lesson's slides, each of which sets the attributes of a board. */
import sources from "built:lessons";
import { Button, isTaken, onKeys } from "../../ui/widgets.jsx";
import { settingsOf, valuesOf } from "../../element/attributes.js";
import { remote } from "../../element/remote.js";
import { wordsOf } from "../../engine/marks.js";
import { messageOf } from "../../engine/errors.js";
import { CHOSEN, pick } from "../address.js";
import { Board, shownElement } from "../board.jsx";
import { useKeys } from "../keys.js";
import { go, isHeld, sendTo, update, within } from "../state.js";
import { download, Select, Table, WithCode } from "../ui.jsx";
import { keptLesson, openLesson } from "./file.js";
import { parseLesson } from "./format.js";

/** @import { Values } from "../../element/attributes.js" */
/** @import { Lesson } from "./format.js" */

/** @typedef {{ id: string, index: number, board?: Values, file?: Lesson, left?: Place }} Place */

/** The id of a lesson that was opened from a file. No link can lead another reader to it. */
const OWN = "file";
const BUILT_IN = new Map(Object.entries(sources).map(([id, source]) => [id, parseLesson(source)]));
const IDS = [...BUILT_IN.keys()];
/** What a reader can change of a slide's board, and so what its link may hold. */
const MOVABLE = [...CHOSEN, "step", "autoplay", "found"];

/** @type {(place: { id: string, file?: Lesson }) => Lesson} */
const lessonOf = ({ id, file }) => /** @type {Lesson} */ (BUILT_IN.get(id) ?? file);

/** @type {(id: string, wanted: number, file?: Lesson, changes?: Values) => Place} */
function placeAt(id, wanted, file, changes) {
  const { slides } = lessonOf({ id, file });
  const index = Math.max(0, Math.min(wanted, slides.length - 1));
  const { board } = slides[index];
  return { id, index, file, board: board && { ...board, ...changes, ...asPuzzle(board, changes) } };
}

/**
 * A link to a puzzle's slide may hold the reader's queens as pins, along with the givens.
 * @type {(board: Values, changes?: Values) => Values}
 */
function asPuzzle({ mode, pins: givens = "" }, { pins, start = "" } = {}) {
  if (mode !== "puzzle" || pins === undefined) return {};
  const queens = wordsOf(pins.toLowerCase());
  const part = (/** @type {boolean} */ given) =>
    queens.filter((queen) => wordsOf(givens).includes(queen) === given).join(" ");
  return { pins: part(true), start: `${part(false)} ${start}`.trim() };
}

/**
 * The slide before or after, in this lesson or its neighbour.
 * @type {(place: Place, by: number) => Place | undefined}
 */
function neighbour({ id, index, file }, by) {
  if (lessonOf({ id, file }).slides[index + by]) return placeAt(id, index + by, file);
  const other = id !== OWN && IDS[IDS.indexOf(id) + by];
  return other ? placeAt(other, by > 0 ? 0 : Infinity, file) : undefined;
}

const visit = (/** @type {Place=} */ place) =>
  place && go(within("learn", { left: undefined, ...place }));

/** @param {HTMLInputElement} chooser */
async function openFile(chooser) {
  const file = chooser.files?.[0];
  if (!file) return;
  await openLesson(file).then(
    (lesson) => visit(placeAt(OWN, 0, lesson)),
    (error) => update({ notice: `${file.name}: ${messageOf(error)}` }),
  );
  chooser.value = "";
}

/** @type {import("../state.js").PageView<Place>} */
export const learn = {
  name: "learn",
  label: "Learn",
  read(names, old) {
    const id = names.lesson?.trim().toLowerCase() ?? IDS[0];
    const file = old ? old.file : keptLesson();
    const [index, moved] = [Math.trunc(Number(names.slide)) - 1 || 0, pick(names, MOVABLE)];
    if (BUILT_IN.has(id) || (id === OWN && file)) {
      return { own: placeAt(id, index, file, names.lesson ? moved : {}) };
    }
    const notice = `A link can lead to these lessons: ${IDS.join(", ")}. Open any other from its file.`;
    return { own: placeAt(IDS[0], 0, file), notice };
  },
  write({ id, index, board, file }) {
    const moved = board && valuesOf(settingsOf(board), lessonOf({ id, file }).slides[index].board);
    return { lesson: id, slide: index ? `${index + 1}` : undefined, ...pick(moved ?? {}, MOVABLE) };
  },
  board: ({ board }) => board,

  Tools({ own }) {
    const choose = () => {
      update({ dialog: "" });
      document.getElementById("lesson-file")?.click();
    };
    const save = () => download(`${own.id}.json`, lessonOf(own).source, "application/json");
    return (
      <>
        <Button label="Open a lesson file" act={choose} />
        <Button once label="Save this lesson to edit" act={save} />
      </>
    );
  },

  View({ state, own }) {
    const { id, index, board, file } = own;
    const { slides } = lessonOf(own);
    const { text, table, exercise } = slides[index];
    const [before, after] = [neighbour(own, -1), neighbour(own, 1)];
    const { mode, to, editable, controls, panels, autoplay } = settingsOf(
      slides[index].board ?? {},
    );
    // On a board with pins and no controls, the reader is the solver.
    const driven =
      board && (mode !== "search" || !editable || controls !== "none" || autoplay || to < Infinity);
    // Going back undoes the last press, so the slide before is as it was left, or at its last step.
    const last = before?.board?.to && { board: { ...before.board, step: before.board.to } };
    const undo = () => visit(own.left ?? (before && { ...before, ...last }));
    useKeys((event) => {
      // A clicker steps through a slide's range, if it has one, and then turns the slide.
      if (driven && (to < Infinity || !event.key.startsWith("Page")))
        remote(shownElement()).press(event);
      onKeys({ PageDown: () => after && visit({ ...after, left: own }), PageUp: undo })(event);
    });
    /** @param {KeyboardEvent} event */
    function keepFromSolver(event) {
      const inGrid = /** @type {Element} */ (event.composedPath()[0]).matches("[role=grid]");
      if (!driven && !inGrid && !isTaken(event) && /^( |ArrowRight|End)$/.test(event.key))
        event.stopPropagation();
    }
    const titles = [...BUILT_IN].map(([id, { title }], at) => [id, `${at + 1}. ${title}`]);
    const options = Object.fromEntries(file ? [...titles, [OWN, `Yours: ${file.title}`]] : titles);
    return (
      <>
        <div class="bar">
          <Select
            label="Lesson"
            value={id}
            options={options}
            act={(id) => visit(placeAt(id, 0, file))}
          />
        </div>
        <div class="lesson">
          <p class="lesson-text" aria-live="polite">
            <WithCode text={text} />
          </p>
          <div class="row">
            {exercise && <Button label="Find this bug" act={() => sendTo("check", { exercise })} />}
            <Button label="Previous" off={!before} act={() => visit(before)} />
            <span class="hint">{`${index + 1} of ${slides.length}`}</span>
            <Button
              label={after && after.id !== id ? "Next lesson" : "Next"}
              class="primary"
              off={!after}
              act={() => visit(after)}
            />
          </div>
        </div>
        <div class="slide" onKeyDownCapture={keepFromSolver}>
          {table && <Table caption="Figures" rows={table} />}
          {board && (
            <Board
              id="lesson-board"
              data-panel={panels.some((name) => !/explain|stats/.test(name)) || null}
              values={board}
              theme={state.theme}
              resting={isHeld()}
              onChange={(board, discarded) => (discarded ? go : update)(within("learn", { board }))}
            />
          )}
        </div>
        <input
          id="lesson-file"
          type="file"
          accept=".json,application/json"
          hidden
          onChange={({ currentTarget }) => openFile(currentTarget)}
        />
      </>
    );
  },
};
