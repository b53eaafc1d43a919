/** A local search, as a source. */
import { seeking } from "../setup.js";
import { Climber } from "../local.js";

/** @import { Source } from "./source.js" */

/** It runs this far ahead, so that a short run's length is known. */
const PREVIEW = 1000;
/** The plot has a run of up to WHOLE steps in full. Of a longer one it has a PAGE, and a MARGIN before. */
const [WHOLE, PAGE, MARGIN] = [150, 80, 20];

/** @type {(puzzle: import("../setup.js").Puzzle) => Source} */
export function climber(puzzle) {
  const handle = new Climber(puzzle);
  handle.go(PREVIEW);
  const whole = handle.step <= WHOLE;
  handle.go(0);
  /** @type {Source["frame"]} */
  function frame() {
    const { event, conflicts: pairs, stats, ...state } = handle.state();
    const first = whole ? 0 : Math.max(0, state.step - (state.step % PAGE) - MARGIN);
    const span = whole ? WHOLE : PAGE + MARGIN;
    const { checks, climb, ...scene } = handle.scene(first, first + span);
    const pinned = JSON.stringify(scene.pins);
    const path = state.queens.filter((queen) => !pinned.includes(JSON.stringify(queen)));
    const placements = stats.moves + path.length * (stats.restarts + 1);
    return {
      ...{ ...state, ...scene, path, order: puzzle.order, event: handle.onSolution ? event : null },
      ...{ line: null, attacked: [], tried: [], threats: [], outlook: null },
      ...{ exhausted: false, deadEnd: false, atLeaf: false },
      solved: pairs === 0 && state.queens.length === state.n,
      stats: {
        tries: placements,
        placements,
        backtracks: 0,
        solutions: +handle.onSolution,
        checks,
      },
      climb: { ...climb, ...stats, event, pairs, greedy: puzzle.algorithm === "hill-climbing" },
    };
  }
  return {
    offers: ["tree"],
    get step() {
      return handle.step;
    },
    get done() {
      return handle.done;
    },
    get onSolution() {
      return handle.onSolution;
    },
    play: (steps, millis) => void handle.go(handle.step + steps, millis),
    seek: (...args) => seeking(handle, ...args),
    state: () => handle.state(),
    stats: () => frame().stats,
    frame,
    free: () => handle.free(),
  };
}
