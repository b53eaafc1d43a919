/** Exact counts, and estimates. */
import { say } from "../i18n/translator.js";
import * as check from "./validate.js";
import { refusal } from "./errors.js";
import { perform } from "./job.js";
import { init } from "./wasm.js";

/** @import * as Public from "../../types/index.js" */
/** @import { Board } from "./setup.js" */
/** @import { Manner } from "./job.js" */

/** More than any run gets through: the clock ends it. */
const ENDLESS = 2 ** 37;
/** Fewer samples than this give no interval to trust, so the clock and the reports wait for them. */
const FEWEST = 2 ** 14;

/**
 * Checks the options that all have, and gives the board once the solver has loaded.
 * @type {(n: number, options: Omit<Public.CountOptions, "onProgress">) => Promise<Board>}
 */
async function boardOf(n, { pins, blocked, workers }) {
  if (workers !== undefined) check.wholeNumber("workers", workers, 0);
  // The caller may change its arrays while this waits.
  const given = { pins: check.copyOf(pins), blocked: check.copyOf(blocked) };
  await init();
  return check.board(n, given);
}

/** @type {(options: Public.CountOptions) => Manner} */
const counting = ({ workers, signal, onProgress }) => ({
  workers,
  signal,
  hear: (fraction, answer) => void onProgress?.({ fraction, found: answer()[0] }),
});

/** @type {typeof Public.count} */
export async function count(n, options = {}) {
  // Worded only on failure: the first number that is formatted costs as much as a small count.
  const range = () => say("countable", { limit: check.MAX_OPEN_LINES, max: check.MAX_SIZE });
  check.wholeNumber("n", n, 1, check.MAX_SIZE, range);
  const { method = "fast" } = check.longOptions(options);
  check.oneOf("method", method, ["fast", "plain"]);
  const manner = counting(options);
  const [total, unique = null] = await perform(await boardOf(n, options), { method }, manner);
  return { total, unique };
}

/**
 * For each square in row order, the number of solutions with a new queen there.
 * @param {Board} board
 * @param {Public.CountOptions} options
 */
export async function countBySquares(board, options) {
  const [total, ...squares] = await perform(board, { method: "squares" }, counting(options));
  return { total, squares };
}

/** @type {typeof Public.estimate} */
export async function estimate(n, options = {}) {
  check.size(n);
  const { samples, workers, signal, onProgress } = check.longOptions(options);
  const { seconds = samples ? Infinity : 2, seed = Math.floor(Math.random() * 2 ** 53) } = options;
  if (samples !== undefined) check.wholeNumber("samples", samples, 1, ENDLESS);
  if (typeof seconds !== "number" || !(seconds > 0))
    throw refusal("seconds", say("aboveZero"), seconds, "number");
  check.wholeNumber("seed", seed, 0);
  const [board, start] = [await boardOf(n, options), performance.now()];
  /** @type {(answer: number[]) => Public.Estimate} */
  const named = ([total, low, high]) => ({ total, low, high });
  /** @type {Manner["hear"]} */
  function hear(done, answer) {
    const time = samples ? 0 : (performance.now() - start) / 1000 / seconds;
    if (done < 1 && !samples && done * ENDLESS < FEWEST) return false;
    if (done < 1 && time >= 1) return true;
    return void onProgress?.({ fraction: done < 1 ? Math.max(done, time) : 1, ...named(answer()) });
  }
  const question = { method: "estimate", samples: samples ?? ENDLESS, seed };
  return named(await perform(board, question, { workers, signal, hear }));
}

/** `estimate` for one board. @param {{ n: number, pins?: Public.Pins, blocked?: Public.Pins }} board */
export const estimator =
  ({ n, pins, blocked }) =>
  (/** @type {Public.EstimateOptions} */ options) =>
    estimate(n, { ...options, pins, blocked });
