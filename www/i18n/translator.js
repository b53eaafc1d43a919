/** Turns a catalogue's entries, and numbers, into text in one language. */
import ENGLISH from "../../lang/en/element.json" with { type: "json" };
import { DEFAULT_LANGUAGE } from "./languages.js";

/** @import { Catalogue, Entry, Language } from "./languages.js" */

/** @typedef {keyof typeof ENGLISH} Key One of the element's. */
/** @typedef {Record<string, unknown>} Values For placeholders. Each is text, a number or a phrase. */
/**
 * By custom it is named `t`.
 * @template {string} [K=Key]
 * @typedef {((key: K, values?: Values) => string) & Formats} Translator
 */
/** @typedef {(t: Translator) => string} Phrase Text whose language isn't known yet. */

/**
 * @typedef {object} Formats
 * @property {string} tag The language's tag.
 * @property {(key: string) => boolean} has Whether there is such a key.
 * @property {(value: number) => string} number "17,868"
 * @property {(value: number, limit?: number) => string} compact In full below `limit`, then "17.9K".
 * @property {(seconds: number) => string} duration "3 minutes"
 * @property {(items: unknown[]) => string} list "4, 5 and 6"
 */

const SECONDS_IN = Object.entries({ year: 31_557_600, day: 86_400, hour: 3600, minute: 60 });
const PLACEHOLDER = /{(\w+)}/g;
/** Chinese and Japanese put no space after these. */
const ENDS_IN_WIDE_STOP = /[。！？：；]$/;
/**
 * Keys that are a special case of another. A translation may leave one out: its own wording of the
 * other is nearer the mark than English word order.
 * @type {Record<string, Key>}
 */
const GENERAL_KEYS = { lineHeading: "line" };
/** Such as "queens" or "b4". Numbers are spaced, or not, by the catalogue. */
const ENDS_IN_LATIN_WORD = /[a-z]\d*$/i;
const STARTS_WITH_LATIN_WORD = /^[a-z]/i;
const ENDS_IN_HAN = /\p{sc=Han}$/u;
const STARTS_WITH_HAN = /^\p{sc=Han}/u;

export const capital = (/** @type {string} */ text) => text.charAt(0).toUpperCase() + text.slice(1);
const uncapital = (/** @type {string} */ text) => text.charAt(0).toLowerCase() + text.slice(1);

/** The names of the values that a wording needs. `{Name}` is `{name}` with a capital. @param {string} wording */
export const placeholdersOf = (wording) =>
  [...wording.matchAll(PLACEHOLDER)].map(([, name]) => uncapital(name));

/** Sentences, one after another. Any part that is empty or false is left out. @param {unknown[]} parts */
export const joinSentences = (...parts) =>
  parts
    .filter(Boolean)
    .map((part) => (ENDS_IN_WIDE_STOP.test(`${part}`) ? part : `${part} `))
    .join("")
    .trimEnd();

/**
 * Chinese sets a Latin word off with spaces. A catalogue can't do so where a value may be in
 * either script, as a square's name is.
 * @type {(pieces: string[], tag: string) => string}
 */
function joinPieces(pieces, tag) {
  if (!tag.startsWith("zh")) return pieces.join("");
  return pieces.reduce((text, piece) => {
    const needsSpace =
      (ENDS_IN_HAN.test(text) && STARTS_WITH_LATIN_WORD.test(piece)) ||
      (ENDS_IN_LATIN_WORD.test(text) && STARTS_WITH_HAN.test(piece));
    return needsSpace ? `${text} ${piece}` : text + piece;
  }, "");
}

/**
 * Each `Intl` object takes milliseconds to make, and a first board needs few.
 * @type {<T>(make: (tag: string) => T) => (tag: string) => T}
 */
function oncePerTag(make) {
  const made = new Map();
  return (tag) => {
    if (!made.has(tag)) made.set(tag, make(tag));
    return made.get(tag);
  };
}

