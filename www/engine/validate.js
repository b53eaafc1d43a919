/**
 * Checks on arguments. They come before wasm-bindgen, which would silently turn NaN,
 * -1, 8.5 and 2³² + 8 into valid integers.
 */
import { readChess, writeChess } from "built:bindings";
import { say } from "../i18n/translator.js";
import { inWasm, refusal } from "./errors.js";

/** @import { Square } from "../../types/index.js" */

/** Rust's limits, which are quoted before the wasm has loaded. A test holds them to it. */
export const [MAX_SIZE, MAX_OPEN_LINES] = [32, 22];

/** The options that are lists of squares. */
export const LISTS = /** @type {const} */ (["pins", "blocked", "start"]);

export const ORDERS = /** @type {const} */ (["rows", "columns"]);
export const LINES = /** @type {const} */ (["in-order", "fewest-options"]);
export const SQUARES = /** @type {const} */ (["in-order", "least-constraining"]);

/** @type {(name: string, value: unknown, min: number, max?: number, allowed?: () => string) => number} */
export function wholeNumber(name, value, min, max = Number.MAX_SAFE_INTEGER, allowed) {
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) {
    return value;
  }
  const range = max > 1e15 && !(Number(value) > max) ? "wholeFrom" : "wholeBetween";
  throw refusal(name, allowed?.() ?? say(range, { min, max }), value, "number");
}

export const size = (/** @type {unknown} */ n) => wholeNumber("n", n, 1, MAX_SIZE);

/** A step to go to. Infinity is the end. @param {unknown} step */
export const target = (step) => (step === Infinity ? step : wholeNumber("step", step, 0));

/** @type {<T extends string>(name: string, value: unknown, choices: readonly T[]) => T} */
export function oneOf(name, value, choices) {
  const choice = choices.find((known) => known === value);
  if (choice !== undefined) return choice;
  throw refusal(name, say("oneOf", { choices: choices.join(", ") }), value, "string");
}

/** @type {<T>(name: string, value: T) => T} */
export function object(name, value) {
  if (typeof value === "object" && value && !Array.isArray(value)) return value;
  throw refusal(name, say("anObject"), value);
}

/**
 * The options of anything that takes a while.
 * @type {<T extends { signal?: AbortSignal, onProgress?: unknown }>(options: T) => T}
 */
export function longOptions(options) {
  const { signal, onProgress } = object("options", options);
  if (signal != null && typeof signal.throwIfAborted !== "function") {
    throw refusal("signal", say("aSignal"), signal);
  }
  if (onProgress != null && typeof onProgress !== "function") {
    throw refusal("onProgress", say("aFunction"), onProgress);
  }
  return options;
}

/** @type {(name: string, value: unknown, n: number) => Square[]} */
export function squares(name, value, n) {
  if (!Array.isArray(value)) throw refusal(name, say("someSquares"), value);
  return Array.from(value, (square, index) => ({
    row: wholeNumber(`${name}[${index}].row`, square?.row, 0, n - 1),
    col: wholeNumber(`${name}[${index}].col`, square?.col, 0, n - 1),
  }));
}

/** Squares in either form, as `pins` takes them. @type {(name: string, value: unknown, n: number) => Square[]} */
export function places(name, value, n) {
  if (Array.isArray(value)) return squares(name, value, n);
  if (typeof value !== "string") throw refusal(name, say("somePins"), value);
  return inWasm(() => readChess(n, value), name);
}

/** @type {(n: number, given: { pins?: unknown, blocked?: unknown }) => import("./setup.js").Board} */
export function board(n, given) {
  const [pins, blocked] = [
    places("pins", given.pins ?? [], n),
    places("blocked", given.blocked ?? [], n),
  ];
  return { n, pins, blocked };
}

/** Squares as they are now, to be checked later. @param {unknown} value */
export const copyOf = (value) =>
  Array.isArray(value) ? Array.from(value, (pin) => ({ row: pin?.row, col: pin?.col })) : value;

/** Squares as the wasm takes them. @param {readonly Square[]} list */
export const toBytes = (list) => new Uint8Array(list.flatMap(({ row, col }) => [row, col]));

/** Squares as the `pins` attribute has them. @type {(list: Square[], n: number) => string} */
export const toChess = (list, n) => writeChess(n, toBytes(list));
