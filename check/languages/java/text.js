/** Java's values as text, as `toString` gives them. */
import { giveUp, machine } from "../interpreter/machine.js";
import { JavaException, nonNull } from "./exceptions.js";
import { Boxed, boxName, componentsOf, hashOf, Instance, isString, overrideOf } from "./values.js";

/** @import { Type } from "../interpreter/model.js" */

/** The letters for primitives in the name of an array's class. */
const LETTERS = new Map(
  Object.entries({
    boolean: "Z",
    byte: "B",
    char: "C",
    short: "S",
    int: "I",
    long: "J",
    float: "F",
    double: "D",
  }),
);
/**
 * The classes of the values that are JavaScript's own, by their `typeof`.
 * @type {Record<string, string>}
 */
const PLAIN_CLASSES = { number: "Integer", bigint: "Long", boolean: "Boolean" };
/** A list may hold itself, and printing it must not depend on the size of the browser's stack. */
const MAX_NESTING = 100;
const FLOAT_DIGITS = 9;

/** @type {(type: Type) => string} */
function nameOfType({ kind, name, of, library }) {
  if (kind !== "array") return library ? `${library.package}.${library.name}` : name;
  if (of.kind === "array") return `[${nameOfType(of)}`;
  return `[${LETTERS.get(of.name) ?? `L${nameOfType(of)};`}`;
}

/**
 * Such as `java.lang.Integer`, or `[[C` for a `char[][]`.
 * @type {(value: any) => string}
 */
export function classNameOf(value) {
  if (isString(value)) return "java.lang.String";
  if (value instanceof Boxed) return `java.lang.${boxName(value.type)}`;
  if (value.type) return nameOfType(value.type);
  return `java.lang.${PLAIN_CLASSES[typeof value] ?? "Object"}`;
}

/**
 * The number with the fewest digits that is the same `float`.
 * @param {number} value
 */
function shortestFloat(value) {
  for (let digits = 1; digits < FLOAT_DIGITS; digits++) {
    const rounded = Number(value.toPrecision(digits));
    if (Math.fround(rounded) === value) return rounded;
  }
  return Number(value.toPrecision(FLOAT_DIGITS));
}

const withPoint = (/** @type {string} */ digits) => (digits.includes(".") ? digits : `${digits}.0`);

/** @type {(value: number, bits: number) => string} */
function realText(value, bits) {
  if (!Number.isFinite(value)) return `${value}`;
  if (value === 0) return Object.is(value, -0) ? "-0.0" : "0.0";
  const shortest = bits === 32 ? shortestFloat(value) : value;
  if (Math.abs(value) >= 1e-3 && Math.abs(value) < 1e7) return withPoint(`${shortest}`);
  const [digits, exponent] = shortest.toExponential().split("e");
  return `${withPoint(digits)}E${Number(exponent)}`;
}

/** @param {Boxed} boxed */
function boxedText({ value, type }) {
  if (type.kind === "floating") return realText(value, type.bits);
  return type.isCharacter ? String.fromCharCode(value) : `${value}`;
}

/** @type {(value: unknown) => string} */
const defaultText = (value) => `${classNameOf(value)}@${(hashOf(value) >>> 0).toString(16)}`;

/** @type {(instance: Instance) => string} */
function instanceText(instance) {
  const { constant, type } = instance;
  const override = overrideOf(instance, "toString");
  if (override) return toText(override(instance));
  if (constant) return constant.name;
  const components = componentsOf(instance);
  if (!components) return defaultText(instance);
  const parts = components.map((it, at) => `${type.own?.fields[at].name}=${toText(it)}`);
  return `${type.name}[${parts.join(", ")}]`;
}

/** @type {(value: any) => string} */
export function toText(value) {
  if (typeof value === "function") giveUp("toString");
  const isPlain = typeof value !== "object" || value === null || isString(value);
  if (isPlain || value instanceof JavaException) return `${value}`;
  if (value instanceof Boxed) return boxedText(value);
  if (value instanceof Instance) return instanceText(value);
  return value.toText ? value.toText() : defaultText(value);
}

/**
 * Its length is counted before it is made, since that may be past any limit.
 * @type {(items: Iterable<unknown>, separator: string) => string}
 */
export function joinedText(items, separator) {
  const texts = Array.from(nonNull(items), toText);
  machine.spend(texts.reduce((length, text) => length + text.length + separator.length, 0));
  return texts.join(separator);
}

let nesting = 0;

/** @type {(items: Iterable<unknown>) => string} */
export function listText(items) {
  if (nesting === MAX_NESTING) giveUp("toString");
  nesting++;
  try {
    return `[${joinedText(items, ", ")}]`;
  } finally {
    nesting--;
  }
}

/** @type {(chars: number[]) => string} */
export function textOfChars(chars) {
  machine.spend(nonNull(chars).length);
  let text = "";
  for (const char of chars) text += String.fromCharCode(char);
  return text;
}
