/** A handle is a search inside the wasm. Whoever opens one must free it. */
import { LocalHandle, SearchHandle } from "built:solver";
import { isLocal } from "./algorithms.js";
import { SLICE_MS } from "./slices.js";
import { inSolver } from "./solver.js";

/** @import { Square } from "../../types/index.js" */
/** @import { Setup } from "./setup.js" */

/** @typedef {SearchHandle | LocalHandle} Handle */

/**
 * Where a seek goes: to a step, to the node at the end of a path, or to a place with a meaning.
 * @typedef {number | Square[] | "solution" | "first-solution" | "dead-end" | "past-subtree"} Destination
 */

/** @param {Setup} setup */
export const openBacktracking = (setup) => inSolver(() => new SearchHandle(setup, setup));

/** @param {Setup} setup */
export const openLocal = (setup) => inSolver(() => new LocalHandle(setup, setup));

/**
 * The quickest search that goes on from the pins and some more queens.
 * @type {(setup: Setup, queens: Square[]) => SearchHandle}
 */
export const openPosition = (setup, queens) =>
  openBacktracking({
    ...setup,
    algorithm: "fewest-options",
    squares: "in-order",
    pins: [...setup.pins, ...queens],
  });

/** Whichever kind the setup needs. @type {(setup: Setup) => Handle} */
export function openHandle(setup) {
  if (setup.mode !== "search") return openPosition(setup, setup.start);
  return isLocal(setup.algorithm) ? openLocal(setup) : openBacktracking(setup);
}

/**
 * Moves to a destination, to end on a step from `from` to `to`. Between slices it yields the
 * fraction done, or null where the distance isn't known.
 * @param {Handle} handle
 * @param {Destination} destination
 */
export function* seekInSlices(handle, destination, from = 0, to = Infinity) {
  const step = typeof destination === "number" ? destination : Infinity;
  if (typeof destination === "string") handle.startSeek({ landmark: destination });
  else handle.startSeek(Array.isArray(destination) ? { node: destination } : { step });
  while (!inSolver(() => handle.continueSeek(SLICE_MS, from, to))) {
    // A seek that goes back starts beyond its step.
    yield step < Infinity ? Math.min(handle.step / step, step / handle.step) : null;
  }
}

/** Moves to a step that is known to be near. @type {(handle: Handle, step: number) => void} */
export const seekAtOnce = (handle, step) => void Array.from(seekInSlices(handle, step));
