/**
 * Checks on arguments. They come before wasm-bindgen, which would silently turn NaN,
 * -1, 8.5 and 2³² + 8 into valid integers. Each returns the value that it has accepted.
 */
import { phrase } from "../i18n/translator.js";
import { invalidValue } from "./errors.js";

/** @import { Square } from "../../types/index.js" */
/** @typedef {string | import("../i18n/translator.js").Phrase} Name What a message calls the value. */

// Rust's limits, which are quoted before the wasm has loaded. A test holds them to it.
export const MAX_SIZE = 32;
export const MAX_OPEN_LINES = 22;

export const ORDERS = /** @type {const} */ (["rows", "columns"]);
export const LINE_ORDERS = /** @type {const} */ (["in-order", "fewest-options"]);
export const SQUARE_ORDERS = /** @type {const} */ (["in-order", "least-constraining"]);

/** @type {(name: Name, value: unknown, min: number, max?: number, allowed?: Name) => number} */
export function wholeNumber(name, value, min, max = Number.MAX_SAFE_INTEGER, allowed) {
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) {
    return value;
  }
  // A vast limit is worth naming only to someone who has passed it.
  const namesMax = max <= 1e15 || Number(value) > max;
  const range = phrase(namesMax ? "wholeBetween" : "wholeFrom", { min, max });
  throw invalidValue(name, allowed ?? range, value, "number");
}

export const size = (/** @type {unknown} */ n) => wholeNumber("n", n, 1, MAX_SIZE);

/** A step to go to. Infinity is the end. @param {unknown} value */
export const step = (value) => (value === Infinity ? value : wholeNumber("step", value, 0));

/** @type {<T extends string>(name: Name, value: unknown, choices: readonly T[]) => T} */
export function oneOf(name, value, choices) {
  const choice = choices.find((known) => known === value);
  if (choice !== undefined) return choice;
  throw invalidValue(name, phrase("oneOf", { choices: choices.join(", ") }), value, "string");
}

/** @type {(name: Name, value: unknown) => string} */
export function string(name, value) {
  if (typeof value === "string") return value;
  throw invalidValue(name, phrase("aString"), value);
}

/** @type {<T>(name: Name, value: T) => T} */
export function object(name, value) {
  if (typeof value === "object" && value && !Array.isArray(value)) return value;
  throw invalidValue(name, phrase("anObject"), value);
}

/**
 * The options of anything that takes a while, and so can be cancelled and watched.
 * @type {<T extends { signal?: AbortSignal, onProgress?: unknown }>(options: T) => T}
 */
export function taskOptions(options) {
  const { signal, onProgress } = object("options", options);
  if (signal != null && typeof signal.throwIfAborted !== "function") {
    throw invalidValue("signal", phrase("aSignal"), signal);
  }
  if (onProgress != null && typeof onProgress !== "function") {
    throw invalidValue("onProgress", phrase("aFunction"), onProgress);
  }
  return options;
}

/** An array of squares on a board of size `n`. @type {(name: Name, value: unknown, n: number) => Square[]} */
export function squares(name, value, n) {
  if (!Array.isArray(value)) throw invalidValue(name, phrase("someSquares"), value);
  return Array.from(value, (square, index) => ({
    row: wholeNumber(`${name}[${index}].row`, square?.row, 0, n - 1),
    col: wholeNumber(`${name}[${index}].col`, square?.col, 0, n - 1),
  }));
}
