/** The page's words and numbers, in the language that it shows now. */
import PAGE from "../../lang/en/page.json" with { type: "json" };
import { DEFAULT_LANGUAGE } from "../i18n/languages.js";
import { createTranslator } from "../i18n/translator.js";

/** @import { Catalogue } from "../i18n/languages.js" */

/** Every translator of the page reads this one object, and language/load.js changes it. */
export const pageLanguage = { ...DEFAULT_LANGUAGE };

/**
 * A translator for a view or a dialog. It knows the keys of the element and of page.json too.
 * @template {Catalogue} C
 * @param {C} english Its own catalogue, from lang/en.
 */
export const translatorFor = (english) => createTranslator(pageLanguage, { ...PAGE, ...english });

/** Call it where the text is drawn, and not when a module loads, since the language can change. */
export const t = translatorFor({});

/** @typedef {Parameters<typeof t>[0]} Key */
