/** Which of propagation's removals are on show, and which one is being explained. */
import { same } from "./shapes.js";

/** @import { Square } from "../../types/index.js" */
/** @import { Frame } from "../engine/sources/source.js" */
/** @import { Names } from "../i18n/names.js" */

/** The numbers of a mask's bits. @type {(mask: number, n: number) => number[]} */
export const membersOf = (mask, n) => [...Array(n).keys()].filter((at) => (mask >>> at) & 1);

/**
 * `walked` is how many of this step's removals have been gone through, or 0 to show them all.
 * @param {Frame} frame
 * @param {Names} names
 * @param {number} [walked]
 * @param {Square | null} [pointed]
 */
export function removalsOf({ n, outlook }, names, walked = 0, pointed = null) {
  const { removals = [], fresh = 0 } = outlook ?? {};
  const [older, at] = [removals.length - fresh, Math.min(walked, fresh)];
  const all = removals.map(({ line, place, empties, victims }, index) => ({
    ...{ line, place, empties, square: names.at(line, place), fresh: index >= older },
    victims: membersOf(victims, n).map((place) => names.at(empties, place)),
  }));
  const shown = at ? all.slice(0, older + at) : all;
  const under = pointed && shown.find(({ square }) => same(pointed)(square));
  return {
    shown,
    waiting: all.slice(shown.length),
    at,
    fresh,
    focus: under || (at ? shown.at(-1) : undefined),
  };
}

/** @typedef {ReturnType<typeof removalsOf>} Removals */
