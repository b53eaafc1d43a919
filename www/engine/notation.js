/** One position, read from text or written as text. */
import { readBlockedGrid, readPosition, writeBlockedGrid, writePosition } from "built:reader";
import { readingPhrase } from "./notation-words.js";
import { inReader, requireReader } from "./reader.js";
import * as validate from "./validate.js";

/** @import * as Public from "../../types/index.js" */
/** @import { Board } from "./board.js" */

/** @type {readonly Public.Format[]} */
export const FORMATS = ["matrix", "grid", "chess", "fen", "permutation", "pairs"];

/** Enough for the reader to see that a text is over its limit, without copying all of it. */
const LONGEST_SENT = 2 ** 17;

/**
 * A position, with an `explanation` of how it was read.
 * @param {string} text
 * @param {{ n?: number, format?: Public.Format }} options
 */
export function readingOf(text, options) {
  requireReader();
  validate.string("text", text);
  const { n, format } = validate.object("options", options);
  if (n !== undefined) validate.size(n);
  if (format !== undefined) validate.oneOf("format", format, FORMATS);
  const { how, ...reading } = inReader(() => readPosition(text.slice(0, LONGEST_SENT), n, format));
  return { ...reading, explanation: readingPhrase(how) };
}

/** Undefined unless the text is a grid in which `*` can be a blocked square. @param {string} text */
export const parseBlockedGrid = (text) =>
  inReader(() => readBlockedGrid(text.slice(0, LONGEST_SENT)));

/** @param {Board} board */
export const formatBlockedGrid = (board) => inReader(() => writeBlockedGrid(board));

/** @type {typeof Public.parsePosition} */
export function parsePosition(text, options = {}) {
  const { n, queens } = readingOf(text, options);
  return { n, queens };
}

/** @type {typeof Public.formatPosition} */
export function formatPosition(position, format) {
  requireReader();
  const n = validate.size(validate.object("position", position).n);
  const pins = validate.squares("queens", position.queens, n);
  validate.oneOf("format", format, FORMATS);
  return inReader(() => writePosition({ n, pins, blocked: [] }, format));
}
