/** C's text is bytes. Here it is a JavaScript string with one character for each byte. */
import { fault, machine } from "../interpreter/machine.js";
import { cellIndex, checkSpan, Pointer } from "./memory.js";

/** A `char` is signed. @type {(text: string) => number[]} */
export const charsOf = (text) => Array.from(text, (it) => (it.charCodeAt(0) << 24) >> 24);

/** @type {(chars: number[]) => string} */
export const textOfChars = (chars) => chars.map((char) => String.fromCharCode(char & 255)).join("");

/** @type {(text: string) => string} */
export const utf8Of = (text) => textOfChars([...new TextEncoder().encode(text)]);

/** @type {(text: string) => Pointer} */
export const newCString = (text) => new Pointer([...charsOf(text), 0], 0);

/** The text up to a pointer's first zero. @type {(pointer: Pointer, most?: number) => string} */
export function readCString(pointer, most = Infinity) {
  const { cells, at } = pointer;
  let end = most > 0 ? cellIndex(pointer, 0, 1) : at;
  for (; end - at < most && cells[end] !== 0; end++)
    if (cells[end] === undefined) fault("unterminated");
  machine.spend(end - at);
  return textOfChars(cells.slice(at, end));
}

/** Writes a text and its closing zero. @type {(pointer: Pointer, text: string) => Pointer} */
export function writeCString(pointer, text) {
  checkSpan(pointer, text.length + 1);
  for (const [offset, char] of charsOf(`${text}\0`).entries())
    pointer.cells[pointer.at + offset] = char;
  return pointer;
}

/** One character may be printed a byte at a time, so the decoder lasts for the run. @param {string} text */
export function printBytes(text) {
  machine.state.decoder ??= new TextDecoder();
  machine.print(machine.state.decoder.decode(Uint8Array.from(charsOf(text)), { stream: true }));
  return text.length;
}
