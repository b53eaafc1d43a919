/** What the two public searches share: iteration, going back, seeking and disposal. */
import { requireNoConflicts } from "built:solver";
import { phrase } from "../i18n/translator.js";
import { abortError, createError } from "./errors.js";
import { openHandle, seekInSlices } from "./handles.js";
import { nextTask, yieldIfDue } from "./slices.js";
import { inSolver } from "./solver.js";
import * as validate from "./validate.js";

/** @import * as Public from "../../types/index.js" */
/** @import { Handle } from "./handles.js" */

/** Where the symbol is missing, compilers turn `using` into this one. @type {typeof Symbol.dispose} */
const DISPOSE = Symbol.dispose ?? Symbol.for("Symbol.dispose");

/** @template Event, State */
export class Steps {
  /** Undefined once it is disposed of. @type {Handle | undefined} */
  #handle;
  /** A seek that finds this changed has been interrupted. */
  #moveCount = 0;
  #toEvent;

  /**
   * @param {import("./setup.js").Setup} setup
   * @param {(result: any) => Event | undefined} toEvent Reads what the handle gives for one step.
   */
  constructor(setup, toEvent) {
    inSolver(() => requireNoConflicts(setup));
    this.#handle = openHandle(setup);
    this.#toEvent = toEvent;
  }

  #liveHandle() {
    if (!this.#handle) throw createError(Error, phrase("disposed"));
    return this.#handle;
  }

  /** Gives the handle for a move, which interrupts any seek. */
  #startMove() {
    this.#moveCount++;
    return this.#liveHandle();
  }

  get state() {
    return /** @type {State} */ (this.#liveHandle().state());
  }

  /** @returns {IteratorResult<Event, undefined>} */
  next() {
    const handle = this.#startMove();
    const value = this.#toEvent(inSolver(() => handle.next()));
    return value ? { value, done: false } : { value: undefined, done: true };
  }

  back() {
    return this.#toEvent(this.#startMove().back());
  }

  /** @type {Public.Search["seek"]} */
  async seek(step, options = {}) {
    await this.#seek(validate.step(step), validate.taskOptions(options));
  }

  /** @type {Public.Search["nextSolution"]} */
  async nextSolution(options = {}) {
    return this.#seek("solution", validate.taskOptions(options));
  }

  /**
   * Tells whether it moved forward onto a solution.
   * @type {(destination: number | "solution", options: Public.SeekOptions) => Promise<boolean>}
   */
  async #seek(destination, { signal, onProgress }) {
    signal?.throwIfAborted();
    const handle = this.#startMove();
    const move = this.#moveCount;
    const startStep = handle.step;
    const startTime = performance.now();
    for (const fraction of seekInSlices(handle, destination)) {
      onProgress?.({ step: handle.step, fraction });
      await nextTask();
      signal?.throwIfAborted();
      if (move !== this.#moveCount) throw abortError("interrupted");
    }
    const isSolved = handle.step > startStep && handle.onSolution;
    await yieldIfDue(startTime);
    return isSolved;
  }

  [Symbol.iterator]() {
    return this;
  }

  [DISPOSE]() {
    this.#moveCount++;
    this.#handle?.free();
    this.#handle = undefined;
  }
}
