/** One plain account of each step. */
import { sentence as account } from "../text/sentences.js";
import { counted, figure } from "./names.js";

/** @import { Step } from "./snapshot.js" */

/** @param {Step} step */
export const sentence = (step) => account(step, step.names);

export const BLUR_SENTENCE =
  "Too fast to follow step by step. The stronger a square's colour, the longer a queen stays on it.";

/**
 * What a screen reader hears every few seconds during play.
 * @param {Step} step
 */
export const summary = ({ step, n, queens, stats }) =>
  `Step ${figure(step)}: ${queens.length} of ${n} queens stand, ` +
  `${counted(stats.solutions, "solution")} so far.`;
