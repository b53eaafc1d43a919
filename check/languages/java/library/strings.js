/** `String`. */
import { giveUp, machine } from "../../interpreter/machine.js";
import { checkedIndex, checkRange, nonNull, raise } from "../exceptions.js";
import { format } from "../format.js";
import { joinedText, textOfChars, toText } from "../text.js";
import { CHARACTERS_PER_ITEM, charsOf, compare, newString } from "../values.js";
import { javaClass } from "./class.js";

/** @import { Library } from "../../interpreter/model.js" */

export const OUT_OF_BOUNDS = "StringIndexOutOfBoundsException";
export const character = (/** @type {number} */ char) => String.fromCharCode(char);

/** @type {(text: string, from: number, to?: number) => string} */
function substring(text, from, to = text.length) {
  checkRange(from, to, text.length, OUT_OF_BOUNDS);
  return text.slice(from, to);
}

/** @type {(text: string, count: number) => string} */
export function repeat(text, count) {
  if (count < 0) raise("IllegalArgumentException", `count is negative: ${count}`);
  machine.spend(text.length * count);
  return text.repeat(count);
}

/** Groups, classes inside classes, and the escapes that Java may read in its own way. */
const UNSUPPORTED_PATTERN = /[(){]|\\[a-ce-rt-vx-zA-Z]|&&|(?<!\\)\[(\^?\]|[^\]]*(?<!\\)\[)/;
const MAX_PATTERN = 100;
const MAX_MATCHING_STEPS = 1e8;
const MATCHING_STEPS_PER_ITEM = 100;

/**
 * Only a pattern that means the same here as in Java, and that can't run long on this text.
 * @type {(pattern: string, text: string) => RegExp}
 */
function regexFor(pattern, text) {
  if (pattern.length > MAX_PATTERN || UNSUPPORTED_PATTERN.test(pattern)) giveUp(pattern);
  // At worst, the start and each repetition are tried at every place.
  const repetitions = pattern.match(/(?<!\\)[*+?]/g)?.length ?? 0;
  const steps = (text.length + 1) ** (repetitions + 1);
  if (steps > MAX_MATCHING_STEPS) giveUp(pattern);
  machine.spend(steps / MATCHING_STEPS_PER_ITEM);
  try {
    return new RegExp(pattern, "g");
  } catch {
    giveUp(pattern);
  }
}

/** @type {(text: string, pattern: string) => unknown[]} */
function split(text, pattern) {
  if (!text) return [newString("")];
  const parts = text.split(regexFor(pattern, text));
  while (parts.at(-1) === "") parts.pop();
  return parts.map((part) => newString(part));
}

/** @type {(text: string, sought: string | RegExp, replacement: string) => string} */
function replace(text, sought, replacement) {
  return text.replaceAll(sought, () => {
    machine.spend(replacement.length);
    return replacement;
  });
}

/** @type {(text: string, pattern: string, replacement: string) => string} */
function replaceMatches(text, pattern, replacement) {
  if (/[$\\]/.test(replacement)) giveUp(replacement);
  return replace(text, regexFor(pattern, text), replacement);
}

/**
 * What a `String` and a `StringBuilder` can both do. Each takes the text first.
 * @type {Library}
 */
export const READING = {
  "length(): int": (text) => text.length,
  "isEmpty(): boolean": (text) => !text,
  "charAt(int): char": (text, at) => text.charCodeAt(checkedIndex(at, text.length, OUT_OF_BOUNDS)),
  "substring(int): text": substring,
  "substring(int, int): text": substring,
  "indexOf(text): int": (text, part) => text.indexOf(part),
  "indexOf(text, int): int": (text, part, from) => text.indexOf(part, from),
  "lastIndexOf(text): int": (text, part) => text.lastIndexOf(part),
};

/** @type {Library} */
const STRING_ONLY = {
  "indexOf(int): int": (text, char) => text.indexOf(character(char)),
  "indexOf(int, int): int": (text, char, from) => text.indexOf(character(char), from),
  "lastIndexOf(int): int": (text, char) => text.lastIndexOf(character(char)),
  "contains(text): boolean": (text, part) => text.includes(part),
  "startsWith(text): boolean": (text, part) => text.startsWith(part),
  "endsWith(text): boolean": (text, part) => text.endsWith(part),
  "equalsIgnoreCase(text): boolean": (text, other) => text.toLowerCase() === other.toLowerCase(),
  "compareTo(text): int": compare,
  "isBlank(): boolean": (text) => !text.trim(),
  "trim(): text": (text) => text.replace(/^[\0- ]+|(?<![\0- ])[\0- ]+$/g, ""),
  "strip(): text": (text) => text.trim(),
  "stripTrailing(): text": (text) => text.trimEnd(),
  "toUpperCase(): text": (text) => text.toUpperCase(),
  "toLowerCase(): text": (text) => text.toLowerCase(),
  "concat(text): text": (text, other) => text + other,
  "repeat(int): text": repeat,
  "replace(char, char): text": (text, a, b) => replace(text, character(a), character(b)),
  "replace(text, text): text": replace,
  "replaceAll(text, text): text": replaceMatches,
  "split(text): String[]": split,
  "toCharArray(): char[]": charsOf,
  "formatted(Object...): text": format,
};

/** The other methods may go through the whole text. */
const IMMEDIATE = /^(length|isEmpty|charAt|substring)\(/;

/**
 * The same methods, taking an object in place of its text.
 * @type {(methods: Library) => Library}
 */
export function onText(methods) {
  /** @type {Library} */
  const wrapped = {};
  for (const [signature, run] of Object.entries(methods)) {
    const scans = !IMMEDIATE.test(signature);
    wrapped[signature] = (self, ...values) => {
      const text = toText(self);
      if (scans) machine.spend(text.length / CHARACTERS_PER_ITEM);
      return run(text, ...values);
    };
  }
  return wrapped;
}

/** @type {(chars: number[], from: number, count: number) => string} */
const partOfChars = (chars, from, count) => substring(textOfChars(chars), from, from + count);
/** @type {(separator: string, items: Iterable<unknown>) => string} */
const join = (separator, items) => joinedText(items, separator);

export const STRING = javaClass("lang.String", {
  methods: {
    ...onText({ ...READING, ...STRING_ONLY }),
    "new(): void": () => newString(""),
    "new(text): void": (text) => newString(text),
    "new(StringBuilder): void": (builder) => newString(toText(nonNull(builder))),
    "new(char[]): void": (chars) => newString(textOfChars(chars)),
    "new(char[], int, int): void": (chars, from, count) =>
      newString(partOfChars(chars, from, count)),
  },
  statics: {
    "valueOf(char[]): text": textOfChars,
    "valueOf(String): String": (text) => text ?? "null",
    "valueOf(Object): text": toText,
    "copyValueOf(char[]): text": textOfChars,
    "format(text, Object...): text": format,
    "join(text, Iterable<String>): text": join,
    "join(text, String...): text": join,
  },
});
