/** Puts the comments and the printed words of a starter or an exercise in the page's language. */
import { hasSentence, translate } from "./strings.js";

/** Such as `<comment.undo.aim>`. */
const KEY = /<((?:comment|printed)\.[\w.]+)>/g;

/** A line break, a quote or a backslash could end a comment or a string, or prolong it. @param {string} words */
const inert = (words) => words.replace(/[\s\\]/g, " ").replaceAll('"', "'");

/**
 * The program has the same lines in every language, so a verdict's line numbers hold in all of them.
 * @type {(template: string, values?: import("./strings.js").Values) => string}
 */
export const wordedCode = (template, values) =>
  template.replace(KEY, (match, key) => (hasSentence(key) ? inert(translate(key, values)) : match));
