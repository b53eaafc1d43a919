/** Turns the catalogue's entries, and numbers, into text in one language. */
import { DEFAULT_LANGUAGE } from "./languages.js";

/** @import { Language } from "./languages.js" */

/** @typedef {keyof typeof import("./english.js").ENGLISH} Key */
/** @typedef {Record<string, unknown>} Values For placeholders. Each is text, a number or a phrase. */
/** @typedef {((key: Key, values?: Values) => string) & Formats} Translator By custom it is named `t`. */
/** @typedef {(t: Translator) => string} Phrase Text whose language isn't known yet. */

/**
 * @typedef {object} Formats
 * @property {string} tag The language's tag.
 * @property {(text: string, values: Values) => string} fill `{Name}` is `{name}` with a capital.
 * @property {(value: number) => string} number "17,868"
 * @property {(value: number, limit?: number) => string} compact In full below `limit`, then "17.9K".
 * @property {(seconds: number) => string} duration "3 minutes"
 */

const SECONDS_IN = Object.entries({ year: 31_557_600, day: 86_400, hour: 3600, minute: 60 });
const PLACEHOLDER = /{(\w+)}/g;

export const capital = (/** @type {string} */ text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * Each `Intl` object takes milliseconds to make, and a first board needs few.
 * @type {<T>(make: () => T) => () => T}
 */
function lazy(make) {
  /** @type {ReturnType<typeof make> | undefined} */
  let made;
  return () => {
    made ??= make();
    return made;
  };
}

/**
 * Finds a key's text in a language. Of an entry with forms, it takes the one for `count`.
 * @type {(language: Language) => (key: Key, count: number) => unknown}
 */
function lookupIn({ tag, strings }) {
  const cardinal = lazy(() => new Intl.PluralRules(tag));
  const ordinal = lazy(() => new Intl.PluralRules(tag, { type: "ordinal" }));
  return (key, count) => {
    const entry = strings[key];
    if (typeof entry === "string") return entry;
    const rules = key === "ordinal" ? ordinal : cardinal;
    return entry?.[count] ?? entry?.[rules().select(count)] ?? entry?.other;
  };
}

const lookupEnglish = lookupIn(DEFAULT_LANGUAGE);

/** @type {(text: string, values: object) => boolean} */
const canFill = (text, values) =>
  [...text.matchAll(PLACEHOLDER)].every(([, name]) => name.toLowerCase() in values);

/** @type {(seconds: number, tag: string) => string} */
function duration(seconds, tag) {
  const [unit, length] = SECONDS_IN.find(([, each]) => seconds >= 1.5 * each) ?? ["second", 1];
  const rounded = Math.max(1, Math.round(seconds / length));
  return rounded.toLocaleString(tag, {
    style: "unit",
    unit,
    unitDisplay: "long",
    maximumSignificantDigits: 2,
  });
}

/** @type {(language: Language) => Translator} */
export function createTranslator(language) {
  const { tag } = language;
  const lookup = lookupIn(language);
  const full = lazy(() => new Intl.NumberFormat(tag, { maximumSignificantDigits: 16 }));
  const short = lazy(
    () => new Intl.NumberFormat(tag, { notation: "compact", maximumSignificantDigits: 3 }),
  );

  /** @type {(value: unknown) => string} */
  function asText(value) {
    if (typeof value === "function") return value(t);
    return typeof value === "number" ? t.number(value) : `${value}`;
  }

  /**
   * English stands in for a string that is missing, or that asks for a value that there isn't.
   * @type {(key: Key, values?: Values) => string}
   */
  function translate(key, values = {}) {
    const count = Number(values.count);
    const own = lookup(key, count);
    const isUsable = typeof own === "string" && canFill(own, values);
    return t.fill(isUsable ? own : `${lookupEnglish(key, count)}`, values);
  }

  /** @type {Formats} */
  const formats = {
    tag,
    fill: (text, values) =>
      text.replace(PLACEHOLDER, (_, name) =>
        name in values ? asText(values[name]) : capital(asText(values[name.toLowerCase()])),
      ),
    number: (value) => full().format(value),
    compact: (value, limit = 1000) => (value < limit ? full() : short()).format(value),
    duration: (seconds) => duration(seconds, tag),
  };
  const t = Object.assign(translate, formats);
  return t;
}

export const english = createTranslator(DEFAULT_LANGUAGE);

/** @type {(key: Key, values?: Values) => Phrase} */
export const phrase = (key, values) => (t) => t(key, values);
