/** "What if I start here?": the number of solutions with a queen on each square. */
import { countBySquares, estimator } from "../engine/count.js";
import { messageOf } from "../engine/errors.js";
import { PATIENCE, unlessSlow } from "../engine/time-limit.js";

export class SquareCounts {
  /** @type {import("../ui/view.js").Counts} */
  shown = {};
  #counting = new AbortController();
  #started = false;
  #board;
  #changed;

  /**
   * @param {import("../engine/setup.js").Board} board
   * @param {() => void} changed
   */
  constructor(board, changed) {
    this.#board = board;
    this.#changed = changed;
  }

  /** Unless it has been started, or with no `limit` in seconds, whatever it takes. */
  async start(limit = PATIENCE) {
    if (this.#started && limit < Infinity) return;
    this.stop();
    [this.#counting, this.#started] = [new AbortController(), true];
    const { signal } = this.#counting;
    const show = (/** @type {SquareCounts["shown"] | undefined} */ news) => {
      if (!news || signal.aborted) return;
      this.shown = news;
      this.#changed();
    };
    const board = this.#board;
    await unlessSlow((options) => countBySquares(board, options), {
      estimate: estimator(board),
      signal,
      limit,
      report: (status) => show({ status }),
    }).then(show, (error) => show({ problem: messageOf(error) }));
  }

  /** Gives up a count that is unfinished. */
  stop() {
    this.#counting.abort();
    if (this.shown.status) [this.shown, this.#started] = [{}, false];
  }
}
