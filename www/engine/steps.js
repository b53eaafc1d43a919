/** What the two public searches share: iteration, going back, seeking and disposal. */
import { say } from "../i18n/translator.js";
import * as check from "./validate.js";
import { abortError, inWasm } from "./errors.js";
import { seeking } from "./setup.js";
import { breathe, nextTask } from "./slices.js";

/** @import * as Public from "../../types/index.js" */

/** Where the symbol is missing, compilers turn `using` into this one. @type {typeof Symbol.dispose} */
const DISPOSE = Symbol.dispose ?? Symbol.for("Symbol.dispose");

/** @template Event */
export class Steps {
  /** @type {Parameters<typeof seeking>[0] | undefined} */
  #open;
  /** A seek that finds this changed has been interrupted. */
  #moves = 0;
  /** @type {(forward: boolean) => Event | undefined} */
  #take;

  /**
   * @param {Parameters<typeof seeking>[0]} handle
   * @param {(forward: boolean) => Event | undefined} take Makes or undoes one step, and gives its event.
   */
  constructor(handle, take) {
    [this.#open, this.#take] = [handle, take];
    try {
      inWasm(() => handle.requirePeace());
    } catch (error) {
      handle.free();
      throw error;
    }
  }

  /** For a move, which interrupts any seek. */
  #hold(moves = 1) {
    if (!this.#open) throw new Error(say("disposed"));
    this.#moves += moves;
    return this.#open;
  }

  get state() {
    return this.#hold(0).state();
  }

  /** @returns {IteratorResult<Event, undefined>} */
  next() {
    this.#hold();
    const value = this.#take(true);
    return value ? { value, done: false } : { value: undefined, done: true };
  }

  back() {
    this.#hold();
    return this.#take(false);
  }

  /** @type {Public.Search["seek"]} */
  async seek(step, options = {}) {
    await this.#travel(check.target(step), check.longOptions(options));
  }

  /** @type {Public.Search["nextSolution"]} */
  async nextSolution(options = {}) {
    return this.#travel("solution", check.longOptions(options));
  }

  /**
   * Whether it moved forward onto a solution.
   * @type {(goal: number | "solution", options: Public.SeekOptions) => Promise<boolean>}
   */
  async #travel(goal, { signal, onProgress }) {
    signal?.throwIfAborted();
    const handle = this.#hold();
    const [move, start, began] = [this.#moves, handle.step, performance.now()];
    for (const fraction of seeking(handle, goal)) {
      onProgress?.({ step: handle.step, fraction });
      await nextTask();
      signal?.throwIfAborted();
      if (move !== this.#moves) throw abortError("interrupted");
    }
    const solved = handle.step > start && handle.onSolution;
    await breathe(began);
    return solved;
  }

  [Symbol.iterator]() {
    return this;
  }

  [DISPOSE]() {
    this.#moves++;
    this.#open?.free();
    this.#open = undefined;
  }
}
