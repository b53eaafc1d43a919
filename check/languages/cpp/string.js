/** `std::string`, which is a sequence of `char` with methods for text. */
import { checkedIndex, copy, overwrite } from "../c/memory.js";
import { charsOf, compareTexts, newCString, readCString, textOfChars } from "../c/text.js";
import { machine } from "../interpreter/machine.js";
import { copies, itemsOf } from "./ranges.js";
import { growingMethods, splice } from "./sequences.js";

/** @import { Pointer } from "../c/memory.js" */
/** @import { Library, LibraryClass } from "../interpreter/model.js" */

/** A string's text, for a search that goes through all of it. @param {number[]} chars */
function searched(chars) {
  machine.spend(chars.length);
  return textOfChars(chars);
}

/** @type {(chars: number[], text: number[], from?: number) => bigint} */
function find(chars, text, from = 0) {
  const index = searched(chars).indexOf(searched(text), from);
  // -1 becomes `npos`, the largest `size_t`.
  return BigInt.asUintN(64, BigInt(index));
}

/** @type {(chars: number[], at: number, count: number, text?: number[]) => number[]} */
function replace(chars, at, count, text) {
  splice(chars, at, count, text);
  return chars;
}

/** @type {(chars: number[], text: number[]) => number[]} */
const append = (chars, text) => replace(chars, chars.length, 0, text);

/** @type {(chars: number[], at?: number, count?: number) => number[]} */
function substring(chars, at = 0, count = -1) {
  checkedIndex(at, chars.length + 1);
  return copy(chars.slice(at, count < 0 ? undefined : at + count));
}

const fromCString = (/** @type {Pointer} */ text) => charsOf(readCString(text));

/** A constructor named `from` also converts implicitly. @type {Library} */
const METHODS = {
  "from(char*): void": fromCString,
  "new(char*): void": fromCString,
  "new(char*, count): void": (text, count) => itemsOf(text, text.plus(count)),
  "length(): size_t": (chars) => chars.length,
  "c_str(): char*": (chars) => newCString(searched(chars)),
  "operator+=(string): string": append,
  "operator+=(char): string": (chars, char) => append(chars, [char]),
  "append(string): string": append,
  "append(count, char): string": (chars, count, char) => append(chars, copies(count, char)),
  "assign(string): void": overwrite,
  "insert(count, string): string": (chars, at, text) => replace(chars, at, 0, text),
  "insert(count, count, char): string": (chars, at, count, char) =>
    replace(chars, at, 0, copies(count, char)),
  "erase(count): string": (chars, at) => replace(chars, at, -1),
  "erase(count, count): string": replace,
  "replace(count, count, string): string": replace,
  "replace(count, count, count, char): string": (chars, at, length, count, char) =>
    replace(chars, at, length, copies(count, char)),
  "substr(count): string": substring,
  "substr(count, count): string": substring,
  "find(string): size_t": find,
  "find(string, count): size_t": find,
  "find(char): size_t": (chars, char) => find(chars, [char]),
  "find(char, count): size_t": (chars, char, from) => find(chars, [char], from),
  "compare(string): int": (a, b) => compareTexts(searched(a), searched(b)),
};
for (const [signature, run] of Object.entries(growingMethods("string")))
  METHODS[signature.replace(/\bT\b/g, "char")] = run;

/** @type {LibraryClass} */
export const STRING = {
  name: "string",
  typeParameters: [],
  methods: METHODS,
  isIndexed: true,
  isCells: true,
};
