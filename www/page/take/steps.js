/** A range of steps of a puzzle, on a search of its own, so that the board stays put. */
import { figure } from "../../element/names.js";
import { Run } from "../../element/run.js";
import { decimal } from "../../element/settings.js";
import { stepOf } from "../../element/snapshot.js";
import { wholeNumber } from "../../engine/check.js";
import { nextTask, SLICE_MS } from "../../engine/slices.js";
import { requireForward } from "../ui.js";

/** @import { Settings } from "../../element/settings.js" */
/** @import { Puzzle } from "../../engine/handle.js" */

/**
 * @typedef {object} Order What to export.
 * @property {Puzzle} puzzle
 * @property {Settings} settings
 * @property {number} from
 * @property {number} to
 * @property {AbortSignal} signal
 * @property {(fraction: number | null) => void} report
 */

/**
 * @param {string} fromText
 * @param {string} toText
 * @param {string} kind
 * @param {number} limit
 */
export function readRange(fromText, toText, kind, limit) {
  const [from, to] = [fromText, toText].map((text, index) =>
    wholeNumber(`The ${index ? "last" : "first"} step`, decimal(text.trim()), 0),
  );
  requireForward(from, to);
  if (to - from > limit) {
    throw new RangeError(
      `A ${kind} holds at most ${figure(limit)} steps, not ${figure(to - from)}`,
    );
  }
  return { from, to };
}

/**
 * Yields each step of the range that exists, in slices.
 * @param {Order} order
 */
export async function* stepsOf({ puzzle, settings, from, to, signal, report }) {
  const run = new Run(puzzle);
  try {
    await run.travel(from, { signal, onProgress: () => report(null) });
    if (run.walker.step < from)
      throw new RangeError(`This search ends at step ${figure(run.walker.step)}`);
    let pauseAt = performance.now() + SLICE_MS;
    do {
      yield stepOf(run, settings.labels);
      if (performance.now() < pauseAt) continue;
      report((run.walker.step - from) / (to - from || 1));
      await nextTask();
      signal.throwIfAborted();
      pauseAt = performance.now() + SLICE_MS;
    } while (run.walker.step < to && run.walker.next());
  } finally {
    run.free();
  }
}
