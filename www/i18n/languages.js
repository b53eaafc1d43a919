/** The languages that have been loaded, and which of them a language tag asks for. */
import ENGLISH from "../../lang/en/element.json" with { type: "json" };

/**
 * One wording; or several, of which the first whose values are all known is used; or a wording for
 * each form of `{count}`. See docs/languages.md.
 * @typedef {string | string[] | Record<string, string>} Entry
 */
/** @typedef {Record<string, Entry>} Catalogue */
/** @typedef {{ tag: string, strings: Catalogue }} Language The tag decides numbers and plurals. */
/** @typedef {{ version: number, lang: string, strings: Catalogue, isBuiltIn?: boolean }} LanguageFile */

/** English needs no strings, since every translator has them. @type {Language} */
export const DEFAULT_LANGUAGE = { tag: "en", strings: {} };

/** By language and script, and by region too if the file names one. @type {Map<string, Language>} */
const loaded = new Map();

/** @type {(language: string, script?: string, region?: string) => string} */
const keyOf = (language, script = "", region = "") => `${language}-${script}-${region}`;

/** The element's keys have no dot, and it leaves all others to the page. @param {string} key */
const isUnknown = (key) => !key.includes(".") && !(key in ENGLISH);

/**
 * A later file overrides an earlier one for the same language. The page loads its built-in strings
 * late, though, and those must not override a teacher's own.
 * @param {LanguageFile} file
 */
export function addLanguage({ version, lang, strings, isBuiltIn }) {
  let unknown = [`version ${version}`];
  try {
    if (version === 1) {
      const locale = new Intl.Locale(lang);
      const { language, script } = locale.maximize();
      const key = keyOf(language, script, locale.region);
      const earlier = loaded.get(key)?.strings;
      const merged = isBuiltIn ? { ...strings, ...earlier } : { ...earlier, ...strings };
      loaded.set(key, { tag: lang, strings: merged });
      unknown = Object.keys(strings).filter(isUnknown);
    }
  } catch {
    unknown = ["lang"];
  }
  if (unknown.length > 0) console.warn(`<n-queens> language ${lang}: unknown ${unknown}`);
}

export const loadedTags = () => [...loaded.values()].map(({ tag }) => tag);

/** For zh-CN, that is the strings for zh or zh-Hans, and over them any for zh-CN. @param {string} tag */
export function languageFor(tag) {
  try {
    // Most pages load no language, and making a Locale takes milliseconds.
    if (loaded.size === 0) return DEFAULT_LANGUAGE;
    const { language, script, region } = new Intl.Locale(tag).maximize();
    const general = loaded.get(keyOf(language, script));
    const local = loaded.get(keyOf(language, script, region));
    if (!general && !local) return DEFAULT_LANGUAGE;
    return { tag, strings: { ...general?.strings, ...local?.strings } };
  } catch {
    // It is no language tag.
    return DEFAULT_LANGUAGE;
  }
}
