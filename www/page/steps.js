/** Searches that the page runs out of sight, so that the board on screen stays where it is. */
import STEPS from "../../lang/en/steps.json" with { type: "json" };
import { decimal } from "../element/attributes.js";
import { readSetup } from "../engine/setup.js";
import { nextTask, yieldIfDue } from "../engine/slices.js";
import { openSource } from "../engine/sources/index.js";
import { wholeNumber } from "../engine/validate.js";
import { translatorFor } from "./text.js";

/** @import { Settings } from "../element/attributes.js" */

const t = translatorFor(STEPS);

const REPORT_EVERY_STEPS = 16;

/**
 * The search of a board that may be a diagram or a puzzle. A puzzle's `start` is the reader's
 * queens, which a local search must not take for its first board.
 * @type {(settings: Settings) => Settings}
 */
export const asSearch = (settings) =>
  settings.mode === "search" ? settings : { ...settings, mode: "search", start: "" };

/** The caller must free it. @param {Settings} settings */
export const sourceOf = (settings) => openSource(readSetup(settings));

/**
 * A range of steps that was typed into a dialog.
 * @type {(first: string, last?: string) => { from: number, to: number }}
 */
export function readRange(first, last) {
  const from = wholeNumber(t("steps.first"), decimal(first.trim()), 0);
  const to = last === undefined ? Infinity : wholeNumber(t("steps.last"), decimal(last.trim()), 0);
  if (to < from) throw new RangeError(t("steps.backward", { from, to }));
  return { from, to };
}

/** @param {number} lastStep */
export const pastTheEnd = (lastStep) => new RangeError(t("steps.pastTheEnd", { step: lastStep }));

/**
 * Yields the frame of each step of a range that exists, in slices.
 * @param {Settings} settings
 * @param {{ from: number, to: number }} range If the search ends sooner, `to` is set to its last step.
 * @param {import("./task.jsx").TaskContext} context
 */
export async function* framesOf(settings, range, { signal, report }) {
  const source = sourceOf(settings);
  try {
    for (const _ of source.seek(range.from)) {
      await nextTask();
      signal.throwIfAborted();
    }
    if (source.step < range.from) throw pastTheEnd(source.step);
    for (;;) {
      const startTime = performance.now();
      if (source.done) range.to = source.step;
      yield source.frame();
      if (source.step === range.to) return;
      if (source.step % REPORT_EVERY_STEPS === 0) {
        report(t("work.busy"), (source.step - range.from) / (range.to - range.from));
      }
      source.play(1, Infinity, false);
      await yieldIfDue(startTime);
      signal.throwIfAborted();
    }
  } finally {
    source.free();
  }
}
