/**
 * Checks on arguments. They come before wasm-bindgen, which would silently turn NaN,
 * -1, 8.5 and 2³² + 8 into valid integers.
 */
import { readChess } from "built:bindings";

/** @import { Algorithm, Order, Square } from "../../types/index.js" */

export const MAX_SIZE = 32;

/** @type {readonly Algorithm[]} */
export const ALGORITHMS = [
  "backtracking",
  "branch-and-bound",
  "bitmask",
  "forward-checking",
  "fewest-options",
];

/** @type {readonly Order[]} */
export const ORDERS = ["rows", "columns"];

/** @param {unknown} value */
function shown(value) {
  if (typeof value === "string") {
    return value.trim() ? `"${value.slice(0, 40)}${value.length > 40 ? "…" : ""}"` : "blank";
  }
  if (Array.isArray(value)) return "an array";
  if (typeof value === "bigint") return "a BigInt";
  return Object(value) === value ? "an object" : String(value);
}

/**
 * A RangeError for a value of the right type, otherwise a TypeError.
 * @param {string} name
 * @param {string} allowed
 * @param {unknown} value
 * @param {string} [type]
 */
export function refusal(name, allowed, value, type) {
  const actual = typeof value;
  const Kind = actual === type ? RangeError : TypeError;
  return new Kind(`${name} must be ${allowed}, not ${shown(value)}`);
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {number} min
 * @param {number} [max]
 * @param {string} [range] The range in words.
 */
export function wholeNumber(name, value, min, max = Number.MAX_SAFE_INTEGER, range) {
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) {
    return value;
  }
  const allowed = `a whole number from ${range ?? (max > 1e15 && !(Number(value) > max) ? `${min} up` : `${min} to ${max.toLocaleString("en")}`)}`;
  throw refusal(name, allowed, value, "number");
}

/** @param {unknown} n */
export const size = (n) => wholeNumber("n", n, 1, MAX_SIZE);

/**
 * A step to go to. Infinity is the end.
 * @param {unknown} step
 */
export const target = (step) => (step === Infinity ? step : wholeNumber("step", step, 0));

/**
 * @template {string} T
 * @param {string} name
 * @param {unknown} value
 * @param {readonly T[]} choices
 */
export function oneOf(name, value, choices) {
  const choice = choices.find((known) => known === value);
  if (choice !== undefined) return choice;
  throw refusal(name, `one of ${choices.join(", ")}`, value, "string");
}

/**
 * @template T
 * @param {string} name
 * @param {T} value
 */
export function object(name, value) {
  if (typeof value === "object" && value && !Array.isArray(value)) return value;
  throw refusal(name, "an object", value);
}

/**
 * The options of anything that takes a while.
 * @template {{ signal?: AbortSignal, onProgress?: unknown }} T
 * @param {T} options
 */
export function longOptions(options) {
  const { signal, onProgress } = object("options", options);
  if (signal != null && typeof signal.throwIfAborted !== "function") {
    throw refusal("signal", "an AbortSignal", signal);
  }
  if (onProgress != null && typeof onProgress !== "function") {
    throw refusal("onProgress", "a function", onProgress);
  }
  return options;
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {number} n
 * @returns {Square[]}
 */
export function squares(name, value, n) {
  if (!Array.isArray(value)) throw refusal(name, "an array of {row, col}", value);
  return Array.from(value, (square, index) => ({
    row: wholeNumber(`${name}[${index}].row`, square?.row, 0, n - 1),
    col: wholeNumber(`${name}[${index}].col`, square?.col, 0, n - 1),
  }));
}

/**
 * @param {unknown} value
 * @param {number} n
 * @returns {Square[]}
 */
export function pins(value, n) {
  if (Array.isArray(value)) return squares("pins", value, n);
  if (typeof value !== "string") {
    throw refusal("pins", 'an array of {row, col} or chess squares such as "b4 d5"', value);
  }
  try {
    return readChess(n, value);
  } catch (error) {
    throw new RangeError(`pins: ${messageOf(error)}`);
  }
}

/**
 * Pins as they are now, to be checked later.
 * @param {unknown} value
 */
export const copyOf = (value) =>
  Array.isArray(value) ? Array.from(value, (pin) => ({ row: pin?.row, col: pin?.col })) : value;

/**
 * Squares as the wasm takes them.
 * @param {readonly Square[]} list
 */
export const toBytes = (list) => new Uint8Array(list.flatMap(({ row, col }) => [row, col]));

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
