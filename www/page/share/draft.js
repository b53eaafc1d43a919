/**
 * Share gives out the attributes of the board on screen, with the author's changes. A draft holds
 * those changes, and outlasts the dialog.
 */
import { dequal } from "dequal/lite";
import { settingsOf } from "../../element/attributes.js";
import { omit, pick, READER_NAMES } from "../address.js";

/** @import { Name, Values } from "../../element/attributes.js" */

/**
 * @typedef {object} Draft
 * @property {Values} fields The attributes that were set in the dialog's fields.
 * @property {Values} previewEdits Those that were set by using the preview, such as its tab.
 * @property {Drawing} drawing
 * @property {number} [wall] If the search is shown as a wall, the number of its solutions.
 */

/**
 * @typedef {object} Drawing
 * @property {string} [mode] What the board is shown as.
 * @property {string} [marks]
 * @property {string} [queens] Those that the author placed. They are a diagram's queens, and a puzzle's givens.
 * @property {string} [snapshot] The queens that the preview showed when it became a diagram.
 */

/** @type {Draft} */
export const EMPTY_DRAFT = { fields: {}, previewEdits: {}, drawing: {} };

/** The fields that apply only to a search. */
const SEARCH_FIELDS = ["board", "panels", "controls", "from", "to", "autoplay", "loop", "editable"];
/** A wall has no use for these. */
const NOT_ON_A_WALL = [...SEARCH_FIELDS, "step", "tab", "speed", "marks"];
const WALL = { board: "none", panels: "solutions", controls: "none" };
/** The edits that still make sense at another step of the same search. */
const SETUP_EDITS = ["pins", "blocked", "start", "seed"];

/** Whether the author has drawn anything. @param {Draft} draft */
export const hasDrawing = ({ drawing }) =>
  drawing.marks !== undefined || drawing.queens !== undefined;

/**
 * What is kept of a draft when the board behind it changes and keeps its size.
 * @type {(draft: Draft, isSameSearch: boolean) => Draft}
 */
export const forChangedBoard = (draft, isSameSearch) => ({
  fields: isSameSearch ? draft.fields : omit(draft.fields, ["from", "to"]),
  previewEdits: isSameSearch ? pick(draft.previewEdits, SETUP_EDITS) : {},
  // A diagram that was not drawn on was only a picture of its step.
  drawing: hasDrawing(draft) ? draft.drawing : {},
  ...(isSameSearch && draft.wall ? { wall: draft.wall } : {}),
});

/** Drops `step` if the figure loops or the step is out of range, so that it starts at `from`. @param {Values} attributes */
function withStepInRange(attributes) {
  const { step, from, to, loop } = settingsOf(attributes);
  const keepsStep = step && step > from && step <= to && !loop;
  return keepsStep ? attributes : omit(attributes, ["step"]);
}

/**
 * Merges the board, the preview's edits, the fields and the drawing. A later one wins.
 * @type {(board: Values, draft: Draft) => Values}
 */
export function sharedAttributes(board, { fields, previewEdits, drawing, wall }) {
  const boardMode = settingsOf(board).mode;
  const { mode = boardMode, marks = board.marks, queens, snapshot } = drawing;
  /** @type {Values} */
  let attributes = { ...board, ...previewEdits, ...fields, mode, marks };
  if (wall) return { ...omit(attributes, NOT_ON_A_WALL), ...WALL, found: `${wall}` };
  if (mode === "search") return withStepInRange(attributes);
  if (mode !== boardMode) attributes = omit(attributes, [...SEARCH_FIELDS, "start"]);
  return { ...attributes, pins: snapshot ?? queens ?? attributes.pins };
}

/**
 * Shows the board in another mode.
 * @type {(board: Values, draft: Draft, mode: string, queensOnShow: string) => Draft}
 */
export function withMode(board, draft, mode, queensOnShow) {
  const wasSearch = settingsOf(sharedAttributes(board, draft)).mode === "search";
  // A search doesn't show the queens that were drawn, and must not replace them.
  const hasHiddenQueens = wasSearch && draft.drawing.queens !== undefined;
  const snapshot = mode === "diagram" && !hasHiddenQueens ? queensOnShow : undefined;
  const { fields, previewEdits } = draft;
  return { fields, previewEdits, drawing: { ...draft.drawing, mode, snapshot } };
}

/** Shows the search as a wall of its `count` solutions. @type {(draft: Draft, count: number) => Draft} */
export const withWall = (draft, count) => ({
  ...draft,
  drawing: { ...draft.drawing, mode: "search", snapshot: undefined },
  wall: count,
});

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
 * @param {boolean} [movedByAuthor] Whether the author changed the step, rather than autoplay or the range.
 * @returns {Draft}
 */
export function withPreviewEdits(board, draft, shown, movedByAuthor) {
  // Nothing on a wall can be edited.
  if (draft.wall) return draft;
  const attributes = sharedAttributes(board, draft);
  const { mode } = settingsOf(attributes);
  // Moves in a puzzle that Share has made only try it out: they are not where it starts.
  const keepsBoardMode = mode === settingsOf(board).mode;
  const names = keepsBoardMode || mode === "search" ? READER_NAMES : ["pins", "blocked", "marks"];
  const changed = differences(attributes, shown, names);
  if (movedByAuthor && mode === "search") {
    changed.push(...differences({ ...board, ...draft.previewEdits }, shown, ["step", "found"]));
  }

  const previewEdits = { ...draft.previewEdits };
  const drawing = { ...draft.drawing };
  for (const name of changed) {
    if (name === "marks") drawing.marks = shown.marks ?? "";
    else if (name === "pins" && mode !== "search") {
      drawing.queens = shown.pins ?? "";
      drawing.snapshot = undefined;
    } else previewEdits[name] = shown[name];
  }
  const edited = { ...draft, previewEdits, drawing };
  return dequal(edited, draft) ? draft : edited;
}
