/** `StringBuilder`, `StringBuffer` and `StringJoiner`. */
import { machine } from "../../interpreter/machine.js";
import { checkedIndex, checkRange, nonNull } from "../exceptions.js";
import { joinedText, textOfChars, toText } from "../text.js";
import { javaClass } from "./class.js";
import { character, OUT_OF_BOUNDS, onText, READING, repeat } from "./strings.js";

/** @import { LibraryClass } from "../../interpreter/model.js" */

export class Builder {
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

  /** @param {number} length */
  setLength(length) {
    const missing = length - this.text.length;
    if (missing > 0) this.append(repeat("\0", missing));
    else this.replace(length, Infinity);
  }
}

/** @type {(name: string) => LibraryClass} */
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
      "setLength(int): void": (builder, length) => builder.setLength(length),
    },
  });

class Joiner {
  /** @type {string[]} */
  parts = [];

  /** @param {string} separator */
  constructor(separator, before = "", after = "") {
    this.separator = separator;
    this.before = before;
    this.after = after;
  }

  /** @param {unknown} part */
  add(part) {
    this.parts.push(toText(part));
    return this;
  }

  toText() {
    return this.before + joinedText(this.parts, this.separator) + this.after;
  }
}

const JOINER = javaClass("util.StringJoiner", {
  methods: {
    "new(text): void": (separator) => new Joiner(separator),
    "new(text, text, text): void": (separator, before, after) =>
      new Joiner(separator, before, after),
    "add(String): StringJoiner": (joiner, part) => joiner.add(part),
    "add(StringBuilder): StringJoiner": (joiner, part) => joiner.add(part),
  },
});

export const BUILDER_CLASSES = [
  JOINER,
  builderClass("StringBuilder"),
  builderClass("StringBuffer"),
];
