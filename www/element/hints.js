/** "What if I start here?": the number of solutions with a queen on each square. */
import { messageOf } from "../engine/check.js";
import { countBySquares } from "../engine/count.js";

/** @import { Puzzle } from "../engine/shapes.js" */

export class Hints {
  on = false;
  /** @type {{ total: number, squares: number[] } | null} */
  counts = null;
  /** How far the count has come, while it runs. @type {number | null} */
  fraction = null;
  /** Why there are no counts. */
  problem = "";
  #counting = new AbortController();
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /**
   * Counts for a puzzle, or with null switches off.
   * @param {Puzzle | null} puzzle
   */
  async show(puzzle) {
    this.#counting.abort();
    this.#counting = new AbortController();
    const { signal } = this.#counting;
    /** @param {Partial<Hints>} news */
    const update = (news) => {
      if (signal.aborted) return;
      Object.assign(this, news);
      this.#changed();
    };
    update({ on: puzzle !== null, counts: null, fraction: puzzle && 0, problem: "" });
    if (!puzzle) return;
    try {
      const counts = await countBySquares(puzzle.n, puzzle.pins, {
        signal,
        onProgress: ({ fraction }) => update({ fraction }),
      });
      update({ counts, fraction: null });
    } catch (error) {
      update({ problem: messageOf(error), fraction: null });
    }
  }
}
