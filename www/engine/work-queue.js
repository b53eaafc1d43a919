/** @typedef {{ from: number, to: number }} Batch A range of units. */

const REPORT_EVERY_MS = 25;

/** The books of one count: which units are still to be handed out, and what was found. */
export class Ledger {
  /** Element-wise sums of the workers' tallies. @type {number[]} */
  sums = [];
  /** @type {Batch[]} */
  #waiting;
  #units;
  #finished = 0;
  #onProgress;
  #reportedAt = -Infinity;

  /**
   * @param {number} units
   * @param {(fraction: number) => unknown} onProgress If it returns true, the books are closed.
   */
  constructor(units, onProgress) {
    this.#units = units;
    this.#waiting = units > 0 ? [{ from: 0, to: units }] : [];
    this.#onProgress = onProgress;
  }

  get unfinished() {
    return this.#units - this.#finished;
  }

  /**
   * Hands out up to `most` units.
   * @param {number} most
   * @returns {Batch | undefined}
   */
  take(most) {
    const next = this.#waiting.pop();
    if (!next) return undefined;
    const to = Math.min(next.to, next.from + most);
    if (to < next.to) this.#waiting.push({ from: to, to: next.to });
    return { from: next.from, to };
  }

  /**
   * Takes back batches of which nothing was credited.
   * @param {Batch[]} batches
   */
  giveBack(batches) {
    this.#waiting.push(...batches);
  }

  /**
   * @param {number} units
   * @param {Float64Array} tally
   */
  credit(units, tally) {
    this.#finished += units;
    tally.forEach((found, index) => {
      this.sums[index] = (this.sums[index] ?? 0) + found;
    });
    if (this.unfinished > 0 && performance.now() - this.#reportedAt >= REPORT_EVERY_MS) {
      this.#reportedAt = performance.now();
      if (this.#onProgress(this.#finished / this.#units))
        [this.#units, this.#waiting] = [this.#finished, []];
    }
  }
}
