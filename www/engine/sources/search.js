/** The built-in search, as a source. */
import { toBytes } from "../validate.js";
import { inWasm } from "../errors.js";
import { openSearch, seeking } from "../setup.js";
import { featuresOf } from "../algorithms.js";
import { codeAt } from "./code.js";

/** @import { Puzzle } from "../setup.js" */
/** @import { Source, Tree } from "./source.js" */

/** @type {(puzzle: Puzzle) => Source} */
export function solver(puzzle) {
  const handle = openSearch(puzzle);
  const features = featuresOf(puzzle);
  handle.preview();
  /** Null once it is known to be too large. @type {Tree | null | undefined} */
  let whole;
  return {
    offers: ["tree", "code", "solutions", ...(features.ahead ? ["domains"] : [])],
    get step() {
      return handle.step;
    },
    get done() {
      return handle.done;
    },
    get onSolution() {
      return handle.onSolution;
    },
    play: (...args) => inWasm(() => handle.play(...args)),
    seek: (...args) => seeking(handle, ...args),
    state: () => handle.state(),
    stats: () => handle.state().stats,
    frame({ tree, code, cell, solutions: page } = {}) {
      const frame = { ...handle.state(), ...handle.scene(), order: puzzle.order };
      if (frame.outlook) Object.assign(frame.outlook, features);
      if (tree && whole === undefined) whole = handle.wholeTree();
      if (tree) frame.tree = whole ?? handle.foldedTree();
      if (page) frame.gallery = handle.gallery(page.count, page.grouped, page.start, page.length);
      if (code) frame.code = codeAt(frame, puzzle, code, handle.data(), handle.calls());
      if (code && cell) frame.code.cell = handle.cell(cell.row, cell.col);
      return frame;
    },
    judge: (guess) => handle.judge(toBytes(guess ? [guess] : [])),
    free: () => handle.free(),
  };
}
