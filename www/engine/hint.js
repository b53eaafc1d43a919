/** Asks the solver what a player should do next. */
import { openPosition, seeking } from "./setup.js";
import { nextTask } from "./slices.js";

/** @import { Square } from "../../types/index.js" */

/**
 * The `way` is the queens that would finish the board, and the `square` the one to take back.
 * @typedef {{ key: "lookAt" | "takeBack" | "firstMistake" | "noWay" | "cannotTell" | "thinking", way?: Square[], square?: Square }} Hint
 */

const PATIENCE_MS = 4000;

/**
 * @param {import("./setup.js").Puzzle} puzzle
 * @param {Square[]} queens The player's, oldest first.
 * @param {() => boolean} wanted
 * @returns {Promise<Hint>}
 */
export async function hintFor(puzzle, queens, wanted) {
  const deadline = performance.now() + PATIENCE_MS;
  /** A way to finish. Throws if time runs out. @param {Square[]} kept */
  async function wayOn(kept) {
    const handle = openPosition(puzzle, kept);
    try {
      for (const _ of seeking(handle, "first-solution")) {
        await nextTask();
        if (!wanted() || performance.now() > deadline) throw new RangeError();
      }
      return handle.onSolution && handle.state().path;
    } finally {
      handle.free();
    }
  }
  try {
    const way = await wayOn(queens);
    if (way) return { key: "lookAt", way };
    for (const square of [...queens].reverse()) {
      if (await wayOn(queens.filter((it) => it !== square))) return { key: "takeBack", square };
    }
    // No one queen is to blame, so it goes back to the last board that could be finished.
    for (const [at, square] of [...queens.entries()].reverse()) {
      if (await wayOn(queens.slice(0, at))) return { key: "firstMistake", square };
    }
    return { key: "noWay" };
  } catch {
    return { key: "cannotTell" };
  }
}
