/** The rule for every long count: time its start, and go on unasked only if it will soon end. */
import { linkedTo } from "./slices.js";

/** @import { CountOptions } from "../../types/index.js" */

/**
 * `seconds` is the time left, where there is an honest estimate. A count that is `slow` has
 * been stopped, and then that is its whole time.
 * @typedef {{ fraction?: number, seconds?: number, slow?: boolean }} Status
 */

/** Nobody is asked about a count of under this many seconds. */
export const PATIENCE = 60;
/** The pace is timed for at least TRIAL_MS. A count that shows none in LONGEST_TRIAL_MS is slow. */
const [TRIAL_MS, LONGEST_TRIAL_MS] = [1000, 6000];

/**
 * The result of `work`, or undefined if it was stopped since it would take over `limit` seconds.
 * @template T
 * @param {(options: Pick<CountOptions, "signal" | "onProgress">) => Promise<T>} work
 * @param {{ signal: AbortSignal, limit: number, report: (status: Status) => void }} options
 */
export async function unlessSlow(work, { signal, limit, report }) {
  const own = linkedTo(signal);
  /** The first progress: timing from there leaves the workers' start out. @type {number[]} */
  let first;
  /** @type {number | undefined} */
  let whole;
  const trial = setTimeout(() => !whole && limit < Infinity && own.abort(), LONGEST_TRIAL_MS);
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
    report({ fraction, seconds: whole && whole * (1 - fraction) });
  };
  try {
    report({});
    return await work({ signal: own.signal, onProgress });
  } catch (error) {
    if (signal.aborted || !own.signal.aborted) throw error;
    report({ slow: true, seconds: whole });
    return undefined;
  } finally {
    clearTimeout(trial);
    own.abort();
  }
}
