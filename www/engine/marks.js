/** Reads the `marks` attribute. */

import { say } from "../i18n/translator.js";
import { oneOf, places, wholeNumber } from "./validate.js";
import { refusal } from "./errors.js";

/** @import { Square } from "../../types/index.js" */

/**
 * A highlighted square, unless it is the start of an arrow `to` another, has a `label` or sends out `rays`.
 * @typedef {{ square: Square, to?: Square, label?: string, rays?: string, tone: (typeof TONES)[number] }} Annotation
 */

export const TONES = /** @type {const} */ (["accent", "conflict", "success"]);

/** In letters, as the pattern has it. */
export const LONGEST_LABEL = 40;
const MARK = /^([a-z]+[1-9]\d*)(?:-(?!\1\b)([a-z]+[1-9]\d*)|=(.{1,40}?)|(\*))?(?::([a-z]+))?$/iu;
/** Two for each square of the largest board. */
const MOST = 2048;

/** A label may hold a comma or a no-break space. @param {string} text */
export const wordsOf = (text) =>
  text.split(/,?[ \t\r\n]|,(?=[a-z]+\d|$)/i).filter((word) => word.trim());

/** Throws, naming the first bad one. @type {(text: string, n: number) => Annotation[]} */
export function readMarks(text, n) {
  const words = wordsOf(text);
  wholeNumber(say("markCount"), words.length, 0, MOST);
  return words.map((word) => {
    const [, first, second, label, rays, tone = TONES[0]] = MARK.exec(word) ?? [];
    if (!first) throw refusal(say("eachMark"), say("aMark"), word, "string");
    const name = `marks: "${word}"`;
    const [square, to] = [first, second].map((at) => places(name, at ?? "", n)[0]);
    const colour = oneOf(say("colourOf", { name: word }), tone.toLowerCase(), TONES);
    return { square, to, label, rays, tone: colour };
  });
}
