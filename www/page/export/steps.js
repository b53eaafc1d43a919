/** A range of steps of a board, on a search of its own, so that the board stays put. */
import { decimal } from "../../element/attributes.js";
import { wholeNumber } from "../../engine/validate.js";
import { puzzleOf } from "../../engine/setup.js";
import { breathe, nextTask } from "../../engine/slices.js";
import { sourceFor } from "../../engine/sources/index.js";
import { figure } from "../../i18n/translator.js";

/** @import { Settings } from "../../element/attributes.js" */

/** @param {Settings} settings */
export const sourceOf = (settings) => sourceFor(puzzleOf(settings));

/**
 * A range of steps that was typed into a dialog.
 * @type {(first: string, last?: string) => [number, number]}
 */
export function readRange(first, last) {
  const from = wholeNumber("The first step", decimal(first.trim()), 0);
  const to = last === undefined ? Infinity : wholeNumber("The last step", decimal(last.trim()), 0);
  if (to < from) throw new RangeError(`The range ends at step ${to}, before it starts at ${from}`);
  return [from, to];
}

/** @param {number} end */
export const pastTheEnd = (end) => new RangeError(`This search ends at step ${figure(end)}`);

/**
 * Yields the frame of each step of the range that exists, in slices.
 * @param {Settings} settings
 * @param {{ from: number, to: number }} range Its end is brought in to the search's.
 * @param {import("../work.jsx").Tools} tools
 */
export async function* framesOf(settings, range, { signal, report }) {
  const source = sourceOf(settings);
  try {
    for (const _ of source.seek(range.from)) await nextTask().then(() => signal.throwIfAborted());
    if (source.step < range.from) throw pastTheEnd(source.step);
    for (let began = performance.now(); ; began = performance.now()) {
      if (source.done) range.to = source.step;
      yield source.frame();
      if (source.step === range.to) return;
      if (source.step % 16 === 0)
        report("Working…", (source.step - range.from) / (range.to - range.from));
      source.play(1, Infinity, false);
      await breathe(began);
      signal.throwIfAborted();
    }
  } finally {
    source.free();
  }
}
