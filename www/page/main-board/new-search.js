/** A change to what the main board searches. */
import { settingsOf } from "../../element/attributes.js";
import { isLocal } from "../../engine/algorithms.js";
import { joinSentences } from "../../i18n/translator.js";
import { omit } from "../address.js";
import { navigate, state } from "../state.js";
import { t } from "../text.js";
import { withoutUnusedOptions } from "./algorithms.js";

/** @import { Settings, Values } from "../../element/attributes.js" */

/** What a reader may have built on the board, square by square. */
const HANDMADE = /** @type {const} */ (["pins", "blocked", "start", "marks"]);

/**
 * Slow enough to read on the smallest boards; on the rest, a first solution in a minute or so.
 * @param {Pick<Settings, "n" | "algorithm">} settings
 */
export function suitableSpeed({ n, algorithm }) {
  // A local search takes few steps, and much happens in each.
  const size = isLocal(algorithm) ? n / 3 : n;
  if (size <= 4) return 1.5;
  return size <= 7 ? 4 : 16;
}

/** Says what a change has removed, or nothing. @type {(before: Values, after: Values) => string} */
function lossNotice(before, after) {
  const lost = HANDMADE.filter((name) => before[name] && !after[name]);
  if (lost.length === 0) return "";
  return t("notice.removed", { things: t.list(lost.map((name) => t(`notice.${name}`))) });
}

/**
 * A new search starts paused at step 0, with no range. If that removes what the reader has built,
 * the notice offers Undo.
 * @type {(changes: Values, notice?: string) => void}
 */
export function newSearch(changes, notice = "") {
  const before = state.board;
  let board = omit(before, ["step", "from", "to", "autoplay", "found", "removal"]);
  const previous = settingsOf(board);
  const next = settingsOf({ ...board, ...changes });
  // A local search's start is for one size, order and set of pins.
  if (["n", "order", "pins"].some((name) => name in changes)) delete board.start;
  if (previous.n !== next.n) delete board.marks;
  // A speed that the reader hasn't chosen follows the size and the kind of search.
  if (previous.speed === suitableSpeed(previous)) board.speed = `${suitableSpeed(next)}`;
  if (isLocal(next.algorithm) && !isLocal(previous.algorithm)) board.costs = "";
  board = { ...board, ...changes };
  // In Watch the board has one algorithm. Elsewhere it also holds the options of others.
  if (state.view === "watch") board = withoutUnusedOptions(board);

  const loss = lossNotice(before, board);
  const noticeAction = loss
    ? { label: t("undo"), run: () => navigate({ board: before }) }
    : undefined;
  navigate({ board, notice: joinSentences(notice, loss), noticeAction });
}
