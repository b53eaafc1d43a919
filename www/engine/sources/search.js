/** A backtracking search, as a source. */
import { featuresOf } from "../algorithms.js";
import { openBacktracking, seekInSlices } from "../handles.js";
import { inSolver } from "../solver.js";
import { codeAt } from "./code.js";

/** @import { Extras, Frame, Tree } from "./source.js" */

/** The 92 of a chessboard fit on one page. */
const SOLUTIONS_PER_PAGE = 96;

/** @type {import("./index.js").OpenSource} */
export function searchSource(setup) {
  const handle = openBacktracking(setup);
  const features = featuresOf(setup);
  handle.preview();

  /** With and without the rejected squares. Undefined if too large. @type {Map<boolean, Tree | undefined>} */
  const wholeTrees = new Map();
  /** @param {Extras} extras */
  function tree({ rejected = false, visitedOnly }) {
    if (visitedOnly) return handle.treeSoFar(rejected);
    if (!wholeTrees.has(rejected)) wholeTrees.set(rejected, handle.wholeTree(rejected));
    return wholeTrees.get(rejected) ?? handle.foldedTree(rejected);
  }

  /** @type {(request: NonNullable<Extras["gallery"]>, frame: Frame) => Frame["gallery"]} */
  function gallery({ count, grouped, page }, { total, solutionSteps }) {
    const start = page * SOLUTIONS_PER_PAGE;
    const shown = handle.gallery(count, grouped, start, SOLUTIONS_PER_PAGE);
    const isEndKnown = total !== null;
    const expected = isEndKnown && !grouped ? solutionSteps.length : shown.length;
    return {
      ...shown,
      pages: Math.ceil(shown.length / SOLUTIONS_PER_PAGE),
      places: Math.min(expected - start, SOLUTIONS_PER_PAGE),
      isComplete: isEndKnown && count >= solutionSteps.length,
    };
  }

  /** @param {Extras} extras */
  function frameWith(extras) {
    /** @type {Frame} */
    const frame = {
      kind: "search",
      ...handle.state(),
      ...handle.scene(),
      order: setup.order,
      features,
    };
    if (extras.tree) frame.tree = tree(extras);
    if (extras.gallery) frame.gallery = gallery(extras.gallery, frame);
    if (extras.code) frame.code = codeAt(frame, setup, handle, extras.code);
    return frame;
  }

  return {
    panels: ["tree", "code", "solutions", ...(features.looksAhead ? ["domains"] : [])],
    get step() {
      return handle.step;
    },
    get done() {
      return handle.done;
    },
    get onSolution() {
      return handle.onSolution;
    },
    play: (steps, millis, untilSolution) =>
      inSolver(() => handle.play(steps, millis, untilSolution)),
    seek: (destination, from, to) => seekInSlices(handle, destination, from, to),
    state: () => handle.state(),
    stats: () => handle.stats(),
    frame: (extras = {}) => inSolver(() => frameWith(extras)),
    feedback: (guess) => inSolver(() => handle.feedback(guess)),
    free: () => handle.free(),
  };
}
