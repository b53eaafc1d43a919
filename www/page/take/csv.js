/** Steps as CSV, one line each, for checking a student's own trace. */
import { stepsOf } from "./steps.js";

/** @import { Square } from "../../../types/index.js" */

export const CSV_LIMIT = 100_000;

const COUNTERS = /** @type {const} */ ([
  "tries",
  "placements",
  "backtracks",
  "solutions",
  "checks",
]);

/** @param {import("./steps.js").Order} order */
export async function csv(order) {
  const [row, col] = order.settings.labels === "chess" ? ["rank", "file"] : ["row", "col"];
  const lines = [`step,event,${row},${col},by_${row},by_${col},queens,${COUNTERS}\r\n`];
  for await (const { step, event, names, queens, stats } of stepsOf(order)) {
    /** @param {Square | null | false} square */
    const cells = (square) =>
      square ? `${names.rowLabel(square.row)},${names.colLabel(square.col)}` : ",";
    const squares = [event?.type !== "solution" && event, event?.type === "reject" && event.by];
    const counters = COUNTERS.map((name) => stats[name]);
    lines.push(
      `${step},${event?.type ?? "start"},${squares.map(cells)},${queens.length},${counters}\r\n`,
    );
  }
  return new Blob([lines.join("")], { type: "text/csv" });
}
