/** What Compare keeps, the race that this describes, and the ways to another race. */
import { settingsOf } from "../../../element/attributes.js";
import { omit } from "../../address.js";
import { searchKey } from "../../board.jsx";
import { inView, navigate, state, update } from "../../state.js";
import { questionOf } from "./questions.js";

/** @import { Values } from "../../../element/attributes.js" */
/** @import { Algorithm } from "../../../engine/algorithms.js" */

/**
 * @typedef {object} CompareState
 * @property {string} [question] The id of a ready-made race. Without one, the race is the reader's own, on the main board.
 * @property {Algorithm[]} algorithms Those of the reader's own race.
 * @property {boolean} untilSolution Whether each of those stops at its first solution, or runs to its end.
 * @property {Algorithm} overlaid The one whose tree is drawn over the full tree.
 * @property {number | "auto"} speed
 * @property {number} step
 * @property {string} stepBoardKey The `boardKey` of the board on which that step was reached.
 * @property {number} startCount It goes up to start a ready-made race afresh.
 */

/** @typedef {import("../view.js").ViewProps<CompareState>} Props */
/** @typedef {{ board: Values, algorithms: Algorithm[], untilSolution: boolean }} Course */

/** On a smaller empty board, pruning has next to nothing to show. */
const SMALLEST_USEFUL_SIZE = 6;

/** Two boards with the same key have the same race, whatever their own algorithm. @param {Values} board */
export const boardKey = (board) => searchKey(omit(board, ["algorithm"]));

/** @type {(viewState: CompareState, mainBoard: Values) => Course} */
export function courseOf({ question: id, algorithms, untilSolution }, mainBoard) {
  const question = questionOf(id);
  if (!question) return { board: mainBoard, algorithms, untilSolution };
  return { board: question.board, algorithms: question.algorithms, untilSolution: true };
}

/** On another board the race starts again. @type {(viewState: CompareState, mainBoard: Values) => number} */
export function stepOf(viewState, mainBoard) {
  const { board } = courseOf(viewState, mainBoard);
  return viewState.stepBoardKey === boardKey(board) ? viewState.step : 0;
}

/**
 * The changes that set a main board aside, if it is too small for a race.
 * @type {(board: Values) => Partial<import("../../state.js").State>}
 */
export function toUsefulBoard(board) {
  const { n, pins, blocked } = settingsOf(board);
  if (n >= SMALLEST_USEFUL_SIZE || pins || blocked) return {};
  const larger = { ...omit(board, ["step", "found", "speed", "start"]), n: "8" };
  return { board: larger, setAside: { board, replacedBy: searchKey(larger) } };
}

/** @param {Partial<CompareState>} fields */
export const updateView = (fields) => update(inView("compare", fields));

/** @param {Partial<CompareState>} fields */
export const newRace = (fields) => navigate(inView("compare", { ...fields, step: 0 }));

/** Starts a ready-made race, even if it is the one on screen. @param {string} question */
export function startQuestion(question) {
  /** @type {CompareState} */
  const before = state.viewStates.compare;
  const start = question === before.question ? updateView : newRace;
  start({ question, step: 0, speed: "auto", startCount: before.startCount + 1 });
}

export function chooseOwn() {
  const fields = { question: undefined, step: 0, speed: "auto" };
  navigate({ ...toUsefulBoard(state.board), ...inView("compare", fields) });
}
