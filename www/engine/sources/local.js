/** A local search, as a source. */
import { openLocal, seekAtOnce, seekInSlices } from "../handles.js";
import { inSolver } from "../solver.js";

/** It runs this many steps ahead, so that a short run's length is known. */
const PREVIEW_STEPS = 1000;
/** The plot shows a run of up to this many steps in full. */
const WHOLE_PLOT_STEPS = 150;
/** Of a longer run it shows one page, with some steps of the page before. */
const PAGE_STEPS = 80;
const OVERLAP_STEPS = 20;

/** @type {import("./index.js").OpenSource} */
export function localSource(setup) {
  const handle = openLocal(setup);
  seekAtOnce(handle, PREVIEW_STEPS);
  const isShort = handle.step <= WHOLE_PLOT_STEPS;
  seekAtOnce(handle, 0);

  function localScene() {
    if (isShort) return handle.localScene(0, WHOLE_PLOT_STEPS);
    const pageStart = handle.step - (handle.step % PAGE_STEPS);
    const first = Math.max(0, pageStart - OVERLAP_STEPS);
    return handle.localScene(first, first + PAGE_STEPS + OVERLAP_STEPS);
  }

  return {
    // The plot takes the tree's place.
    panels: ["tree"],
    get step() {
      return handle.step;
    },
    get done() {
      return handle.done;
    },
    get onSolution() {
      return handle.onSolution;
    },
    play: (steps, millis) => inSolver(() => handle.play(steps, millis)),
    seek: (destination, from, to) => seekInSlices(handle, destination, from, to),
    state: () => handle.state(),
    stats: () => handle.commonState().stats,
    frame: () => ({
      kind: "local",
      ...handle.commonState(),
      ...handle.scene(),
      order: setup.order,
      local: { ...localScene(), isHillClimbing: setup.algorithm === "hill-climbing" },
    }),
    free: () => handle.free(),
  };
}
