/** The language of what is shared. */
import { storedChoice, suits } from "../../i18n/choice.js";
import { languageScript } from "../../i18n/folder.js";
import { capital } from "../../i18n/translator.js";
import { offeredTags } from "../language/load.js";
import { state } from "../state.js";
import { pageLanguage } from "../text.js";

/** With it, a script is read as UTF-8 whatever its page's encoding. */
const BYTE_ORDER_MARK = "\ufeff";

/** The tag of the translation on screen, as `es` is for a reader of `es-MX`. */
const translationTag = () => offeredTags().find((tag) => suits(tag, pageLanguage.tag)) ?? "en";

/** The language on screen, by its own name. */
export function languageName() {
  const tag = translationTag();
  return capital(new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag);
}

/** English that nobody asked for is only what the page falls back on, so a link needn't insist on it. */
export const isLanguageWanted = () =>
  pageLanguage.tag !== "en" || [state.lang, storedChoice()].includes("en");

/** The name of the file that gives the element the language on screen. English needs none. */
export const languageFileName = () =>
  pageLanguage.tag === "en" ? undefined : `${translationTag()}.js`;

export function languageFileText() {
  // The element's keys are those without a dot.
  const entries = Object.entries(pageLanguage.strings).filter(([key]) => !key.includes("."));
  return BYTE_ORDER_MARK + languageScript(translationTag(), Object.fromEntries(entries));
}
