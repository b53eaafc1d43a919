/** What lines, squares and numbers are called. */
import { fileName } from "built:bindings";

/** @import { Order, Square } from "../../types/index.js" */
/** @import { Settings } from "./settings.js" */

const FULL = new Intl.NumberFormat("en");
const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** 17,868 */
export const figure = (/** @type {number} */ value) => FULL.format(value);

/**
 * In full below `limit`, then as 17.9K.
 * @param {number} value
 * @param {number} [limit]
 */
export const brief = (value, limit = 1000) => (value < limit ? FULL : COMPACT).format(value);

/**
 * "1 solution", "92 solutions"
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

export const capital = (/** @type {string} */ text) => text[0].toUpperCase() + text.slice(1);

/** "an 8×8 board" */
export const aBoard = (/** @type {number} */ n) =>
  `${[8, 11, 18].includes(n) ? "an" : "a"} ${n}×${n} board`;

/** @param {number} index From 0. */
function ordinal(index) {
  const place = index + 1;
  const suffix = place > 10 && place < 14 ? undefined : ["th", "st", "nd", "rd"][place % 10];
  return `${place}${suffix ?? "th"}`;
}

/** @typedef {ReturnType<typeof namesFor>} Names */

/**
 * @param {number} n
 * @param {Settings["labels"]} labels
 * @param {Order} order
 */
export function namesFor(n, labels, order) {
  const chess = labels === "chess";
  const first = labels === "zero" ? 0 : 1;
  const [rowWord, colWord] = chess ? ["rank", "file"] : ["row", "column"];
  const rowLabel = (/** @type {number} */ row) => `${chess ? n - row : row + first}`;
  const colLabel = (/** @type {number} */ col) => (chess ? fileName(col) : `${col + first}`);
  // With no labels on the board, a reader has to count, and "3rd" can't be miscounted.
  /** @type {(word: string, label: (index: number) => string) => (index: number) => string} */
  const naming = (word, label) => (index) =>
    labels === "none" ? `the ${ordinal(index)} ${word}` : `${word} ${label(index)}`;
  const [row, col] = [naming(rowWord, rowLabel), naming(colWord, colLabel)];
  const byRows = order === "rows";
  /** @param {Square} square */
  const lineIndex = (square) => (byRows ? square.row : square.col);
  const line = byRows ? row : col;
  return {
    labels,
    byRows,
    rowLabel,
    colLabel,
    /** "row" or "column", or their chess words: what the search fills. */
    lineWord: byRows ? rowWord : colWord,
    line,
    lineIndex,
    lineLabel: byRows ? rowLabel : colLabel,
    /** @param {Square} square */
    lineOf: (square) => line(lineIndex(square)),
    /** The square's label along its line. @param {Square} square */
    placeInLine: (square) => (byRows ? colLabel(square.col) : rowLabel(square.row)),
    /** @param {Square} square */
    square: (square) =>
      chess
        ? colLabel(square.col) + rowLabel(square.row)
        : `${row(square.row)}, ${col(square.col).replace("the ", "")}`,
    /** @param {"row" | "column" | "diagonal"} along */
    along: (along) => ({ row: rowWord, column: colWord, diagonal: along })[along],
  };
}

/** @type {(a: Square | null | undefined, b: Square | null | undefined) => boolean} */
export const sameSquare = (a, b) => !!a && !!b && a.row === b.row && a.col === b.col;
