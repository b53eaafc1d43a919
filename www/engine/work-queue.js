/** A count is split into numbered units. This hands them out, and adds up what they find. */

/** @typedef {{ from: number, to: number }} Batch A range of units. */

const REPORT_EVERY_MS = 25;

export class WorkQueue {
  /** The sums, place by place, of the tallies of the finished units. @type {number[]} */
  sums = [];
  /** @type {Batch[]} */
  #waiting;
  #units;
  #finished = 0;
  #onProgress;
  #reportedAt = -Infinity;

  /**
   * @param {number} units
   * @param {(fraction: number) => void} onProgress
   */
  constructor(units, onProgress) {
    this.#units = units;
    this.#waiting = units > 0 ? [{ from: 0, to: units }] : [];
    this.#onProgress = onProgress;
  }

  get unfinished() {
    return this.#units - this.#finished;
  }

  /** Hands out up to `most` units. @type {(most: number) => Batch | undefined} */
  take(most) {
    const next = this.#waiting.pop();
    if (!next) return undefined;
    const to = Math.min(next.to, next.from + most);
    if (to < next.to) this.#waiting.push({ from: to, to: next.to });
    return { from: next.from, to };
  }

  /** Takes back batches of which no unit was finished. @param {Batch[]} batches */
  giveBack(batches) {
    this.#waiting.push(...batches);
  }

  /** @type {(units: number, tally: Float64Array) => void} */
  finish(units, tally) {
    this.#finished += units;
    for (const [place, found] of tally.entries())
      this.sums[place] = (this.sums[place] ?? 0) + found;
    if (this.unfinished > 0 && performance.now() - this.#reportedAt >= REPORT_EVERY_MS) {
      this.#reportedAt = performance.now();
      this.#onProgress(this.#finished / this.#units);
    }
  }

  /** Drops the units that aren't finished. */
  close() {
    this.#units = this.#finished;
    this.#waiting = [];
  }
}
