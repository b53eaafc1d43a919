import { readPosition, writePosition } from "built:bindings";
import * as check from "./check.js";
import { requireInit } from "./wasm.js";

/** @import * as Public from "../../types/index.js" */

/** @type {readonly Public.Format[]} */
export const FORMATS = ["matrix", "grid", "chess", "fen", "permutation", "pairs"];

/** Enough for the reader to see that a text is over its limit, without copying all of it. */
const LONGEST_SENT = 2 ** 17;

/**
 * A position, with how it was read.
 * @param {string} text
 * @param {{ n?: number, format?: Public.Format }} options
 * @returns {Public.Position & { transposed: Public.Square[], format: Public.Format, explanation: string }}
 */
export function readingOf(text, options) {
  requireInit();
  if (typeof text !== "string") throw check.refusal("text", "a string", text);
  const { n, format } = check.object("options", options);
  return readPosition(
    text.slice(0, LONGEST_SENT),
    n === undefined ? n : check.size(n),
    format === undefined ? format : check.oneOf("format", format, FORMATS),
  );
}

/** @type {typeof Public.parsePosition} */
export function parsePosition(text, options = {}) {
  const { n, queens } = readingOf(text, options);
  return { n, queens };
}

/** @type {typeof Public.formatPosition} */
export function formatPosition(position, format) {
  requireInit();
  const n = check.size(check.object("position", position).n);
  const queens = check.toBytes(check.squares("queens", position.queens, n));
  return writePosition(n, queens, check.oneOf("format", format, FORMATS));
}
