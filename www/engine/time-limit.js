/**
 * The rule for every long count: give an estimate at once, time the count's start, and go on
 * unasked only if it will soon end.
 */
import { linkedController } from "./slices.js";

/** @import { CountOptions, Estimate, EstimateOptions } from "../../types/index.js" */

/**
 * @typedef {object} Status
 * @property {number} [fraction]
 * @property {number} [seconds] The time left, where that can be told. If it is slow, its whole time.
 * @property {boolean} [isSlow] Whether it has been stopped, as it would take too long.
 * @property {boolean} [isTooLarge] Whether it can't be had at all.
 * @property {Estimate} [estimate]
 */

/** Nobody is asked about a count of under this many seconds. */
export const TIME_LIMIT = 60;
/** The pace is timed for at least this long. */
const TIMING_MS = 1000;
/** A count that shows no pace in this time is slow. */
const LONGEST_TIMING_MS = 6000;
/** A count that lasts this long gets an estimate, small enough not to upset the timing. */
const ESTIMATE_AFTER_MS = 400;
const QUICK_ESTIMATE = { samples: 40_000, workers: 0 };

/** Returns a function that is told of progress, and gives the whole time in seconds once it can. */
function forecaster() {
  /** Timing from the first progress leaves the workers' start out. @type {{ time: number, fraction: number } | undefined} */
  let first;
  return (/** @type {number} */ fraction) => {
    if (fraction > 0) first ??= { time: performance.now(), fraction };
    if (!first || fraction <= first.fraction) return undefined;
    const elapsed = performance.now() - first.time;
    // Units are done in a scattered order, so any fraction of them is a fair sample.
    return elapsed > TIMING_MS ? elapsed / 1000 / (fraction - first.fraction) : undefined;
  };
}

/**
 * The result of `work`, or undefined if it is too large or would take over `limit` seconds.
 * @template T
 * @param {(options: Pick<CountOptions, "signal" | "onProgress">) => Promise<T>} work
 * @param {{ estimate: (options: EstimateOptions) => Promise<Estimate>, signal: AbortSignal,
 *   limit: number, report: (status: Status) => void }} options
 */
export async function unlessSlow(work, { estimate, signal, limit, report }) {
  const attempt = linkedController(signal);
  const forecast = forecaster();
  /** @type {number | undefined} */
  let wholeTime;
  /** @type {Status} */
  let status = {};

  /** @param {Status} news */
  function update(news) {
    status = { ...status, ...news };
    report(status);
  }
  /** @param {AbortSignal} signal */
  async function estimateQuickly(signal) {
    update({ estimate: await estimate({ signal, ...QUICK_ESTIMATE }) });
  }
  /** @type {CountOptions["onProgress"]} */
  const onProgress = ({ fraction }) => {
    const seconds = forecast(fraction);
    // Only the first forecast decides, so a count that was let go on isn't stopped later.
    if (seconds && !wholeTime && seconds > limit) attempt.abort();
    wholeTime = seconds ?? wholeTime;
    update({ fraction, seconds: wholeTime && wholeTime * (1 - fraction) });
  };

  const timers = [
    setTimeout(() => estimateQuickly(attempt.signal).catch(() => {}), ESTIMATE_AFTER_MS),
    setTimeout(() => {
      if (!wholeTime && limit < Infinity) attempt.abort();
    }, LONGEST_TIMING_MS),
  ];
  try {
    update({});
    return await work({ signal: attempt.signal, onProgress }).finally(() => {
      timers.forEach(clearTimeout);
    });
  } catch (/** @type {any} */ error) {
    const wasStoppedAsSlow = attempt.signal.aborted && !signal.aborted;
    if (error.cause?.kind === "tooLarge") {
      await estimate({
        signal,
        onProgress: ({ fraction, ...soFar }) =>
          update({ isTooLarge: true, fraction, estimate: soFar }),
      });
    } else if (!wasStoppedAsSlow) throw error;
    else if (!status.estimate) await estimateQuickly(signal);
    update({ isSlow: true, seconds: wholeTime });
    return undefined;
  } finally {
    attempt.abort();
  }
}
