/** The languages that have been loaded, and which of them a language tag asks for. */
import { ENGLISH } from "./english.js";

/** @typedef {{ tag: string, strings: Record<string, any> }} Language The tag decides numbers and plurals. */
/** @typedef {{ version: number, lang: string, strings: Language["strings"] }} LanguageFile See docs/languages.md. */

/** @type {Language} */
export const DEFAULT_LANGUAGE = { tag: "en", strings: ENGLISH };

/** By language and script, and by region too if the file names one. @type {Record<string, Language["strings"]>} */
const loaded = {};

/** @type {(language: string, script?: string, region?: string) => string} */
const keyOf = (language, script = "", region = "") => `${language}-${script}-${region}`;

/** A later file adds to an earlier one for the same language. @param {LanguageFile} file */
export function addLanguage({ version, lang, strings }) {
  let unknown = [`version ${version}`];
  try {
    if (version === 1) {
      const locale = new Intl.Locale(lang);
      const { language, script } = locale.maximize();
      const key = keyOf(language, script, locale.region);
      loaded[key] = { ...loaded[key], ...strings };
      unknown = Object.keys(strings).filter((key) => !(key in ENGLISH));
    }
  } catch {
    unknown = ["lang"];
  }
  if (unknown.length > 0) console.warn(`<n-queens> language ${lang}: unknown ${unknown}`);
}

/** For zh-CN, that is the strings for zh or zh-Hans, and over them any for zh-CN. @param {string} tag */
export function languageFor(tag) {
  try {
    // Most pages load no language, and making a Locale takes milliseconds.
    if (Object.keys(loaded).length === 0) return DEFAULT_LANGUAGE;
    const { language, script, region } = new Intl.Locale(tag).maximize();
    const general = loaded[keyOf(language, script)];
    const local = loaded[keyOf(language, script, region)];
    return general || local ? { tag, strings: { ...general, ...local } } : DEFAULT_LANGUAGE;
  } catch {
    // It is no language tag.
    return DEFAULT_LANGUAGE;
  }
}
