/**
 * Turns a key and its values into a sentence. Text in backticks is shown as code.
 *
 * An entry is one wording, or a list of which the first whose values are all known is used, or an
 * object with a wording for each plural category of `{count}`.
 */
import { CLASS } from "./en/class.js";
import { COURSE } from "./en/course.js";
import { DIAGNOSTICS } from "./en/diagnostics.js";
import { ERRORS } from "./en/errors.js";
import { HINTS } from "./en/hints.js";
import { HOMEWORK } from "./en/homework.js";
import { LOG } from "./en/log.js";
import { VERDICTS } from "./en/verdicts.js";
import { VIEW } from "./en/view.js";

/** @typedef {Record<string, string | number | null | undefined>} Values */

const PLACEHOLDER = /{(\w+)}/g;
const LOCALE = "en-GB";
const numbers = new Intl.NumberFormat(LOCALE);
const plurals = new Intl.PluralRules(LOCALE);
const lists = new Intl.ListFormat(LOCALE);

/** @type {Record<string, string | string[] | Record<string, string>>} */
const catalogue = {
  ...VERDICTS,
  ...DIAGNOSTICS,
  ...LOG,
  ...VIEW,
  ...CLASS,
  ...HOMEWORK,
  ...COURSE,
  ...HINTS,
  ...ERRORS,
};

export const hasSentence = (/** @type {string} */ key) => key in catalogue;

/** "4, 5 and 6" */
export const formatList = (/** @type {unknown[]} */ items) => lists.format(items.map(String));

/** `{Square}` is the value of `square`, with its first letter in upper case. @type {(name: string, values: Values) => string | undefined} */
function valueFor(name, values) {
  const lowerName = name[0].toLowerCase() + name.slice(1);
  const value = values[lowerName];
  if (value === null || value === undefined || value === "") return undefined;
  const text = typeof value === "number" ? numbers.format(value) : value;
  return name === lowerName ? text : text[0].toUpperCase() + text.slice(1);
}

/** @type {(key: string, values: Values) => string[]} */
function wordingsOf(key, { count }) {
  const entry = catalogue[key];
  if (entry === undefined) throw new Error(`Check has no sentence called ${key}.`);
  if (typeof entry === "string") return [entry];
  if (Array.isArray(entry)) return entry;
  return [entry[Number(count)] ?? entry[plurals.select(Number(count))] ?? entry.other];
}

/** @type {(key: string, values?: Values) => string} */
export function translate(key, values = {}) {
  const wordings = wordingsOf(key, values);
  const isComplete = (/** @type {string} */ wording) =>
    [...wording.matchAll(PLACEHOLDER)].every(([, name]) => valueFor(name, values) !== undefined);
  const wording = wordings.find(isComplete) ?? wordings[wordings.length - 1];
  // A backtick in a program's own words would end the code around them.
  return wording.replace(
    PLACEHOLDER,
    (_, name) => valueFor(name, values)?.replaceAll("`", "'") ?? "?",
  );
}
