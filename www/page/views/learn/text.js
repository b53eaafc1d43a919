/** Learn's words, in the page's language. */
import LEARN from "../../../../lang/en/learn.json" with { type: "json" };
import { createError } from "../../../engine/errors.js";
import { translatorFor } from "../../text.js";

/** @typedef {Parameters<typeof t>[0]} Key */
/** @typedef {import("../../../i18n/translator.js").Values} Values */

export const t = translatorFor(LEARN);

/** Text that is worded only when it is shown. @type {(key: Key, values?: Values) => () => string} */
export const phrase = (key, values) => () => t(key, values);

/** @type {(key: Key, values?: Values) => Error} */
export const lessonError = (key, values) => createError(RangeError, phrase(key, values));
