/**
 * What the parser says of a text, as phrases. Its catalogue is apart from the element's, so that
 * only what loads the parser carries it.
 */
import NOTATION from "../../lang/en/notation.json" with { type: "json" };
import { languageFor } from "../i18n/languages.js";
import { createTranslator } from "../i18n/translator.js";

/** @import { ReadAs, Refusal } from "built:reader" */
/** @import { Phrase } from "../i18n/translator.js" */

/** @typedef {keyof typeof NOTATION} Key */

/** @type {(key: Key, fields: Record<string, any>) => Phrase} */
const notationPhrase = (key, fields) => (reader) => {
  // The reader's own translator has the language, but not this catalogue.
  const t = createTranslator(languageFor(reader.tag), NOTATION);
  const formatName = (/** @type {string} */ name) =>
    t(/** @type {Key} */ (`notation.format.${name}`));
  const { n, rows, squares, format, other, marks } = fields;
  return t(key, {
    ...fields,
    board: () => t("board", { count: n }),
    rows: () => t("notation.rows", { count: rows }),
    squares: () => t("notation.squares", { count: squares }),
    format: () => formatName(format),
    other: () => formatName(other),
    marks: marks && new Intl.ListFormat(t.tag, { type: "disjunction" }).format(marks),
  });
};

/** Why a text was refused. @param {Refusal} refusal */
export const refusalPhrase = (refusal) => notationPhrase(`notation.${refusal.kind}`, refusal);

/** How a position was read. @param {ReadAs} how */
export const readingPhrase = (how) => notationPhrase(`notation.as.${how.kind}`, how);
