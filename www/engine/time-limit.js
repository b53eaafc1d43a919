/**
 * The rule for every long count: give an estimate at once, time the count's start, and go on
 * unasked only if it will soon end.
 */
import { linkedTo } from "./slices.js";

/** @import { CountOptions, Estimate, EstimateOptions } from "../../types/index.js" */

/**
 * `seconds` is the time left, where that can honestly be told. A count that is `slow` has been
 * stopped, and then that is its whole time. One that is `refused` as too large can't be had at all.
 * @typedef {{ fraction?: number, seconds?: number, slow?: boolean, refused?: boolean, about?: Estimate }} Status
 */

/** Nobody is asked about a count of under this many seconds. */
export const PATIENCE = 60;
/** The pace is timed for at least TRIAL_MS. A count that shows none in LONGEST_TRIAL_MS is slow. */
const [TRIAL_MS, LONGEST_TRIAL_MS] = [1000, 6000];
/** A count that outlasts GLANCE_MS gets an estimate, small enough not to upset the timing. */
const [GLANCE_MS, GLANCE] = [400, { samples: 40_000, workers: 0 }];

/**
 * The result of `work`, or undefined if it is too large or would take over `limit` seconds.
 * @template T
 * @param {(options: Pick<CountOptions, "signal" | "onProgress">) => Promise<T>} work
 * @param {{ estimate: (options: EstimateOptions) => Promise<Estimate>, signal: AbortSignal,
 *   limit: number, report: (status: Status) => void }} options
 */
export async function unlessSlow(work, { estimate, signal, limit, report }) {
  const own = linkedTo(signal);
  /** The first progress: timing from there leaves the workers' start out. @type {number[]} */
  let first;
  /** @type {number | undefined} */
  let whole;
  /** @type {Status} */
  const status = {};
  const tell = (/** @type {Status} */ news) => report({ ...Object.assign(status, news) });
  const glance = (/** @type {AbortSignal} */ signal) =>
    estimate({ signal, ...GLANCE }).then((about) => tell({ about }));
  const timers = [
    setTimeout(() => glance(own.signal).catch(() => {}), GLANCE_MS),
    setTimeout(() => !whole && limit < Infinity && own.abort(), LONGEST_TRIAL_MS),
  ];
  /** @type {CountOptions["onProgress"]} */
  const onProgress = ({ fraction }) => {
    if (fraction > 0) first ??= [performance.now(), fraction];
    const elapsed = first ? performance.now() - first[0] : 0;
    if (elapsed > TRIAL_MS && fraction > first[1]) {
      // Units are done in a scattered order, so any fraction of them is a fair sample.
      const pace = elapsed / 1000 / (fraction - first[1]);
      if (!whole && pace > limit) own.abort();
      whole = pace;
    }
    tell({ fraction, seconds: whole && whole * (1 - fraction) });
  };
  try {
    tell({});
    return await work({ signal: own.signal, onProgress }).finally(() => timers.map(clearTimeout));
  } catch (/** @type {any} */ error) {
    if (error.cause?.kind === "tooLarge") {
      const onProgress = (/** @type {Estimate & Status} */ { fraction, ...about }) =>
        tell({ refused: true, fraction, about });
      await estimate({ signal, onProgress });
    } else if (signal.aborted || !own.signal.aborted) throw error;
    else if (!status.about) await glance(signal);
    tell({ slow: true, seconds: whole });
    return undefined;
  } finally {
    own.abort();
  }
}
