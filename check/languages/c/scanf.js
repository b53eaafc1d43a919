/** `scanf`, and the other ways to read input. Each word of the input is a whole number. */
import { fault, giveUp, machine } from "../interpreter/machine.js";
import { DOUBLE, FLOAT, isBig, LONG } from "../interpreter/types.js";
import { readCell, writeCell } from "./memory.js";
import { cellType, SIZE } from "./primitives.js";
import { bitsOfLength } from "./printf.js";
import { writeCString } from "./text.js";

/** @import { Type, Value } from "../interpreter/model.js" */
/** @import { Argument } from "./printf.js" */

const SPECIFIER = /(\s?)(%\d*(hh|h|ll|l|z|j|I64|)([diufsc]))/g;

export const readChar = () => machine.read(/./s).charCodeAt(0);

/** A word of the input, as a number of this type. @type {(type: Type, word: string) => unknown} */
export function scanned(type, word) {
  if (type.kind === "boolean") return word !== "0";
  return isBig(type) ? BigInt(word) : Number(word);
}

/**
 * Whether a specifier writes a variable of this type whole, and no more.
 * @type {(letter: string, length: string, type: Type, old: Value) => boolean}
 */
function fillsExactly(letter, length, type, old) {
  if (letter === "f") return type === (length === "l" ? DOUBLE : FLOAT);
  if (type.kind !== "integer") return false;
  if (letter === "c" || letter === "s") return !!type.isCharacter;
  const bits = bitsOfLength(length);
  // On Windows a `long` is as wide as an `int`.
  const isLong = type === LONG || type === SIZE || length === "l";
  if (isLong && bits >= 32 && type.bits >= 32) return true;
  // Too few bits do no harm if the others are zero already.
  return bits === type.bits || (bits < type.bits && Number(old) === 0);
}

/**
 * `nextWord` gives the input.
 * @type {(pattern: string, targets: Argument[], nextWord?: () => string) => number}
 */
export function scan(pattern, targets, nextWord = () => machine.readWord()) {
  if (pattern.replace(SPECIFIER, "").trim()) giveUp(`scanf("${pattern}")`);
  const specifiers = [...pattern.matchAll(SPECIFIER)];
  for (const [at, [, space, specifier, length, letter]] of specifiers.entries()) {
    if (!targets[at]) fault("formatArgument", { specifier });
    const [pointer, { kind, of: type, name }] = targets[at];
    if (kind !== "pointer") fault("scanAddress", { specifier });
    if (!fillsExactly(letter, length, cellType(type), readCell(pointer, 0)))
      fault("formatType", { specifier, found: name });
    if (letter === "s") writeCString(pointer, nextWord());
    else if (letter === "c") writeCell(pointer, 0, space ? nextWord().charCodeAt(0) : readChar());
    else writeCell(pointer, 0, scanned(cellType(type), nextWord()));
  }
  return specifiers.length;
}
