/** Turns the catalogue's entries, and numbers, into text. */
import { USUAL } from "./languages.js";

/** @typedef {keyof typeof import("./english.js").ENGLISH} Key */
/** @import { Language } from "./languages.js" */

/** The language of all that is said. Each element sets its own before it draws or acts. */
export let spoken = USUAL;

export function speak(/** @type {Language} */ language) {
  spoken = language;
}

/**
 * Each `Intl` object takes milliseconds to make, and a first board needs few.
 * @type {<T>(Kind: new (tag: string, options?: any) => T, options?: object) => (tag?: string) => T}
 */
function lazy(Kind, options) {
  const made = new Map();
  return (tag = spoken.tag) => made.get(tag) ?? made.set(tag, new Kind(tag, options)).get(tag);
}

const full = lazy(Intl.NumberFormat, { maximumSignificantDigits: 16 });
const compact = lazy(Intl.NumberFormat, { notation: "compact", maximumSignificantDigits: 3 });
const cardinal = lazy(Intl.PluralRules);
const ordinal = lazy(Intl.PluralRules, { type: "ordinal" });
const UNITS = Object.entries({ year: 31_557_600, day: 86_400, hour: 3600, minute: 60 });
const PLACEHOLDER = /{(\w+)}/g;

/** 17,868 */
export const figure = (/** @type {number} */ value) => full().format(value);

/** In full below `limit`, then as 17.9K. @type {(value: number, limit?: number) => string} */
export const brief = (value, limit = 1000) => (value < limit ? full : compact)().format(value);

export const capital = (/** @type {string} */ text) => text.charAt(0).toUpperCase() + text.slice(1);

/** "3 minutes" @param {number} seconds */
export function duration(seconds) {
  const [unit, length] = UNITS.find(([, length]) => seconds >= 1.5 * length) ?? ["second", 1];
  const rounded = Math.max(1, Math.round(seconds / length));
  return rounded.toLocaleString(spoken.tag, {
    style: "unit",
    unit,
    unitDisplay: "long",
    maximumSignificantDigits: 2,
  });
}

/** @type {(language: Language, key: Key, count: number) => any} */
function formOf({ tag, strings }, key, count) {
  const entry = strings[key];
  if (typeof entry === "string") return entry;
  const rules = key === "ordinal" ? ordinal : cardinal;
  return entry?.[count] ?? entry?.[rules(tag).select(count)] ?? entry?.other;
}

/**
 * English stands in for a string that is missing, or that asks for a value that there isn't.
 * @type {(key: Key, values?: Record<string, unknown>) => string}
 */
export function say(key, values = {}) {
  const count = Number(values.count);
  const text = formOf(spoken, key, count);
  const sound =
    typeof text === "string" &&
    [...text.matchAll(PLACEHOLDER)].every(([, name]) => name.toLowerCase() in values);
  return fill(sound ? text : formOf(USUAL, key, count), values);
}

/** @type {(text: string, values: Record<string, unknown>) => string} */
export const fill = (text, values) =>
  text.replace(PLACEHOLDER, (_, name) => {
    const value = values[name] ?? capital(`${values[name.toLowerCase()]}`);
    return typeof value === "number" ? figure(value) : `${value}`;
  });

/** "an 8×8 board" */
export const aBoard = (/** @type {number} */ count) => say("board", { count });

/** "92 solutions" */
export const solutions = (/** @type {number} */ count) => say("solutions", { count });

/** "1 way", "2 ways": for the page, which is in English only. @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
