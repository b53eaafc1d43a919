/** Which language a reader gets, on the page and in the essay. */
import { capital } from "./translator.js";

const STORAGE_KEY = "nqueens-language";

/** What the reader chose on this device, if anything. @returns {string | undefined} */
export function storedChoice() {
  try {
    const { version, lang } = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}");
    return version === 1 ? lang : undefined;
  } catch {
    // Storage is switched off, or what it holds is no choice.
    return undefined;
  }
}

/** @param {string} lang */
export function storeChoice(lang) {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ version: 1, lang }));
  } catch {
    // Storage is switched off: the choice lasts until a reload.
  }
}

/** The tag in its usual spelling, as `pt_br` is `pt-BR`. Undefined for what is no tag. @param {unknown} text */
export function readTag(text) {
  try {
    return new Intl.Locale(`${text ?? ""}`.trim().replaceAll("_", "-")).baseName;
  } catch {
    return undefined;
  }
}

/** A language's name in that language. @param {string} tag */
export const languageName = (tag) =>
  capital(new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag);

/** Whether a translation suits a reader: `zh` suits `zh-SG`, but not `zh-TW`. @type {(offered: string, wanted: string) => boolean} */
export function suits(offered, wanted) {
  const own = new Intl.Locale(offered);
  const { language, script, region } = new Intl.Locale(wanted).maximize();
  const isForRegion = !own.region || own.region === region;
  return own.language === language && own.maximize().script === script && isForRegion;
}

/**
 * The first wish that can be met, or else English. It keeps its region, which decides how numbers look.
 * @param {unknown[]} wishes Tags, the strongest wish first.
 * @param {string[]} offered The tags of the translations.
 * @param {readonly string[]} [browsers] The browser's languages, which come after the wishes.
 */
export function chooseTag(wishes, offered, browsers = navigator.languages) {
  for (const wish of [...wishes, ...browsers]) {
    const tag = readTag(wish);
    if (tag?.split("-")[0] === "en") return "en";
    if (tag && offered.some((each) => suits(each, tag))) return tag;
  }
  return "en";
}
