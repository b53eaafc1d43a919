/** One search in the wasm. The public `Search` and the element are both built on it. */
import { Walker } from "built:bindings";
import { toBytes } from "./check.js";
import { abortError, nextTask, SLICE_MS } from "./slices.js";

/** @import { SearchEvent, SeekOptions, Square, State } from "../../types/index.js" */
/** @import { Puzzle } from "./shapes.js" */

/**
 * Where a trip goes: a step, the node at the end of a path, or a place with a meaning.
 * @typedef {number | Square[] | "solution" | "dead-end" | "past-subtree"} Goal
 */

/**
 * @typedef {object} Manner
 * @property {number} [from] The first step on which a trip may end.
 * @property {number} [to] The last.
 * @property {() => Promise<unknown>} [rest] Awaited between slices.
 */

/**
 * The inverse of `pack` in src/wasm/walker.rs.
 * @param {number} bits
 * @returns {SearchEvent | undefined}
 */
function unpackEvent(bits) {
  const row = (bits >> 18) & 63;
  const col = (bits >> 12) & 63;
  switch (bits >> 24) {
    case 1:
      return { type: "place", row, col };
    case 2:
      return { type: "reject", row, col, by: { row: (bits >> 6) & 63, col: bits & 63 } };
    case 3:
      return { type: "backtrack", row, col };
    case 4:
      return { type: "solution" };
    default:
      return undefined;
  }
}

export class Run {
  /** @type {AbortController | null} */
  #trip = null;
  #unrested = 0;

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    const { n, algorithm, order, pins } = puzzle;
    this.puzzle = puzzle;
    this.walker = new Walker(n, algorithm, order === "columns", toBytes(pins));
  }

  /** @returns {State} */
  get state() {
    return this.walker.state();
  }

  next() {
    this.interrupt();
    return unpackEvent(this.walker.next());
  }

  back() {
    this.interrupt();
    return unpackEvent(this.walker.back());
  }

  /**
   * Goes to `goal` in slices, the first of them at once.
   * @param {Goal} goal
   * @param {SeekOptions} options
   * @param {Manner} [manner]
   * @returns {Promise<State | null>} The solution that it moved forward onto, if any.
   */
  async travel(goal, { signal, onProgress }, { from = 0, to = Infinity, rest = nextTask } = {}) {
    signal?.throwIfAborted();
    this.interrupt();
    const trip = new AbortController();
    this.#trip = trip;
    const { walker } = this;
    const start = walker.step;
    const began = performance.now();
    this.#aim(goal);
    try {
      while (!walker.travel(SLICE_MS, from, to)) {
        const { step } = walker;
        const known = typeof goal === "number" && goal < Infinity;
        onProgress?.({ step, fraction: known ? Math.min(step / goal, goal / step) : null });
        await rest();
        signal?.throwIfAborted();
        trip.signal.throwIfAborted();
      }
    } finally {
      if (this.#trip === trip) this.#trip = null;
    }
    const solution = walker.step > start && walker.onSolution ? this.state : null;
    // A caller's loop over short trips must let the page run too.
    this.#unrested += performance.now() - began;
    if (this.#unrested > SLICE_MS) {
      this.#unrested = 0;
      await nextTask();
    }
    return solution;
  }

  /** @param {Goal} goal */
  #aim(goal) {
    if (typeof goal === "number") this.walker.aimAtStep(goal);
    else if (goal === "solution") this.walker.aimAtNextSolution();
    else if (goal === "dead-end") this.walker.aimAtNextDeadEnd();
    else if (goal === "past-subtree") this.walker.aimPastSubtree();
    else this.walker.aimAtNode(toBytes(goal));
  }

  /** Aborts the trip under way, if there is one. */
  interrupt() {
    this.#trip?.abort(abortError("Another move interrupted this seek"));
    this.#trip = null;
  }

  /** Returns its wasm memory now, without waiting for the garbage collector. */
  free() {
    this.interrupt();
    this.walker.free();
  }
}
