/** Reads and writes the lists of squares that a board is given. The solver must have loaded. */
import { readChess, writeChess } from "built:solver";
import { phrase } from "../i18n/translator.js";
import { invalidValue } from "./errors.js";
import { inSolver } from "./solver.js";
import * as validate from "./validate.js";

/** @import { Square } from "../../types/index.js" */

/** @typedef {{ n: number, pins: Square[], blocked: Square[] }} Board A board before any search. */

/**
 * Reads an array of squares, or chess names such as "b4 d5".
 * @type {(name: string, value: unknown, n: number) => Square[]}
 */
export function readSquares(name, value, n) {
  if (Array.isArray(value)) return validate.squares(name, value, n);
  if (typeof value !== "string") throw invalidValue(name, phrase("somePins"), value);
  return inSolver(() => readChess(n, value), name).pins;
}

/** @type {(n: number, given: { pins?: unknown, blocked?: unknown }) => Board} */
export const readBoard = (n, { pins, blocked }) => ({
  n,
  pins: readSquares("pins", pins ?? [], n),
  blocked: readSquares("blocked", blocked ?? [], n),
});

/** Squares as the `pins` attribute has them. @type {(squares: Square[], n: number) => string} */
export const toChess = (squares, n) => writeChess({ n, pins: squares, blocked: [] });

/** A copy of a caller's squares, which they may change before these are read. @param {unknown} value */
export const copySquares = (value) =>
  Array.isArray(value) ? Array.from(value, (each) => ({ row: each?.row, col: each?.col })) : value;