const cardinalRules = oncePerTag((tag) => new Intl.PluralRules(tag));
const ordinalRules = oncePerTag((tag) => new Intl.PluralRules(tag, { type: "ordinal" }));
const fullFormat = oncePerTag(
  (tag) => new Intl.NumberFormat(tag, { maximumSignificantDigits: 16 }),
);
const shortFormat = oncePerTag(
  (tag) => new Intl.NumberFormat(tag, { notation: "compact", maximumSignificantDigits: 3 }),
);
// The English is British, which puts no comma before "and".
const listFormat = oncePerTag((tag) => new Intl.ListFormat(tag === "en" ? "en-GB" : tag));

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

/** Of an entry with forms, only the one for `count`. @type {(language: Language, key: string, count: number) => string[]} */
function wordingsOf({ tag, strings }, key, count) {
  /** @type {Entry | undefined} */
  const entry = strings[key] ?? strings[GENERAL_KEYS[key]];
  if (typeof entry === "string") return [entry];
  const rules = key === "ordinal" ? ordinalRules : cardinalRules;
  const wordings = Array.isArray(entry)
    ? entry
    : [entry?.[count] ?? entry?.[rules(tag).select(count)] ?? entry?.other];
  return wordings.filter((wording) => typeof wording === "string");
}

/** The first wording whose values are all known, or else the last. @type {(wordings: string[], values: Values) => string | undefined} */
function chooseWording(wordings, values) {
  if (wordings.length === 1) return wordings[0];
  const isKnown = (/** @type {string} */ name) => (values[name] ?? "") !== "";
  return wordings.find((wording) => placeholdersOf(wording).every(isKnown)) ?? wordings.at(-1);
}

/**
 * It reads `language` at each call, so it follows any change that is made to that object.
 * @template {Catalogue} [C={}]
 * @param {Language} language
 * @param {C} [moreEnglish] The English of keys beyond the element's.
 * @returns {Translator<Key | (keyof C & string)>}
 */
export function createTranslator(language, moreEnglish) {
  const fallback = { tag: "en", strings: { ...ENGLISH, ...moreEnglish } };

  /** @type {(value: unknown) => string} */
  function asText(value) {
    if (typeof value === "function") return value(t);
    return typeof value === "number" ? t.number(value) : `${value ?? "?"}`;
  }

  /**
   * English stands in for a string that is missing, or that asks for a value that there isn't.
   * @type {(key: string, values?: Values) => string}
   */
  function translate(key, values = {}) {
    const count = Number(values.count);
    const own = chooseWording(wordingsOf(language, key, count), values);
    const isUsable = own !== undefined && placeholdersOf(own).every((name) => name in values);
    const wording = isUsable ? own : chooseWording(wordingsOf(fallback, key, count), values);
    if (wording === undefined) throw new Error(`No catalogue has the key ${key}.`);
    /** @param {string} name */
    function filled(name) {
      const isGivenAsWritten = name in values || name === uncapital(name);
      return isGivenAsWritten ? asText(values[name]) : capital(asText(values[uncapital(name)]));
    }
    // Every second piece is a placeholder's name.
    const pieces = wording.split(PLACEHOLDER).map((piece, at) => (at % 2 ? filled(piece) : piece));
    return joinPieces(pieces, language.tag);
  }

  /** @type {Formats} */
  const formats = {
    get tag() {
      return language.tag;
    },
    has: (key) => Object.hasOwn(fallback.strings, key),
    number: (value) => fullFormat(language.tag).format(value),
    compact: (value, limit = 1000) =>
      (value < limit ? fullFormat : shortFormat)(language.tag).format(value),
    duration: (seconds) => duration(seconds, language.tag),
    list(items) {
      const parts = listFormat(language.tag).formatToParts(items.map(String));
      const pieces = parts.map(({ value }) => value);
      return joinPieces(pieces, language.tag);
    },
  };
  const t = /** @type {Translator<string>} */ (
    Object.defineProperties(translate, Object.getOwnPropertyDescriptors(formats))
  );
  return t;
}

export const english = createTranslator(DEFAULT_LANGUAGE);

/** @type {(key: Key, values?: Values) => Phrase} */
export const phrase = (key, values) => (t) => t(key, values);
