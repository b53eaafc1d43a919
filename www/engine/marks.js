/** Reads the `marks` attribute: an author's highlights, arrows, labels and lines of attack. */
import { readChess } from "built:solver";
import { phrase } from "../i18n/translator.js";
import { invalidValue } from "./errors.js";
import { inSolver } from "./solver.js";
import * as validate from "./validate.js";

/** @import { Square } from "../../types/index.js" */

/**
 * With none of `to`, `label` and `rays`, it is a highlight.
 * @typedef {object} Mark
 * @property {Square} square
 * @property {Square} [to] The end of an arrow.
 * @property {string} [label]
 * @property {boolean} [rays] Whether it shows the lines along which a queen there attacks.
 * @property {(typeof TONES)[number]} tone
 */

export const TONES = /** @type {const} */ (["accent", "conflict", "success"]);

/** In letters. */
export const LONGEST_LABEL = 40;
/** Two for each square of the largest board. */
const MAX_MARKS = 2048;

const SQUARE = String.raw`[a-z]+[1-9]\d*`;
const ARROW = String.raw`-(?!\k<from>\b)(?<to>${SQUARE})`;
const LABEL = `=(?<label>.{1,${LONGEST_LABEL}}?)`;
const RAYS = "(?<rays>[*])";
const MARK = new RegExp(
  `^(?<from>${SQUARE})(?:${ARROW}|${LABEL}|${RAYS})?(?::(?<tone>[a-z]+))?$`,
  "iu",
);

/** One word for each mark. A label may hold a comma or a no-break space. @param {string} text */
export const splitMarks = (text) =>
  text.split(/,?[ \t\r\n]|,(?=[a-z]+\d|$)/i).filter((word) => word.trim());

/** @type {(word: string, n: number) => Mark} */
function readMark(word, n) {
  const { from, to, label, rays, tone = TONES[0] } = MARK.exec(word)?.groups ?? {};
  if (!from) throw invalidValue(phrase("eachMark"), phrase("aMark"), word, "string");
  const read = (/** @type {string} */ name) =>
    inSolver(() => readChess(n, name), `marks: "${word}"`).pins[0];
  return {
    square: read(from),
    to: to ? read(to) : undefined,
    label,
    rays: !!rays,
    tone: validate.oneOf(phrase("colourOf", { name: word }), tone.toLowerCase(), TONES),
  };
}

/** Throws, naming the first bad one. @type {(text: string, n: number) => Mark[]} */
export function readMarks(text, n) {
  const words = splitMarks(text);
  validate.wholeNumber(phrase("markCount"), words.length, 0, MAX_MARKS);
  return words.map((word) => readMark(word, n));
}
