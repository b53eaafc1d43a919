/** What numbers are called. */

/** @import { Square } from "../../types/index.js" */

const FULL = new Intl.NumberFormat("en");
const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** 17,868 */
export const figure = (/** @type {number} */ value) => FULL.format(value);

/**
 * In full below `limit`, then as 17.9K.
 * @param {number} value
 * @param {number} [limit]
 */
export const brief = (value, limit = 1000) => (value < limit ? FULL : COMPACT).format(value);

/**
 * "1 solution", "92 solutions"
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

export const capital = (/** @type {string} */ text) => text[0].toUpperCase() + text.slice(1);

/** "an 8×8 board" */
export const aBoard = (/** @type {number} */ n) =>
  `${[8, 11, 18].includes(n) ? "an" : "a"} ${n}×${n} board`;

/** @type {(a: Square | null | undefined, b: Square | null | undefined) => boolean} */
export const sameSquare = (a, b) => !!a && !!b && a.row === b.row && a.col === b.col;
