/** Exact counts, and estimates. */
import { phrase } from "../i18n/translator.js";
import { copySquares, readBoard } from "./board.js";
import { invalidValue } from "./errors.js";
import { loadSolver } from "./solver.js";
import * as validate from "./validate.js";

/** @import * as Public from "../../types/index.js" */
/** @import { Board } from "./board.js" */

/** More samples than any run gets through, so the clock ends it. */
const MAX_SAMPLES = 2 ** 37;
/** Fewer samples give no interval to trust, so the clock and the reports wait for this many. */
const MIN_SAMPLES = 2 ** 14;

const COUNTABLE_SIZES = phrase("countable", {
  limit: validate.MAX_OPEN_LINES,
  max: validate.MAX_SIZE,
});

/** Loads all that a count needs. Whoever times a count calls this first. */
export async function loadCounter() {
  const [counter] = await Promise.all([import("./counter.js"), loadSolver()]);
  await counter.loadModule();
  return counter;
}

/** @type {typeof import("./counter.js").runCounter} */
async function runCounter(job) {
  const counter = await loadCounter();
  return counter.runCounter(job);
}

/**
 * Validates the options that all have, and gives the board once the counter has loaded.
 * @type {(n: number, options: Omit<Public.CountOptions, "onProgress">) => Promise<Board>}
 */
async function prepareBoard(n, { pins, blocked, workers }) {
  if (workers !== undefined) validate.wholeNumber("workers", workers, 0);
  const given = { pins: copySquares(pins), blocked: copySquares(blocked) };
  await loadCounter();
  return readBoard(n, given);
}

/** @type {typeof Public.count} */
export async function count(n, options = {}) {
  validate.wholeNumber("n", n, 1, validate.MAX_SIZE, COUNTABLE_SIZES);
  const { method = "fast", workers, signal, onProgress } = validate.taskOptions(options);
  return runCounter({
    question: { kind: validate.oneOf("method", method, /** @type {const} */ (["fast", "plain"])) },
    board: await prepareBoard(n, options),
    read: (counter, sums) => counter.count(sums),
    onProgress: (fraction, soFar) => onProgress?.({ fraction, found: soFar().total }),
    workers,
    signal,
  });
}

/**
 * For each square in row order, the number of solutions with a new queen there.
 * @type {(board: Board, options: Public.CountOptions) => Promise<import("built:counter").CountBySquares>}
 */
export const countBySquares = ({ n, pins, blocked }, { signal, onProgress }) =>
  runCounter({
    question: { kind: "squares" },
    board: { n, pins, blocked },
    read: (counter, sums) => counter.countBySquares(sums),
    onProgress: (fraction, soFar) => onProgress?.({ fraction, found: soFar().total }),
    signal,
  });

/** @type {typeof Public.estimate} */
export async function estimate(n, options = {}) {
  validate.size(n);
  const { samples, workers, signal, onProgress } = validate.taskOptions(options);
  const { seconds = 2, seed = Math.floor(Math.random() * 2 ** 53) } = options;
  if (samples !== undefined) validate.wholeNumber("samples", samples, 1, MAX_SAMPLES);
  if (typeof seconds !== "number" || !(seconds > 0)) {
    throw invalidValue("seconds", phrase("aboveZero"), seconds, "number");
  }
  validate.wholeNumber("seed", seed, 0);
  const board = await prepareBoard(n, options);

  // A given number of samples is always taken in full, so that a seed repeats its result.
  const isTimed = samples === undefined;
  const startTime = performance.now();
  const timeUsed = () => (isTimed ? (performance.now() - startTime) / 1000 / seconds : 0);
  const isTooEarly = (/** @type {number} */ done) => isTimed && done * MAX_SAMPLES < MIN_SAMPLES;
  return runCounter({
    question: { kind: "estimate", samples: samples ?? MAX_SAMPLES, seed },
    board,
    read: (counter, sums) => counter.estimate(sums),
    isEnough: (done) => !isTooEarly(done) && timeUsed() >= 1,
    onProgress(done, soFar) {
      const fraction = Math.min(1, Math.max(done, timeUsed()));
      if (!isTooEarly(done)) onProgress?.({ fraction, ...soFar() });
    },
    workers,
    signal,
  });
}

/** `estimate` for one board. @param {{ n: number, pins?: Public.Pins, blocked?: Public.Pins }} board */
export const estimator =
  ({ n, pins, blocked }) =>
  (/** @type {Public.EstimateOptions} */ options) =>
    estimate(n, { ...options, pins, blocked });
