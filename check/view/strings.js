/** Check's sentences, in the page's language. Text in backticks is shown as code. */
import CLASS from "../../lang/en/check/class.json" with { type: "json" };
import CODE from "../../lang/en/check/code.json" with { type: "json" };
import COURSE from "../../lang/en/check/course.json" with { type: "json" };
import DIAGNOSTICS from "../../lang/en/check/diagnostics.json" with { type: "json" };
import ERRORS from "../../lang/en/check/errors.json" with { type: "json" };
import HINTS from "../../lang/en/check/hints.json" with { type: "json" };
import HOMEWORK from "../../lang/en/check/homework.json" with { type: "json" };
import LOG from "../../lang/en/check/log.json" with { type: "json" };
import VERDICTS from "../../lang/en/check/verdicts.json" with { type: "json" };
import VIEW from "../../lang/en/check/view.json" with { type: "json" };
import { createError } from "../../www/engine/errors.js";
import { translatorFor } from "../../www/page/text.js";

/**
 * A function gives words of Check's own, whose backticks are kept.
 * @typedef {Record<string, string | number | null | undefined | (() => string)>} Values
 */

/** Most keys are made from what the judge reports, so they are no type. @type {import("../../www/i18n/languages.js").Catalogue} */
const ENGLISH = {
  ...VERDICTS,
  ...DIAGNOSTICS,
  ...LOG,
  ...VIEW,
  ...CLASS,
  ...HOMEWORK,
  ...COURSE,
  ...HINTS,
  ...ERRORS,
  ...CODE,
};
const t = translatorFor(ENGLISH);

export const hasSentence = t.has;
export const formatList = t.list;

/** @type {(key: string, values?: Values) => string} */
export function translate(key, values = {}) {
  // A backtick in a program's own words would end the code around them. No words at all show as "?".
  const entries = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "string" ? value.replaceAll("`", "'") || undefined : value,
  ]);
  return t(key, Object.fromEntries(entries));
}

/** An error whose message follows the page's language. @type {(Kind: ErrorConstructor, key: string, values?: Values) => Error} */
export const wordedError = (Kind, key, values) => createError(Kind, () => translate(key, values));

/** "5 Mar, 14:30". The English is British. @param {number} [time] */
export const formatTime = (time) =>
  new Intl.DateTimeFormat(t.tag === "en" ? "en-GB" : t.tag, {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "numeric",
  }).format(time);
