/** Steps as CSV, one line each, for checking a student's own trace. */
import { namesFor } from "../../text/names.js";

const COUNTERS = /** @type {const} */ ([
  "tries",
  "placements",
  "backtracks",
  "solutions",
  "checks",
]);

/** @type {import("./dialog.jsx").Writer} */
export async function csv(frames, { labels }) {
  const [row, col] = labels === "chess" ? ["rank", "file"] : ["row", "col"];
  let text = `step,event,${row},${col},by_${row},by_${col},queens,${COUNTERS}\r\n`;
  for await (const frame of frames) {
    const { step, event, queens, stats } = frame;
    const { rowLabel, colLabel } = namesFor(frame, labels);
    const squares = [event?.type !== "solution" && event, event?.type === "reject" && event.by];
    const cells = squares.map((square) =>
      square ? `${rowLabel(square.row)},${colLabel(square.col)}` : ",",
    );
    text += `${step},${event?.type ?? "start"},${cells},${queens.length},${COUNTERS.map((name) => stats[name])}\r\n`;
  }
  return new Blob([text], { type: "text/csv" });
}
