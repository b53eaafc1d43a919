/**
 * A long exposure of the board, for speeds past what the eye can follow. Each square's
 * share of the recent time with a queen on it changes too slowly to flash.
 */
import { set, svg } from "../dom.js";
import { tile } from "./shapes.js";

/** @import { Snapshot } from "../snapshot.js" */

const MEMORY_MS = 900;
const SHADES = 16;

export class Heat {
  #shades = Array.from({ length: SHADES }, (_, index) =>
    svg("path", { class: "heat", opacity: (0.5 * (index + 1)) / SHADES }),
  );
  node = svg("g", {}, ...this.#shades);
  /** For each square in row order; empty when the board isn't blurred. @type {number[]} */
  #shares = [];
  #n = 0;
  #time = 0;
  /** @type {unknown} */
  #player = null;

  /** @param {Snapshot} snapshot */
  draw({ n, path, blurred, player }) {
    if (!blurred && this.#shares.length === 0) return;
    const now = performance.now();
    const fresh = this.#shares.length === 0 || player !== this.#player;
    const weight = fresh ? 1 : Math.min(now - this.#time, 100) / MEMORY_MS;
    const held = new Set(path.map(({ row, col }) => row * n + col));
    this.#shares = Array.from({ length: blurred ? n * n : 0 }, (_, index) => {
      const before = fresh ? 0 : this.#shares[index];
      return before + weight * (Number(held.has(index)) - before);
    });
    [this.#n, this.#time, this.#player] = [n, now, player];

    const paths = this.#shades.map(() => "");
    this.#shares.forEach((share, index) => {
      const shade = Math.round(Math.sqrt(share) * SHADES) - 1;
      if (shade >= 0) paths[shade] += tile(this.#square(index));
    });
    for (const [index, d] of paths.entries()) set(this.#shades[index], { d });
  }

  /** The queens that have stood for most of the recent time. */
  steadyQueens() {
    return this.#shares.flatMap((share, index) =>
      share > 0.4
        ? { square: this.#square(index), opacity: +((share - 0.4) / 0.6).toFixed(2) }
        : [],
    );
  }

  /** @param {number} index */
  #square(index) {
    return { row: Math.floor(index / this.#n), col: index % this.#n };
  }
}
