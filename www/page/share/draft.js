/**
 * A figure is what Share shares: the attributes of the board on screen, with the author's changes.
 * A draft holds those changes, and outlasts the dialog.
 */
import { dequal } from "dequal/lite";
import { settingsOf } from "../../element/attributes.js";
import { omit, pick, READER_NAMES } from "../address.js";

/** @import { Name, Values } from "../../element/attributes.js" */

/**
 * @typedef {object} Draft
 * @property {Values} choices From the dialog's fields.
 * @property {Values} edits From using the preview.
 * @property {Drawing} drawing
 */

/**
 * @typedef {object} Drawing
 * @property {string} [mode] What the board is shown as.
 * @property {string} [marks]
 * @property {string} [queens] Those that the author placed in a diagram or a puzzle. Both have them.
 * @property {string} [snapshot] The queens that the preview showed when it became a diagram.
 */

/** @type {Draft} */
export const EMPTY_DRAFT = { choices: {}, edits: {}, drawing: {} };

/** What is chosen for a search, and has no field in a diagram or a puzzle. */
const SEARCH_CHOICES = [
  "board",
  "panels",
  "controls",
  "from",
  "to",
  "autoplay",
  "loop",
  "editable",
];
/** The edits that still make sense at another step of the same search. */
const SETUP_EDITS = ["pins", "blocked", "start", "seed"];

/** Whether the author has drawn anything. @param {Draft} draft */
export const hasDrawing = ({ drawing }) =>
  drawing.marks !== undefined || drawing.queens !== undefined;

/**
 * What is kept of a draft once the board behind it has changed, but not its size.
 * @type {(draft: Draft, isSameSearch: boolean) => Draft}
 */
export const forChangedBoard = (draft, isSameSearch) => ({
  choices: isSameSearch ? draft.choices : omit(draft.choices, ["from", "to"]),
  edits: isSameSearch ? pick(draft.edits, SETUP_EDITS) : {},
  // A diagram that was not drawn on was only a picture of its step.
  drawing: hasDrawing(draft) ? draft.drawing : {},
});

/** A loop starts at the start of its range, and so does a range that the step is outside. @param {Values} figure */
function withStepInRange(figure) {
  const { step, from, to, loop } = settingsOf(figure);
  const keepsStep = step && step > from && step <= to && !loop;
  return keepsStep ? figure : omit(figure, ["step"]);
}

/** @type {(board: Values, draft: Draft) => Values} */
export function figureOf(board, { choices, edits, drawing }) {
  const boardMode = settingsOf(board).mode;
  const { mode = boardMode, marks = board.marks, queens, snapshot } = drawing;
  /** @type {Values} */
  let figure = { ...board, ...edits, ...choices, mode, marks };
  if (mode === "search") return withStepInRange(figure);
  if (mode !== boardMode) figure = omit(figure, [...SEARCH_CHOICES, "start"]);
  return { ...figure, pins: snapshot ?? queens ?? figure.pins };
}

/**
 * Shows the board in another mode.
 * @type {(board: Values, draft: Draft, mode: string, queensOnShow: string) => Draft}
 */
export function withMode(board, draft, mode, queensOnShow) {
  const wasSearch = settingsOf(figureOf(board, draft)).mode === "search";
  // A search doesn't show the queens that were drawn, and must not replace them.
  const hasHiddenQueens = wasSearch && draft.drawing.queens !== undefined;
  const snapshot = mode === "diagram" && !hasHiddenQueens ? queensOnShow : undefined;
  return { ...draft, drawing: { ...draft.drawing, mode, snapshot } };
}

/** The same squares may be listed in any order. @type {(values: Values, name: Name) => unknown} */
function comparable(values, name) {
  const value = settingsOf(pick(values, [name]))[name];
  const isSquareList = ["pins", "blocked", "start"].includes(name);
  return isSquareList ? `${value}`.split(/[\s,]+/).sort() : value;
}

/** The names among these whose values differ. @type {(a: Values, b: Values, names: string[]) => string[]} */
export const differences = (a, b, names) =>
  /** @type {Name[]} */ (names).filter((name) => !dequal(comparable(a, name), comparable(b, name)));

/**
 * Notes what the author has changed in the preview. If that is nothing, it returns the same draft.
 * @param {Values} board
 * @param {Draft} draft
 * @param {Values} shown The attributes of what the preview shows.
 * @param {boolean} [movedByAuthor] The steps to which autoplay or a range leads are no choice of theirs.
 * @returns {Draft}
 */
export function withPreviewEdits(board, draft, shown, movedByAuthor) {
  const figure = figureOf(board, draft);
  const { mode } = settingsOf(figure);
  // Moves in a puzzle that Share has made only try it out: they are not where it starts.
  const isOwnMode = mode === settingsOf(board).mode;
  const names = isOwnMode || mode === "search" ? READER_NAMES : ["pins", "blocked", "marks"];
  const changed = differences(figure, shown, names);
  if (movedByAuthor && mode === "search") {
    changed.push(...differences({ ...board, ...draft.edits }, shown, ["step", "found"]));
  }

  const edits = { ...draft.edits };
  const drawing = { ...draft.drawing };
  for (const name of changed) {
    if (name === "marks") drawing.marks = shown.marks ?? "";
    else if (name === "pins" && mode !== "search") {
      drawing.queens = shown.pins ?? "";
      drawing.snapshot = undefined;
    } else edits[name] = shown[name];
  }
  const edited = { ...draft, edits, drawing };
  return dequal(edited, draft) ? draft : edited;
}
