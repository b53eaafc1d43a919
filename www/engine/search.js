import * as check from "./check.js";
import { Run } from "./run.js";
import { requireInit } from "./wasm.js";

/** @import * as Public from "../../types/index.js" */

/** @implements {Public.Search} */
export class Search {
  #run;

  /** @param {Public.SearchOptions} [options] */
  constructor(options = {}) {
    requireInit();
    const {
      n = 8,
      algorithm = "backtracking",
      order = "rows",
      pins,
    } = check.object("options", options);
    this.#run = new Run({
      n: check.size(n),
      algorithm: check.oneOf("algorithm", algorithm, check.ALGORITHMS),
      order: check.oneOf("order", order, check.ORDERS),
      pins: check.pins(pins ?? [], n),
    });
    const conflict = this.#run.walker.conflict();
    if (conflict) {
      this.#run.free();
      throw new RangeError(conflict);
    }
  }

  get state() {
    return this.#run.state;
  }

  /** @returns {IteratorResult<Public.SearchEvent, undefined>} */
  next() {
    const value = this.#run.next();
    return value ? { value, done: false } : { value, done: true };
  }

  back() {
    return this.#run.back();
  }

  /**
   * @param {number} step
   * @param {Public.SeekOptions} [options]
   */
  async seek(step, options = {}) {
    await this.#run.travel(check.target(step), check.longOptions(options));
  }

  /** @param {Public.SeekOptions} [options] */
  async nextSolution(options = {}) {
    return (await this.#run.travel("solution", check.longOptions(options))) !== null;
  }

  [Symbol.iterator]() {
    return this;
  }
}
