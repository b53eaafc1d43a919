/** A setup is all that decides a search's steps: the board, the algorithm and its options. */
import { isLocal } from "./algorithms.js";
import { readBoard, readSquares } from "./board.js";
import { hasSquare } from "./squares.js";

/** @import { Lines, Order, Square, Squares } from "../../types/index.js" */

/**
 * The element's attributes of the same names explain these.
 * @typedef {object} Options
 * @property {"search" | "diagram" | "puzzle"} mode
 * @property {import("./algorithms.js").Algorithm} algorithm
 * @property {Order} order
 * @property {Lines} lines
 * @property {Squares} squares
 * @property {number} seed
 * @property {number} sideways
 * @property {boolean} restarts
 */

/** @typedef {import("./board.js").Board & Options & { start: Square[] }} Setup */

/**
 * Reads the lists of squares in some options, whose other values have been validated.
 * @type {(options: Options & { n: number, pins?: unknown, blocked?: unknown, start?: unknown }) => Setup}
 */
export function readSetup(options) {
  const { n, mode, algorithm, order, lines, squares, seed, sideways, restarts } = options;
  const board = readBoard(n, options);
  const hasStart = mode === "puzzle" || (mode === "search" && isLocal(algorithm));
  let start = hasStart ? readSquares("start", options.start || [], n) : [];
  if (mode === "puzzle") start = start.filter((queen) => !hasSquare(board.pins, queen));
  return { ...board, mode, algorithm, order, lines, squares, seed, start, sideways, restarts };
}
