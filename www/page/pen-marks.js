/** Edits the text of a `marks` attribute, whose form engine/marks.js describes. */
import { LONGEST_LABEL, splitMarks } from "../engine/marks.js";

/** A mark without its tone and its label's text. A board has one of each. @param {string} mark */
const identityOf = (mark) => mark.replace(/(=).*|:.*/, "$1").toLowerCase();

/** Removes a mark, whatever its tone and its text. @type {(marks: string, mark: string) => string} */
export const withoutMark = (marks, mark) =>
  splitMarks(marks)
    .filter((each) => identityOf(each) !== identityOf(mark))
    .join(" ");

/** @type {(marks: string, mark: string) => string} */
export const withMark = (marks, mark) => `${withoutMark(marks, mark)} ${mark}`.trimStart();

/** Adds a mark, or erases it if the very same is there. @type {typeof withMark} */
export const toggleMark = (marks, mark) =>
  splitMarks(marks).includes(mark) ? withoutMark(marks, mark) : withMark(marks, mark);

/** @type {(mark: string, tone: string) => string} */
export function withTone(mark, tone) {
  // The default tone is left out, unless a label's own colon would then be read as starting one.
  return tone === "accent" && !mark.includes(":") ? mark : `${mark}:${tone}`;
}

/** Text as a label can hold it: with no plain space, and no comma that would end the mark. @param {string} text */
export function toLabel(text) {
  const unbroken = text
    .trim()
    .replace(/\s/g, "\u00a0")
    .replace(/,(?=[a-z]|$)/gi, ",\u00a0");
  return [...unbroken].slice(0, LONGEST_LABEL).join("");
}
