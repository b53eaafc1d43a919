/** The page's own words and numbers, which are in English. */
import { english } from "../i18n/translator.js";

export const t = english;

/** "an 8×8 board" */
export const aBoard = (/** @type {number} */ n) => t("board", { count: n });

/** "1 way", "2 ways" @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${t.number(count)} ${noun}${count === 1 ? "" : "s"}`;
