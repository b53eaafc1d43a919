/** One search for a player: moves that may be interrupted. */
import { abortError } from "../engine/errors.js";
import { openSearch, seeking } from "../engine/handle.js";
import { breathe, nextTask } from "../engine/slices.js";

/** @import { SeekOptions, State } from "../../types/index.js" */
/** @import { Goal, Puzzle } from "../engine/handle.js" */

/** @typedef {{ from?: number, to?: number, rest?: () => Promise<unknown> }} Manner */

export class Run {
  #moves = 0;

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.walker = openSearch(puzzle);
  }

  /** @returns {State} */
  get state() {
    return this.walker.state();
  }

  /** @type {(goal: Goal, options: SeekOptions, manner?: Manner) => Promise<State | null>} */
  async travel(goal, { signal, onProgress }, { from, to, rest = nextTask } = {}) {
    const { walker } = this;
    const [move, start, began] = [++this.#moves, walker.step, performance.now()];
    for (const fraction of seeking(walker, goal, from, to)) {
      onProgress?.({ step: walker.step, fraction });
      await rest();
      signal?.throwIfAborted();
      if (move !== this.#moves) throw abortError("interrupted");
    }
    const solution = walker.step > start && walker.onSolution ? this.state : null;
    await breathe(began);
    return solution;
  }

  interrupt() {
    this.#moves++;
  }

  free() {
    this.interrupt();
    this.walker.free();
  }
}

/** @param {unknown} error */
export const isAbort = (error) => error instanceof DOMException && error.name === "AbortError";
