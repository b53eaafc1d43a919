/** Which of the squares that arc consistency has removed are on show, and which one is being explained. */
import { sameSquare } from "../engine/squares.js";

/** @import { Square } from "../../types/index.js" */

/**
 * @typedef {object} Removal
 * @property {Square} square
 * @property {number} line
 * @property {number} place
 * @property {number} empties The line that a queen on the square would leave with nothing.
 * @property {Square[]} victims All that is left in that line.
 * @property {boolean} isNew Whether this step removed it.
 */

/**
 * @typedef {object} Removals
 * @property {Removal[]} shown
 * @property {Removal[]} later Those of this step that the reader has not come to yet.
 * @property {number} newCount How many this step made.
 * @property {number} position How many of those the reader has gone through; 0 while all are shown.
 * @property {Removal} [explained]
 */

/** The numbers of a mask's set bits, below `n`. @type {(mask: number, n: number) => number[]} */
export const bitsOf = (mask, n) => [...Array(n).keys()].filter((bit) => (mask >>> bit) & 1);

/**
 * @param {import("../engine/sources/source.js").Frame} frame
 * @param {import("../i18n/names.js").Names} names
 * @param {number} [upTo] The `removal` attribute.
 * @param {Square | null} [pointedSquare]
 * @returns {Removals}
 */
export function removalsOf({ n, lookahead }, names, upTo = 0, pointedSquare = null) {
  const { removals = [], fresh: newCount = 0 } = lookahead ?? {};
  const oldCount = removals.length - newCount;
  const position = Math.min(upTo, newCount);
  const all = removals.map(({ line, place, empties, victims }, index) => ({
    square: names.at(line, place),
    line,
    place,
    empties,
    victims: bitsOf(victims, n).map((victim) => names.at(empties, victim)),
    isNew: index >= oldCount,
  }));
  const shown = position > 0 ? all.slice(0, oldCount + position) : all;
  const pointed = pointedSquare && shown.find(({ square }) => sameSquare(square, pointedSquare));
  const explained = pointed || (position > 0 ? shown.at(-1) : undefined);
  return { shown, later: all.slice(shown.length), newCount, position, explained };
}
