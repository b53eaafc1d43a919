/** Reads what is in the Position dialog's fields. */
import { readSetting } from "../../../element/attributes.js";
import { parseBlockedGrid, readingOf } from "../../../engine/notation.js";
import { MAX_SIZE } from "../../../engine/validate.js";
import { t } from "./position-text.js";

/** @import { Format, Square } from "../../../../types/index.js" */

/**
 * @typedef {object} Form
 * @property {string} text
 * @property {Format} [format] Without one, it is detected.
 * @property {string} size For a text that gives none.
 * @property {boolean} [isTransposed]
 * @property {boolean} [starsAreBlocked]
 */

/**
 * @typedef {object} Reading
 * @property {import("../../main-board/show-position.js").Position} [position]
 * @property {Format} [format]
 * @property {import("../../../i18n/translator.js").Phrase} [explanation]
 * @property {any} [error]
 * @property {boolean} [needsSize] Whether the text gives no size.
 * @property {boolean} [isSizeAssumed] Whether it is shown on a board of the present size, for want of another.
 * @property {boolean} [isAmbiguous] Whether its stars could be queens, or could be blocked squares.
 */

/** Fewer queens than this are more likely the start of a larger board. */
const SMALLEST_FULL_BOARD = 4;

const rowCount = (/** @type {Square[]} */ queens) => new Set(queens.map(({ row }) => row)).size;

/** The size of the board that the queens fill, one to a row or a column, if they do. @param {Form} form */
function sizeIfFull({ text, format }) {
  try {
    const n = readingOf(text, { format, n: MAX_SIZE }).queens.length;
    const { queens, transposed } = readingOf(text, { format, n });
    const isFull = rowCount(queens) === n || rowCount(transposed) === n;
    return isFull && n >= SMALLEST_FULL_BOARD ? n : undefined;
  } catch {
    return undefined;
  }
}

/** @type {(form: Form, n?: number) => Reading} */
function readQueens(form, n) {
  const reading = readingOf(form.text, { format: form.format, n });
  const queens = form.isTransposed ? reading.transposed : reading.queens;
  const position = { n: reading.n, queens, blocked: [] };
  return { position, format: reading.format, explanation: reading.explanation };
}

/** Reads with the text's own size, or else the one that is typed, or else the present one. @type {(form: Form, presentSize: number) => Reading} */
function readWithAnySize(form, presentSize) {
  try {
    return readQueens(form);
  } catch (/** @type {any} */ error) {
    if (error.cause?.kind !== "needsSize") return { error };
  }
  try {
    const n = form.size.trim() ? readSetting("n", form.size) : sizeIfFull(form);
    return { ...readQueens(form, n ?? presentSize), needsSize: true, isSizeAssumed: !n };
  } catch (error) {
    return { error, needsSize: true };
  }
}

/** @type {(form: Form, presentSize: number) => Reading} */
export function readForm(form, presentSize) {
  if (!form.text.trim()) return {};
  const usual = readWithAnySize(form, presentSize);
  const grid = parseBlockedGrid(form.text);
  if (!grid) return usual;
  const isAmbiguous = !usual.error;
  if (isAmbiguous && !form.starsAreBlocked) return { ...usual, isAmbiguous };
  const position = { n: grid.n, queens: grid.pins, blocked: grid.blocked };
  return { position, explanation: () => t("position.readStars"), isAmbiguous };
}
