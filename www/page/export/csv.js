/** Steps as CSV, one line each, for checking a student's own trace. */
import { isLocal } from "../../engine/algorithms.js";
import { namesFor } from "../../i18n/names.js";

const COUNTERS = /** @type {const} */ ([
  "tries",
  "placements",
  "backtracks",
  "solutions",
  "checks",
]);

/** @type {import("./dialog.jsx").Writer} */
export async function csv(frames, { labels, algorithm }) {
  const [row, col] = labels === "chess" ? ["rank", "file"] : ["row", "col"];
  let text = isLocal(algorithm)
    ? `step,event,from_${row},from_${col},to_${row},to_${col},conflicts,moves,restarts\r\n`
    : `step,event,${row},${col},by_${row},by_${col},queens,${COUNTERS}\r\n`;
  for await (const frame of frames) {
    const { step, queens, stats, climb } = frame;
    const event = climb?.event ?? frame.event;
    const { rowLabel, colLabel } = namesFor(frame, labels);
    const squares =
      event?.type === "move"
        ? [event.from, event.to]
        : [event && "row" in event && event, event?.type === "reject" && event.by];
    const cells = squares.map((square) =>
      square ? `${rowLabel(square.row)},${colLabel(square.col)}` : ",",
    );
    const counters = climb
      ? [climb.pairs, climb.moves, climb.restarts]
      : [queens.length, ...COUNTERS.map((name) => stats[name])];
    text += `${step},${event?.type ?? "start"},${cells},${counters}\r\n`;
  }
  return new Blob([text], { type: "text/csv" });
}
