import { readBlockedGrid, readPosition, writeBlockedGrid, writePosition } from "built:bindings";
import { say } from "../i18n/translator.js";
import * as check from "./validate.js";
import { inWasm, refusal } from "./errors.js";
import { requireInit } from "./wasm.js";

/** @import * as Public from "../../types/index.js" */
/** @import { Board } from "./setup.js" */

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
  if (typeof text !== "string") throw refusal("text", say("aString"), text);
  const { n, format } = check.object("options", options);
  if (n !== undefined) check.size(n);
  if (format !== undefined) check.oneOf("format", format, FORMATS);
  return inWasm(() => readPosition(text.slice(0, LONGEST_SENT), n, format));
}

/** The reading of a grid in which `*` is a blocked square, if it has one. @type {(text: string) => Board | null} */
export const blockedReadingOf = (text) => readBlockedGrid(text.slice(0, LONGEST_SENT));

/** @param {Board} board */
export const blockedGrid = ({ n, pins, blocked }) =>
  inWasm(() => writeBlockedGrid(n, check.toBytes(pins), check.toBytes(blocked)));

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
  return inWasm(() => writePosition(n, queens, check.oneOf("format", format, FORMATS)));
}
