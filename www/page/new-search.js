/** A change to what the main board searches. */
import { settingsOf } from "../element/attributes.js";
import { isLocal } from "../engine/algorithms.js";
import { fitted } from "./algorithms.js";
import { go, state } from "./state.js";
import { speedFor } from "./watch/intro.js";

/** @import { Values } from "../element/attributes.js" */

/** A local search takes few steps, and much happens in each. @param {import("../element/attributes.js").Settings} settings */
const suiting = ({ n, algorithm }) => speedFor(isLocal(algorithm) ? n / 3 : n);

/**
 * A new search starts paused at step 0, with no range.
 * @type {(changes: Values, notice?: string) => void}
 */
export function newSearch(changes, notice = "") {
  const { step, from, to, autoplay, found, removal, ...kept } = state.board;
  const [old, next] = [settingsOf(kept), settingsOf({ ...kept, ...changes })];
  // A first board is for one size, order and set of pins.
  if (["n", "order", "pins"].some((name) => name in changes)) delete kept.start;
  if (old.n !== next.n) delete kept.marks;
  // A speed that the reader hasn't chosen follows the size and the kind of search.
  const speed = old.speed === suiting(old) ? { speed: `${suiting(next)}` } : {};
  const numbers = isLocal(next.algorithm) && !isLocal(old.algorithm) && { costs: "" };
  const board = { ...kept, ...speed, ...numbers, ...changes };
  go({ board: state.view === "watch" ? fitted(board) : board, notice });
}
