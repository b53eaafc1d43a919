/** C's text is bytes. Here it is a JavaScript string with one character for each byte. */
import { fault, machine } from "../interpreter/machine.js";
import { cellIndex, Pointer, writeCells } from "./memory.js";

/** A `char` is signed. @type {(text: string) => number[]} */
export const charsOf = (text) => Array.from(text, (it) => (it.charCodeAt(0) << 24) >> 24);

/** @type {(chars: number[]) => string} */
export const textOfChars = (chars) => chars.map((char) => String.fromCharCode(char & 255)).join("");

/** @type {(text: string) => string} */
export const utf8Of = (text) => textOfChars([...new TextEncoder().encode(text)]);

/** @type {(a: string, b: string) => number} */
export const compareTexts = (a, b) => Number(a > b) - Number(a < b);

/** @type {(text: string) => Pointer} */
export const newCString = (text) => new Pointer([...charsOf(text), 0], 0);

/** The text up to a pointer's first zero. @type {(pointer: Pointer, most?: number) => string} */
export function readCString(pointer, most = Infinity) {
  if (most <= 0) return "";
  const { cells } = pointer;
  const start = cellIndex(pointer, 0, 1);
  let end = start;
  while (end - start < most && cells[end] !== 0) {
    if (cells[end] === undefined) fault("unterminated");
    end++;
  }
  machine.spend(end - start);
  return textOfChars(cells.slice(start, end));
}

/** Writes a text and its closing zero. @type {(pointer: Pointer, text: string) => Pointer} */
export function writeCString(pointer, text) {
  writeCells(pointer, charsOf(`${text}\0`));
  return pointer;
}

/**
 * One character may be printed a byte at a time, so the decoder lasts for the run.
 * @param {string} text
 */
export function printBytes(text) {
  machine.state.decoder ??= new TextDecoder();
  const bytes = Uint8Array.from(charsOf(text));
  machine.print(machine.state.decoder.decode(bytes, { stream: true }));
  return text.length;
}
