/** How much of a long search is done, told from the queens that stand. */
import { ALGORITHMS, featuresOf, isLocal } from "./algorithms.js";
import { openBacktracking, seekInSlices } from "./handles.js";
import { nextTask } from "./slices.js";

/** @import { Square } from "../../types/index.js" */
/** @import { Setup } from "./setup.js" */

/** From 0 to 1, or undefined while there is no telling. @typedef {(path: Square[]) => number | undefined} Gauge */

/** @type {(setup: Setup, signal: AbortSignal) => ReturnType<typeof openBacktracking>} */
function openUntilAborted(setup, signal) {
  const handle = openBacktracking(setup);
  signal.addEventListener("abort", () => handle.free());
  return handle;
}

/**
 * All searches that go in order come to the same solution first. So the quickest of them scouts
 * ahead, to find where that is.
 * @type {(setup: Setup, signal: AbortSignal) => Gauge}
 */
function gaugeToFirstSolution(setup, signal) {
  const scout = openUntilAborted({ ...setup, algorithm: "bitmask" }, signal);
  /** @type {Gauge | undefined} */
  let gauge;

  /** A search that tests only full boards has subtrees of one size. @returns {Gauge} */
  function byPlaceInTree() {
    const tree = openUntilAborted(setup, signal);
    const whole = scout.onSolution ? tree.shareBefore(scout.state().path) : 1;
    return (path) => tree.shareBefore(path) / whole;
  }

  /** Any other visits only nodes that the scout has, and is about as far along as it was there. @returns {Gauge} */
  function byScoutsSteps() {
    const lastStep = scout.step;
    return (path) => {
      Array.from(seekInSlices(scout, path, 0, lastStep));
      return scout.step / lastStep;
    };
  }

  async function scoutAhead() {
    for (const _ of seekInSlices(scout, "first-solution")) {
      await nextTask();
      if (signal.aborted) return;
    }
    gauge = ALGORITHMS[setup.algorithm].isBaseline ? byPlaceInTree() : byScoutsSteps();
  }
  scoutAhead();
  return (path) => gauge?.(path);
}

/** It holds memory until `signal` aborts. @type {(setup: Setup, untilSolution: boolean, signal: AbortSignal) => Gauge} */
export function openGauge(setup, untilSolution, signal) {
  if (isLocal(setup.algorithm)) return () => undefined;
  if (!untilSolution) {
    const tree = openUntilAborted(setup, signal);
    return (path) => tree.shareBefore(path);
  }
  const { mrv, lcv } = featuresOf(setup);
  // No scout can get ahead of the quickest search, or knows the way of one with another order.
  if (setup.algorithm === "bitmask" || mrv || lcv) return () => undefined;
  return gaugeToFirstSolution(setup, signal);
}
