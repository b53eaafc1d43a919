/** A class's table as a CSV file for a spreadsheet. */
import { translate } from "../view/strings.js";
import { languageOf, verdictTitleOf } from "./rows.js";

/** @import { MarkedRow } from "./rows.js" */

/** Without it, Excel reads the file in the system's code page. */
const BYTE_ORDER_MARK = "\ufeff";
const COLUMNS = ["student", "file", "language", "verdict", "sentence", "group", "kind"];

const FORMULA = /^[\s=+\-@＝＋－＠]/;
const TRUTH_OR_ERROR = /^(true|false|#.*)$/i;
/** The letters that a date, a time or a number such as 1e5 may have. */
const WORDS_IN_VALUES = /(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*|[ap]m|e/gi;

/** Whether a spreadsheet would run it, or turn it into a value, even between quotes. @param {string} text */
function wouldChange(text) {
  const isNumberOrDate = /\d/.test(text) && !/\p{L}/u.test(text.replace(WORDS_IN_VALUES, ""));
  return isNumberOrDate || FORMULA.test(text) || TRUTH_OR_ERROR.test(text);
}

/** @param {string} text */
function cell(text) {
  const kept = wouldChange(text) ? `'${text}` : text;
  return `"${kept.replaceAll('"', '""')}"`;
}

/** @param {MarkedRow} marked */
const cellsOf = (marked) => [
  marked.row.student ?? "",
  marked.row.file.path,
  languageOf(marked),
  verdictTitleOf(marked),
  marked.outcome?.sentence().replaceAll("`", "") ?? "",
  marked.outcome ? translate(`class.group.${marked.outcome.group}`, { count: 1 }) : "",
  marked.outcome?.kind ?? "",
];

/** `locale` is the browser's unless it is given. @type {(rows: MarkedRow[], locale?: string) => string} */
export function csvOf(rows, locale) {
  // Where a comma marks decimals, Excel expects semicolons between cells.
  const separator = (0.5).toLocaleString(locale).includes(",") ? ";" : ",";
  const headings = COLUMNS.map((column) => translate(`class.column.${column}`));
  const lines = [headings, ...rows.map(cellsOf)].map((cells) => cells.map(cell).join(separator));
  return `${BYTE_ORDER_MARK}${lines.join("\r\n")}\r\n`;
}
