/** "What if I start here?": the number of solutions with a queen on each square. */
import { countBySquares, estimator, loadCounter } from "../../engine/count.js";
import { messageOf } from "../../engine/errors.js";
import { TIME_LIMIT, unlessSlow } from "../../engine/time-limit.js";

/** @import { Counts } from "../../ui/view.js" */

export class SquareCounts {
  /** @type {Counts} */
  shown = {};
  /** Undefined until it starts, and after an unfinished count is stopped. @type {AbortController | undefined} */
  #counting;
  #board;
  #onChange;

  /**
   * @param {import("../../engine/board.js").Board} board
   * @param {() => void} onChange
   */
  constructor(board, onChange) {
    this.#board = board;
    this.#onChange = onChange;
  }

  /** Starts, unless it has. A count that would be slow stops, and says so. */
  start() {
    if (!this.#counting) this.#count(TIME_LIMIT);
  }

  /** Starts again, however long it will take. */
  countAnyway() {
    this.stop();
    this.#count(Infinity);
  }

  /** Gives up a count that is unfinished. */
  stop() {
    if (!this.shown.status) return;
    this.#counting?.abort();
    this.#counting = undefined;
    this.shown = {};
  }

  /** @param {number} limit In seconds. */
  async #count(limit) {
    this.#counting = new AbortController();
    const { signal } = this.#counting;
    const show = (/** @type {Counts} */ counts) => {
      if (signal.aborted) return;
      this.shown = counts;
      this.#onChange();
    };
    try {
      // The time limit is for counting, and not for a slow download.
      show({ status: {} });
      await loadCounter();
      const counts = await unlessSlow((options) => countBySquares(this.#board, options), {
        estimate: estimator(this.#board),
        signal,
        limit,
        report: (status) => show({ status }),
      });
      if (counts) show(counts);
    } catch (error) {
      show({ problem: (t) => messageOf(error, t) });
    }
  }
}
