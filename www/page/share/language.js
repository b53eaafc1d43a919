/** The language of what is shared. */
import { storedChoice, suits } from "../../i18n/choice.js";
import { BYTE_ORDER_MARK, languageScript } from "../../i18n/folder.js";
import { offeredTags } from "../language/load.js";
import { state } from "../state.js";
import { pageLanguage } from "../text.js";

/** The tag of the translation on screen, as `es` is for a reader of `es-MX`. */
export const translationTag = () =>
  offeredTags().find((tag) => suits(tag, pageLanguage.tag)) ?? "en";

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
