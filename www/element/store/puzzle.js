/** The reader's moves in a puzzle, so that they can be undone. */
import { hasSquare } from "../../engine/squares.js";

/** @import { Square } from "../../../types/index.js" */

/**
 * The history with which a setup starts: the `saved` one if it fits. Only a puzzle has one.
 * @type {(setup: import("../../engine/setup.js").Setup, saved?: PuzzleHistory) => PuzzleHistory | undefined}
 */
export function historyFor({ mode, start }, saved) {
  if (mode !== "puzzle") return undefined;
  return saved?.endsIn(start) ? saved : new PuzzleHistory(start);
}

export class PuzzleHistory {
  /** The reader's queens at first, and after each move. */
  #boards;

  /** @param {Square[]} queens */
  constructor(queens) {
    this.#boards = [queens];
  }

  /** Oldest first, which the `start` attribute doesn't keep. */
  get queens() {
    return this.#boards[this.#boards.length - 1];
  }

  get canUndo() {
    return this.#boards.length > 1;
  }

  /** Whether its last board has just these queens, in any order. @param {Square[]} queens */
  endsIn(queens) {
    const last = this.queens;
    return last.length === queens.length && queens.every((queen) => hasSquare(last, queen));
  }

  /** @param {Square[]} queens */
  push(queens) {
    this.#boards.push(queens);
  }

  undo() {
    if (this.canUndo) this.#boards.pop();
  }
}
