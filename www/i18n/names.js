/** What lines and squares are called. */
import { capital, say } from "./translator.js";

/** @import { Order, Square } from "../../types/index.js" */
/** @import { Threat } from "../engine/sources/source.js" */

/** @typedef {"zero" | "one" | "chess" | "none"} Labels */
/** @typedef {ReturnType<typeof namesFor>} Names */

/**
 * @param {{ n: number, files: string[], order?: Order }} board
 * @param {Labels} labels
 */
export function namesFor({ n, files, order }, labels) {
  const [chess, byRows, first] = [
    labels === "chess",
    order !== "columns",
    Number(labels !== "zero"),
  ];
  const words = {
    row: say(chess ? "rank" : "row"),
    column: say(chess ? "file" : "column"),
    diagonal: say("diagonal"),
  };
  const word = byRows ? words.row : words.column;
  const rowLabel = (/** @type {number} */ row) => `${chess ? n - row : row + first}`;
  const colLabel = (/** @type {number} */ col) => (chess ? files[col] : `${col + first}`);
  const lineLabel = byRows ? rowLabel : colLabel;
  // With no labels on the board, a reader has to count, and "3rd" can't be miscounted.
  const nth = (/** @type {number} */ index) => say("ordinal", { count: index + 1 });
  /** @type {(word: string, label: (index: number) => string, index: number) => string} */
  const named = (word, label, index) =>
    labels === "none"
      ? say("nthLine", { word, nth: nth(index) })
      : say("line", { word, label: label(index) });
  const line = (/** @type {number} */ index) => named(word, lineLabel, index);
  const placeLabel = byRows ? colLabel : rowLabel;
  const placeIndex = (/** @type {Square} */ { row, col }) => (byRows ? col : row);
  const lineIndex = (/** @type {Square} */ { row, col }) => (byRows ? row : col);

  /** @param {Square} square */
  function square({ row, col }) {
    if (chess) return colLabel(col) + rowLabel(row);
    if (labels === "none") return say("nthSquare", { row: nth(row), col: nth(col) });
    return say("square", { row: rowLabel(row), col: colLabel(col) });
  }

  /** For the start of a sentence, where a chess square must keep its small letter. */
  const Square = (/** @type {Square} */ at) =>
    chess ? say("chessSquare", { name: square(at) }) : capital(square(at));

  return {
    labels,
    byRows,
    words,
    /** What the search fills: "row" or "column", or their chess words. */
    word,
    rowLabel,
    colLabel,
    lineLabel,
    line,
    lineIndex,
    lineOf: (/** @type {Square} */ at) => line(lineIndex(at)),
    /** A place is a square's number along its line. */
    placeLabel,
    placeIndex,
    placeOf: (/** @type {Square} */ at) =>
      named(byRows ? words.column : words.row, placeLabel, placeIndex(at)),
    /** @type {(line: number, place: number) => Square} */
    at: (line, place) => (byRows ? { row: line, col: place } : { row: place, col: line }),
    square,
    Square,
    /** Both, since languages differ in where a sentence has its square. */
    called: (/** @type {Square} */ at) => ({ square: square(at), Square: Square(at) }),
  };
}

/**
 * The error of two pins that attack each other. It gives chess names too, as pins are written.
 * @type {(board: { n: number, files: string[] }, threat: Threat, labels: Labels) => string}
 */
export function attackingPins(board, { square, by, along }, labels) {
  const [chess, names] = [namesFor(board, "chess"), namesFor(board, labels)];
  const [first, second] = [by, square].map((at) =>
    labels === "chess"
      ? chess.square(at)
      : say("bothNames", { chess: chess.square(at), square: names.square(at) }),
  );
  return say("attackingPins", { first, second, along: names.words[along] });
}
