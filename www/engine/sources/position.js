/** A diagram or a puzzle, as a source: one position, which has no steps. */
import { openPosition } from "../handles.js";

/** @type {import("./index.js").OpenSource} */
export function positionSource(setup) {
  const handle = openPosition(setup, setup.start);
  const scene = handle.scene();
  const state = { ...handle.state(), pins: setup.pins, path: setup.start, done: true };
  handle.free();

  // The reader may fill any line, so only one with no safe square is pointed out.
  const deadEnd = scene.deadEnd && scene.conflicts.length === 0;
  /** @type {import("./source.js").Frame} */
  const frame = {
    kind: setup.mode,
    ...state,
    ...scene,
    order: setup.order,
    deadEnd,
    line: deadEnd ? scene.line : null,
    lookahead: null,
    threats: [],
    exhausted: false,
    total: 0,
  };
  return {
    panels: [],
    step: 0,
    done: true,
    onSolution: false,
    play() {},
    seek: () => [],
    state: () => structuredClone(state),
    stats: () => state.stats,
    frame: () => frame,
    free() {},
  };
}
