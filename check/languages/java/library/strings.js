/** `String` and `StringBuilder`. */
import { giveUp, machine } from "../../interpreter/machine.js";
import { checkedIndex, checkRange, nonNull, raise } from "../exceptions.js";
import { format } from "../format.js";
import { charsOf, compare, newString, textOfChars, toText } from "../values.js";
import { javaClass } from "./class.js";

/** @import { Library } from "../../interpreter/model.js" */

const OUT_OF_BOUNDS = "StringIndexOutOfBoundsException";
const character = (/** @type {number} */ char) => String.fromCharCode(char);

/** @type {(text: string, from: number, to?: number) => string} */
function substring(text, from, to = text.length) {
  checkRange(from, to, text.length, OUT_OF_BOUNDS);
  return text.slice(from, to);
}

/** @type {(text: string, count: number) => string} */
function repeat(text, count) {
  if (count < 0) raise("IllegalArgumentException", `count is negative: ${count}`);
  machine.spend(text.length * count);
  return text.repeat(count);
}

/** Only patterns without groups or Java's own escapes, which mean the same here and can't run long. @param {string} pattern */
const regex = (pattern) =>
  /[(){]|\\[a-ce-rt-vx-zA-Z]|&&/.test(pattern) ? giveUp(pattern) : new RegExp(pattern, "g");

/** @type {(text: string, pattern: string) => unknown[]} */
function split(text, pattern) {
  const parts = text.split(regex(pattern));
  while (text && parts.at(-1) === "") parts.pop();
  return (text ? parts : [""]).map((part) => newString(part));
}

/** What a `String` and a `StringBuilder` can both do. Each takes the text first. @type {Library} */
const READING = {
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
  "replace(char, char): text": (text, a, b) => text.replaceAll(character(a), () => character(b)),
  "replace(text, text): text": (text, a, b) => text.replaceAll(a, () => b),
  "replaceAll(text, text): text": (text, pattern, put) =>
    /[$\\]/.test(put) ? giveUp(put) : text.replace(regex(pattern), put),
  "split(text): String[]": split,
  "toCharArray(): char[]": charsOf,
  "formatted(Object...): text": format,
};

/** @type {(methods: Library) => Library} */
const onText = (methods) =>
  Object.fromEntries(
    Object.entries(methods).map(([signature, run]) => [
      signature,
      (/** @type {unknown} */ self, /** @type {unknown[]} */ ...rest) => run(toText(self), ...rest),
    ]),
  );

/** @type {(chars: number[], from: number, count: number) => string} */
const partOfChars = (chars, from, count) => substring(textOfChars(chars), from, from + count);
/** @type {(separator: string, items: Iterable<unknown>) => string} */
const join = (separator, items) => Array.from(nonNull(items), toText).join(separator);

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

class Builder {
  constructor(text = "") {
    this.text = text;
  }

  toText() {
    return this.text;
  }

  /** @param {string} text */
  append(text) {
    this.text += text;
    machine.spend(text.length);
    return this;
  }

  /** @type {(from: number, to: number, text?: string) => Builder} */
  replace(from, to, text = "") {
    checkRange(from, Math.min(to, this.text.length), this.text.length, OUT_OF_BOUNDS);
    machine.spend(this.text.length / 16);
    this.text = this.text.slice(0, from) + text + this.text.slice(to);
    return this;
  }

  /** @type {(at: number, text?: string) => Builder} */
  replaceChar(at, text) {
    return this.replace(checkedIndex(at, this.text.length, OUT_OF_BOUNDS), at + 1, text);
  }
}

/** @type {(name: string) => import("../../interpreter/model.js").LibraryClass} */
const builderClass = (name) =>
  javaClass(`lang.${name}`, {
    methods: {
      ...onText(READING),
      "new(): void": () => new Builder(),
      "new(int): void": () => new Builder(),
      "new(text): void": (text) => new Builder(text),
      [`new(${name}): void`]: (other) => new Builder(toText(nonNull(other))),
      [`append(char[]): ${name}`]: (builder, chars) => builder.append(textOfChars(chars)),
      [`append(Object): ${name}`]: (builder, value) => builder.append(toText(value)),
      [`insert(int, char[]): ${name}`]: (builder, at, chars) =>
        builder.replace(at, at, textOfChars(chars)),
      [`insert(int, Object): ${name}`]: (builder, at, value) =>
        builder.replace(at, at, toText(value)),
      [`replace(int, int, text): ${name}`]: (builder, from, to, text) =>
        builder.replace(from, to, text),
      [`delete(int, int): ${name}`]: (builder, from, to) => builder.replace(from, to),
      [`deleteCharAt(int): ${name}`]: (builder, at) => builder.replaceChar(at),
      [`reverse(): ${name}`]: (builder) =>
        builder.replace(0, Infinity, [...builder.text].reverse().join("")),
      "setCharAt(int, char): void": (builder, at, char) => builder.replaceChar(at, character(char)),
      "setLength(int): void": (builder, length) =>
        length > builder.text.length
          ? builder.append(repeat("\0", length - builder.text.length))
          : builder.replace(length, Infinity),
    },
  });

const JOINER = javaClass("util.StringJoiner", {
  methods: {
    "new(text): void": newJoiner,
    "new(text, text, text): void": newJoiner,
    "add(Object): StringJoiner": (joiner, part) => joiner.parts.push(toText(part)) && joiner,
  },
});

/** @param {string} separator */
function newJoiner(separator, before = "", after = "") {
  /** @type {string[]} */
  const parts = [];
  return { parts, toText: () => before + parts.join(separator) + after };
}

export const STRING_CLASSES = [
  STRING,
  JOINER,
  builderClass("StringBuilder"),
  builderClass("StringBuffer"),
];
