/** Estimates every size, and measures how long counting one would take. */
import { count, estimate, estimator } from "../../../engine/count.js";
import { unlessSlow } from "../../../engine/time-limit.js";
import { MAX_SIZE } from "../../../engine/validate.js";
import { t } from "./text.js";

/** @import { TaskContext } from "../../task.jsx" */

/**
 * @typedef {object} Estimates
 * @property {Record<number, import("../../../../types/index.js").Estimate | undefined>} bySize
 * @property {number} samples How many every size has had.
 * @property {number} [secondsPerSolution] In an exact count on this machine.
 */

export const FIRST_ROUND_SAMPLES = 4000;
/** From here to n = 22, the fast method takes about the same time for each solution. */
const TIMED_SIZE = 20;

/** Times the start of a large count. @param {AbortSignal} signal */
async function measureSecondsPerSolution(signal) {
  /** @type {import("../../../engine/time-limit.js").Status} */
  let status = {};
  const startTime = performance.now();
  // With a limit of 0, the count stops as soon as its whole time can be told.
  const result = await unlessSlow((options) => count(TIMED_SIZE, options), {
    estimate: estimator({ n: TIMED_SIZE }),
    signal,
    limit: 0,
    report(latest) {
      status = latest;
    },
  });
  if (result) return (performance.now() - startTime) / 1000 / result.total;
  return status.seconds && status.estimate && status.seconds / status.estimate.total;
}

/**
 * Estimates every size in rounds, until each has had at least `minSamples`.
 * @type {(known: Estimates, minSamples: number, context: TaskContext, onEstimates: (estimates: Estimates) => void) => Promise<void>}
 */
export async function estimateAllSizes(known, minSamples, { signal, report }, onEstimates) {
  let estimates = known;
  /** @param {Partial<Estimates>} changes */
  function save(changes) {
    estimates = { ...estimates, ...changes };
    onEstimates(estimates);
  }
  while (estimates.samples < minSamples) {
    // Four times the samples halves the intervals.
    const samples = Math.max(FIRST_ROUND_SAMPLES, 4 * estimates.samples);
    for (let n = 1; n <= MAX_SIZE; n++) {
      report(t("count.estimating", { n }), n / MAX_SIZE);
      // With a seed, a class that opens one link sees the same figures.
      const result = await estimate(n, { samples, seed: n, signal });
      save({ bySize: { ...estimates.bySize, [n]: result } });
    }
    save({ samples });
    if (!estimates.secondsPerSolution) {
      report(t("count.timing"));
      save({ secondsPerSolution: await measureSecondsPerSolution(signal) });
    }
  }
}
