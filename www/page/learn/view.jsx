/** The Learn view: a lesson's slides, each of which sets the attributes of a board. */
import sources from "built:lessons";
import { useRef } from "preact/hooks";
import { Button, isTaken, onKeys } from "../../draw/widgets.jsx";
import { settingsOf, valuesOf } from "../../element/attributes.js";
import { remote } from "../../element/remote.js";
import { messageOf } from "../../engine/errors.js";
import { Board, shownElement } from "../board.jsx";
import { useKeys } from "../keys.js";
import { go, update, within } from "../state.js";
import { download, Select, Table } from "../ui.jsx";
import { keptLesson, openLesson } from "./file.js";
import { parseLesson } from "./format.js";

/** @import { Values } from "../../element/attributes.js" */
/** @import { Lesson } from "./format.js" */

/** @typedef {{ id: string, index: number, board?: Values, file?: Lesson }} Place */

/** The id of a lesson that was opened from a file. No link can lead another reader to it. */
const OWN = "file";
const BUILT_IN = new Map(Object.entries(sources).map(([id, source]) => [id, parseLesson(source)]));
const IDS = [...BUILT_IN.keys()];
/** What a reader can change of a slide's board, and so what its link may hold. */
const MOVABLE = ["pins", "step", "speed", "autoplay", "tab", "code", "grouped", "found", "counts"];

const movable = (/** @type {Values} */ values) =>
  Object.fromEntries(Object.entries(values).filter(([name]) => MOVABLE.includes(name)));

/** @type {(place: { id: string, file?: Lesson }) => Lesson} */
const lessonOf = ({ id, file }) => /** @type {Lesson} */ (BUILT_IN.get(id) ?? file);

/** @type {(id: string, wanted: number, file?: Lesson, changes?: Values) => Place} */
function placeAt(id, wanted, file, changes) {
  const { slides } = lessonOf({ id, file });
  const index = Math.max(0, Math.min(wanted, slides.length - 1));
  return { id, index, file, board: slides[index].board && { ...slides[index].board, ...changes } };
}

/** The slide before or after, in this lesson or its neighbour. @type {(place: Place, by: number) => Place | undefined} */
function neighbour({ id, index, file }, by) {
  if (lessonOf({ id, file }).slides[index + by]) return placeAt(id, index + by, file);
  const other = id !== OWN && IDS[IDS.indexOf(id) + by];
  return other ? placeAt(other, by > 0 ? 0 : Infinity, file) : undefined;
}

const visit = (/** @type {Place=} */ place) => place && go(within("learn", place));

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
    const [id, file] = [
      names.lesson?.trim().toLowerCase() ?? IDS[0],
      old ? old.file : keptLesson(),
    ];
    if (BUILT_IN.has(id) || (id === OWN && file)) {
      return {
        own: placeAt(
          id,
          Math.trunc(Number(names.slide)) - 1 || 0,
          file,
          names.lesson ? movable(names) : {},
        ),
      };
    }
    return {
      own: placeAt(IDS[0], 0, file),
      notice: `A link can lead to these lessons: ${IDS.join(", ")}. Open any other from its file.`,
    };
  },
  write: (own) => ({
    lesson: own.id,
    slide: own.index ? `${own.index + 1}` : undefined,
    ...(own.board &&
      movable(valuesOf(settingsOf(own.board), lessonOf(own).slides[own.index].board))),
  }),
  board: ({ board }) => board,

  View({ state, own }) {
    const chooser = useRef(/** @type {HTMLInputElement | null} */ (null));
    const { id, index, board, file } = own;
    const { slides, source } = lessonOf(own);
    const { text, table } = slides[index];
    const [before, after] = [neighbour(own, -1), neighbour(own, 1)];
    const { to, editable, controls, panels, autoplay } = settingsOf(slides[index].board ?? {});
    // On a board with pins and no controls, the reader is the solver.
    const driven = board && (!editable || controls !== "none" || autoplay || to < Infinity);
    // Going back undoes the last press, so the slide before shows its last step.
    const undo = () =>
      visit(
        before?.board?.to
          ? { ...before, board: { ...before.board, step: before.board.to } }
          : before,
      );
    useKeys((event) => {
      // A clicker steps through a slide's range, if it has one, and then turns the slide.
      if (driven && (to < Infinity || !event.key.startsWith("Page")))
        remote(shownElement()).press(event);
      onKeys({ PageDown: () => visit(after), PageUp: undo })(event);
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
            <span key={text}>
              {text.split("`").map((piece, at) =>
                at % 2 ? (
                  <code key={at} translate={false}>
                    {piece}
                  </code>
                ) : (
                  piece
                ),
              )}
            </span>
          </p>
          <div class="row">
            <Button off={!before} act={() => visit(before)}>
              Previous
            </Button>
            <span class="hint">{`${index + 1} of ${slides.length}`}</span>
            <Button class="primary" off={!after} act={() => visit(after)}>
              {after && after.id !== id ? "Next lesson" : "Next"}
            </Button>
          </div>
        </div>
        <div class="slide" onKeyDownCapture={keepFromSolver}>
          {table && (
            <div class="lesson-figure">
              <Table caption="Figures" rows={table} />
            </div>
          )}
          {board && (
            <Board
              id="lesson-board"
              data-panel={panels.some((name) => !/explain|stats/.test(name)) || null}
              values={board}
              theme={state.theme}
              resting={!!state.dialog}
              onChange={(board, discarded) => (discarded ? go : update)(within("learn", { board }))}
            />
          )}
        </div>
        <div class="actions files">
          <Button act={() => chooser.current?.click()}>Open a lesson file</Button>
          <Button once act={() => download(`${id}.json`, source, "application/json")}>
            Save to edit
          </Button>
          <input
            ref={chooser}
            type="file"
            accept=".json,application/json"
            hidden
            onChange={({ currentTarget }) => openFile(currentTarget)}
          />
        </div>
      </>
    );
  },
};
