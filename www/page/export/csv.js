/** Steps as CSV, one line each, for checking a student's own trace. */
import { isLocal } from "../../engine/algorithms.js";
import { namesFor } from "../../i18n/names.js";
import { t } from "../text.js";

/** @import { Square } from "../../../types/index.js" */
/** @import { Frame } from "../../engine/sources/source.js" */
/** @import { Names } from "../../i18n/names.js" */

const COUNTERS = /** @type {const} */ ([
  "tries",
  "placements",
  "backtracks",
  "solutions",
  "checks",
]);

/** @param {import("../../element/attributes.js").Settings} settings */
function headings({ algorithm, labels }) {
  const square = labels === "chess" ? ["rank", "file"] : ["row", "col"];
  const prefixed = (/** @type {string} */ prefix) => square.map((name) => `${prefix}_${name}`);
  return isLocal(algorithm)
    ? ["step", "event", ...prefixed("from"), ...prefixed("to"), "conflicts", "moves", "restarts"]
    : ["step", "event", ...square, ...prefixed("by"), "queens", ...COUNTERS];
}

/** @type {(square: Square | undefined, names: Names) => string[]} */
const squareCells = (square, names) =>
  square ? [names.rowLabel(square.row), names.colLabel(square.col)] : ["", ""];

/** @type {(frame: Frame, names: Names) => (string | number)[]} */
function backtrackingCells({ step, event, queens, stats }, names) {
  const square = event && "row" in event ? event : undefined;
  const attacker = event?.type === "reject" ? event.by : undefined;
  return [
    step,
    event?.type ?? "start",
    ...squareCells(square, names),
    ...squareCells(attacker, names),
    queens.length,
    ...COUNTERS.map((name) => stats[name]),
  ];
}

/** @type {(frame: Frame, scene: NonNullable<Frame["local"]>, names: Names) => (string | number)[]} */
function localSearchCells(frame, { event, pairs, moves, restarts }, names) {
  const move = event?.type === "move" ? event : undefined;
  return [
    frame.step,
    (event ?? frame.event)?.type ?? "start",
    ...squareCells(move?.from, names),
    ...squareCells(move?.to, names),
    pairs,
    moves,
    restarts,
  ];
}

/** @type {import("./dialog.jsx").StepWriter} */
export async function writeCsv(frames, settings) {
  const lines = [headings(settings).join(",")];
  for await (const frame of frames) {
    const names = namesFor(frame, settings.labels, t);
    const cells = frame.local
      ? localSearchCells(frame, frame.local, names)
      : backtrackingCells(frame, names);
    lines.push(cells.join(","));
  }
  return new Blob([`${lines.join("\r\n")}\r\n`], { type: "text/csv" });
}
