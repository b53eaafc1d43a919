/** Puts a position that was read from text on the main board. */
import { settingsOf } from "../../element/attributes.js";
import { isLocal } from "../../engine/algorithms.js";
import { toChess } from "../../engine/board.js";
import { state } from "../state.js";
import { newSearch } from "./new-search.js";

/** @import { Order, Square } from "../../../types/index.js" */

/** @typedef {{ n: number, queens: Square[], blocked: Square[] }} Position */

/** Whether each row, or each column, has exactly one queen. @type {(position: Position, order: Order) => boolean} */
function fillsEachLine({ n, queens }, order) {
  const lines = new Set(queens.map(({ row, col }) => (order === "rows" ? row : col)));
  return queens.length === n && lines.size === n;
}

/**
 * The queens are pinned. But a local search could then move nothing on a full board, so it starts
 * from that board instead.
 * @type {(position: Position, notice?: string) => void}
 */
export function showPosition(position, notice) {
  const { n } = position;
  const queens = toChess(position.queens, n);
  const board = { n: `${n}`, blocked: toChess(position.blocked, n) };
  const { mode, algorithm, order } = settingsOf(state.board);
  const orders = /** @type {Order[]} */ ([order, "rows", "columns"]);
  const filledOrder = orders.find((each) => fillsEachLine(position, each));
  if (mode === "search" && isLocal(algorithm) && filledOrder) {
    newSearch({ ...board, pins: "", start: queens, order: filledOrder }, notice);
  } else newSearch({ ...board, pins: queens }, notice);
}
