/** "What if I start here?": the number of solutions with a queen on each square. */

import { countBySquares } from "../engine/count.js";
import { messageOf } from "../engine/errors.js";

/** @import { Puzzle } from "../engine/handle.js" */
/** @import { Player } from "./player.js" */

export class Hints {
  on = false;
  /** @type {{ total: number, squares: number[] } | null} */
  counts = null;
  /** How far the count has come, while it runs. @type {number | null} */
  fraction = null;
  /** Why there are no counts. */
  problem = "";
  #counting = new AbortController();
  /** Where the search was when the counts were asked for. @type {{ player: Player, step: number } | null} */
  #left = null;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /**
   * The counts are about step 0, so the search waits there while they are on show.
   * @param {boolean} on
   * @param {Player} player
   */
  toggle(on, player) {
    if (on) {
      this.#left = { player, step: player.walker.step };
      player.go(0);
    } else if (this.#left?.player === player && player.walker.step === 0) {
      player.go(this.#left.step);
    }
    if (!on) this.#left = null;
    this.show(on ? player.run.puzzle : null);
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
