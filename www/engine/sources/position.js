/** A diagram or a puzzle, as a source: one position, which has no steps. */
import { openPosition } from "../setup.js";

/** @type {(puzzle: import("../setup.js").Puzzle) => import("./source.js").Source} */
export function standing(puzzle) {
  const { pins, start, order, mode } = puzzle;
  const handle = openPosition(puzzle, start);
  const scene = { ...handle.scene(), outlook: null, threats: [], exhausted: false, total: 0 };
  // A player fills any line, so only one with no safe square is pointed out.
  const deadEnd = scene.deadEnd && !scene.conflicts[0];
  const state = () => ({
    ...handle.state(),
    ...structuredClone({ pins, path: start }),
    done: true,
  });
  return {
    offers: [],
    step: 0,
    done: true,
    onSolution: false,
    play() {},
    seek: () => [],
    state,
    stats: () => state().stats,
    frame: () => ({
      ...state(),
      ...scene,
      order,
      mode,
      deadEnd,
      line: deadEnd ? scene.line : null,
    }),
    free: () => handle.free(),
  };
}
