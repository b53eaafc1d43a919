/** Steps as CSV, one line each, for checking a student's own trace. */
import { isLocal } from "../../engine/algorithms.js";
import { namesFor } from "../../i18n/names.js";
import { t } from "./text.js";

/** @import { Square } from "../../../types/index.js" */
/** @import { Frame } from "../../engine/sources/source.js" */
/** @import { Names } from "../../i18n/names.js" */

/** Without it, Excel reads the file in the system's code page. */
const BYTE_ORDER_MARK = "\ufeff";

const COUNTERS = /** @type {const} */ ([
  "tries",
  "placements",
  "backtracks",
  "solutions",
  "checks",
]);
const LOCAL_COUNTERS = /** @type {const} */ (["conflicts", "moves", "restarts"]);

/** @typedef {"step" | "event" | "row" | "col" | "rank" | "file" | "queens" | (typeof COUNTERS | typeof LOCAL_COUNTERS)[number]} Column */

/** @param {import("../../element/attributes.js").Settings} settings */
function headings({ algorithm, labels }) {
  const named = (/** @type {Column} */ column) => t(`export.column.${column}`);
  const square = labels === "chess" ? [named("rank"), named("file")] : [named("row"), named("col")];
  const squareAs = (/** @type {"by" | "from" | "to"} */ role) =>
    square.map((axis) => t(`export.column.${role}`, { axis }));
  const details = isLocal(algorithm)
    ? [...squareAs("from"), ...squareAs("to"), ...LOCAL_COUNTERS.map(named)]
    : [...square, ...squareAs("by"), named("queens"), ...COUNTERS.map(named)];
  return [named("step"), named("event"), ...details];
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
    t(`export.event.${event?.type ?? "start"}`),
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
    t(`export.event.${(event ?? frame.event)?.type ?? "start"}`),
    ...squareCells(move?.from, names),
    ...squareCells(move?.to, names),
    pairs,
    moves,
    restarts,
  ];
}

/** A translation may have a separator in it. @param {string | number} cell */
const quoted = (cell) =>
  /[",;\r\n]/.test(`${cell}`) ? `"${`${cell}`.replaceAll('"', '""')}"` : cell;

/** In English the file is plain, for programs to read. In any other language it is as Excel needs it. */
function dialect() {
  if (t.tag === "en") return { start: "", separator: "," };
  // Where a comma marks decimals, Excel expects semicolons. That follows the computer, not the page.
  return { start: BYTE_ORDER_MARK, separator: (0.5).toLocaleString().includes(",") ? ";" : "," };
}

/** @type {import("./dialog.jsx").StepWriter} */
export async function writeCsv(frames, settings) {
  const { start, separator } = dialect();
  const lineOf = (/** @type {(string | number)[]} */ cells) =>
    `${cells.map(quoted).join(separator)}\r\n`;
  const lines = [lineOf(headings(settings))];
  for await (const frame of frames) {
    const names = namesFor(frame, settings.labels, t);
    const cells = frame.local
      ? localSearchCells(frame, frame.local, names)
      : backtrackingCells(frame, names);
    lines.push(lineOf(cells));
  }
  return new Blob([start, lines.join("")], { type: "text/csv;charset=utf-8" });
}
