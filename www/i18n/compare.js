/** Compares a translation with the English. The tests and the page's Translate dialog both do this. */
import { dequal } from "dequal/lite";
import { markMistake } from "./marks.js";
import { placeholdersOf } from "./translator.js";

/** @import { Catalogue, Entry } from "./languages.js" */

/**
 * @typedef {object} Mistake
 * @property {string} key
 * @property {"unknownKey" | "notText" | "wordingCount" | "noCount" | "noOther" | "unknownForm" |
 *   "unknownPlaceholder" | "lostPlaceholder" | "openBacktick"} kind
 * @property {string} [name] The form, the placeholder or the mark.
 */
/** @typedef {Omit<Mistake, "key">} EntryMistake */

const isText = (/** @type {unknown} */ value) => typeof value === "string";
const hasWords = (/** @type {unknown} */ value) => isText(value) && value.trim() !== "";
const isForms = (/** @type {Entry} */ entry) => !isText(entry) && !Array.isArray(entry);
const wordingsIn = (/** @type {Entry} */ entry) => (isText(entry) ? [entry] : Object.values(entry));
const namesIn = (/** @type {string[]} */ wordings) => [
  ...new Set(wordings.flatMap(placeholdersOf)),
];

/** @type {(wording: string, english: string, allowed: string[], needed: string[]) => EntryMistake[]} */
function wordingMistakes(wording, english, allowed, needed) {
  const names = namesIn([wording]);
  const unknown = names.find((name) => !allowed.includes(name));
  if (unknown) return [{ kind: "unknownPlaceholder", name: `{${unknown}}` }];
  const lost = needed.find((name) => !names.includes(name));
  if (lost) return [{ kind: "lostPlaceholder", name: `{${lost}}` }];
  const inMarks = markMistake(wording, english);
  if (inMarks) return [inMarks];
  return wording.split("`").length % 2 === 0 ? [{ kind: "openBacktick" }] : [];
}

/** @type {(entry: Entry, english: string[]) => EntryMistake[]} */
function listMistakes(entry, english) {
  if (!Array.isArray(entry) || entry.length !== english.length) return [{ kind: "wordingCount" }];
  return entry.flatMap((wording, at) => {
    const names = namesIn([english[at]]);
    return wordingMistakes(wording, english[at], names, names);
  });
}

/** @type {(entry: Entry, english: Entry, categories: string[]) => EntryMistake[]} */
function formMistakes(entry, english, categories) {
  if (Array.isArray(entry)) return [{ kind: "wordingCount" }];
  const forms = isText(entry) ? { other: entry } : entry;
  const englishForms = /** @type {Record<string, string>} */ (
    isText(english) ? { other: english } : english
  );
  const allowed = namesIn(wordingsIn(english));
  if (isForms(english)) allowed.push("count");
  if (isForms(entry) && !allowed.includes("count")) return [{ kind: "noCount" }];
  if (!("other" in forms)) return [{ kind: "noOther" }];
  return Object.entries(forms).flatMap(([form, wording]) => {
    if (!/^\d+$/.test(form) && !categories.includes(form))
      return [{ kind: "unknownForm", name: form }];
    // A form for one number may leave out whatever that number makes needless.
    const needed = form === "other" ? namesIn([englishForms.other]) : [];
    return wordingMistakes(wording, englishForms.other, allowed, needed);
  });
}

/** @type {(key: string, entry: Entry, english: Entry | undefined, tag: string) => EntryMistake[]} */
function entryMistakes(key, entry, english, tag) {
  if (english === undefined) return [{ kind: "unknownKey" }];
  const wordings = wordingsIn(entry ?? []);
  if (!wordings.every(isText) || !wordings.some(hasWords)) return [{ kind: "notText" }];
  if (Array.isArray(english)) return listMistakes(entry, english);
  const type = key === "ordinal" ? "ordinal" : "cardinal";
  const { pluralCategories } = new Intl.PluralRules(tag, { type }).resolvedOptions();
  return formMistakes(entry, english, pluralCategories);
}

/** A key that is left out is no mistake: it stays in English. @type {(translation: Catalogue, english: Catalogue, tag: string) => Mistake[]} */
export const mistakesIn = (translation, english, tag) =>
  Object.entries(translation).flatMap(([key, entry]) => {
    const original = Object.hasOwn(english, key) ? english[key] : undefined;
    return entryMistakes(key, entry, original, tag).map((mistake) => ({ key, ...mistake }));
  });

/** All that a translation must leave as it is. Of each text, that is only that there is one. @param {any} lesson */
const withoutWords = ({ title, lang: _, slides, ...lesson }) => ({
  ...lesson,
  title: hasWords(title),
  slides: slides.map((/** @type {any} */ { text, table, ...slide }) => ({
    ...slide,
    text: hasWords(text),
    table: table?.map((/** @type {unknown[]} */ row) => row.map((cell) => Object(cell) === cell)),
  })),
});

/** Whether two lessons, as parsed from JSON, differ only in their words. @type {(own: unknown, english: unknown) => boolean} */
export function isSameLesson(own, english) {
  try {
    return dequal(withoutWords(own), withoutWords(english));
  } catch {
    // It lacks a list where a lesson has one.
    return false;
  }
}
