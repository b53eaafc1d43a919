/** What lines and squares are called, in one language and with one kind of labels. */
import { capital } from "./translator.js";

/** @import { Order, Square } from "../../types/index.js" */
/** @import { Threat } from "../engine/sources/source.js" */
/** @import { Translator } from "./translator.js" */

/** @typedef {"zero" | "one" | "chess" | "none" | "auto"} Labels An `auto` that is still undecided has no code beside it, and so is `one`. */
/** @typedef {ReturnType<typeof namesFor>} Names */

/**
 * @param {{ n: number, files: string[], order?: Order }} board
 * @param {Labels} labels
 * @param {Translator} t
 */
export function namesFor({ n, files, order }, labels, t) {
  const chess = labels === "chess";
  const byRows = order !== "columns";
  const first = labels === "zero" ? 0 : 1;
  const words = {
    row: t(chess ? "rank" : "row"),
    column: t(chess ? "file" : "column"),
    diagonal: t("diagonal"),
  };
  const word = byRows ? words.row : words.column;
  const rowLabel = (/** @type {number} */ row) => `${chess ? n - row : row + first}`;
  const colLabel = (/** @type {number} */ col) => (chess ? files[col] : `${col + first}`);
  const lineLabel = byRows ? rowLabel : colLabel;
  // With no labels on the board, a reader has to count, and "3rd" can't be miscounted.
  const nth = (/** @type {number} */ index) => t("ordinal", { count: index + 1 });
  /** @type {(word: string, label: (index: number) => string, index: number) => string} */
  const named = (word, label, index) =>
    labels === "none"
      ? t("nthLine", { word, nth: nth(index) })
      : t("line", { word, label: label(index) });
  const line = (/** @type {number} */ index) => named(word, lineLabel, index);
  const placeLabel = byRows ? colLabel : rowLabel;
  const placeIndex = (/** @type {Square} */ { row, col }) => (byRows ? col : row);
  const lineIndex = (/** @type {Square} */ { row, col }) => (byRows ? row : col);

  /** @param {Square} square */
  function square({ row, col }) {
    if (chess) return colLabel(col) + rowLabel(row);
    if (labels === "none") return t("nthSquare", { row: nth(row), col: nth(col) });
    return t("square", { row: rowLabel(row), col: colLabel(col) });
  }

  /** For the start of a sentence, where a chess square must keep its small letter. */
  const Square = (/** @type {Square} */ at) =>
    chess ? t("chessSquare", { name: square(at) }) : capital(square(at));

  return {
    t,
    labels,
    byRows,
    words,
    /** What the search fills: "row" or "column", or their chess words. */
    word,
    rowLabel,
    colLabel,
    lineLabel,
    line,
    /** For an axis, where a line needs no article. */
    lineHeading: (/** @type {number} */ index) =>
      labels === "none" ? line(index) : t("lineHeading", { word, label: lineLabel(index) }),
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
 * @type {(board: { n: number, files: string[] }, threat: Threat, labels: Labels, t: Translator) => string}
 */
export function attackingPins(board, { square, by, along }, labels, t) {
  const chess = namesFor(board, "chess", t);
  const names = namesFor(board, labels, t);
  /** @param {Square} pin */
  function nameOf(pin) {
    if (labels === "chess") return chess.square(pin);
    return t("bothNames", { chess: chess.square(pin), square: names.square(pin) });
  }
  return t("attackingPins", {
    first: nameOf(by),
    second: nameOf(square),
    along: names.words[along],
  });
}
