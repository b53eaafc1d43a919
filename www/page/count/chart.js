/** Time against n, on a logarithmic scale. */
import { svg } from "../../element/dom.js";
import { box, circle } from "../../element/views/shapes.js";

/** @import { Row } from "./view.js" */

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [600, 420, 88, 56, 16, 52];
/** Browsers' clocks are no finer than this. */
const FLOOR_MS = 0.1;

/** @param {number} millis */
export function timeText(millis) {
  if (millis < 1) return "< 1 ms";
  if (millis < 999.5) return `${Math.round(millis)} ms`;
  return millis < 1e5
    ? `${+(millis / 1000).toPrecision(3)} s`
    : `${Math.round(millis / 60_000)} min`;
}

/** @param {Row[]} rows */
export function chart(rows) {
  const slowest = Math.max(...rows.flatMap(({ plain = 0, fast = 0 }) => [plain, fast]));
  const decades = Math.max(5, Math.ceil(Math.log10(slowest / FLOOR_MS)));
  const x = (/** @type {number} */ index) =>
    LEFT + ((WIDTH - LEFT - RIGHT) * (index + 0.5)) / rows.length;
  const y = (/** @type {number} */ millis) =>
    HEIGHT -
    BOTTOM -
    ((HEIGHT - TOP - BOTTOM) * Math.log10(Math.max(1, millis / FLOOR_MS))) / decades;

  const rules = Array.from({ length: decades + 1 }, (_, decade) => {
    const millis = 10 ** (decade - 1);
    const text = millis < 1000 ? `${decade ? millis : FLOOR_MS} ms` : `${millis / 1000} s`;
    return [
      svg("path", { class: "rule", d: `M${LEFT} ${y(millis)}H${WIDTH - RIGHT}` }),
      svg("text", { x: LEFT - 10, y: y(millis) + 5, "text-anchor": "end" }, text),
    ];
  });
  const sizes = rows.map(({ n }, index) =>
    svg("text", { x: x(index), y: HEIGHT - BOTTOM + 24 }, `${n}`),
  );

  /** @param {"plain" | "fast"} method */
  function curve(method) {
    const points = rows.flatMap((row, index) => {
      const millis = row[method];
      return millis === undefined ? [] : [[x(index), y(millis)]];
    });
    const end = points.at(-1);
    const marks = points.map(([px, py]) =>
      method === "fast" ? circle(px, py, 4.5) : box(px - 4, py - 4, 8, 8),
    );
    return (
      end &&
      svg(
        "g",
        { class: method },
        svg("path", { class: "curve", d: `M${points.join("L")}` }),
        svg("path", { d: marks.join("") }),
        svg(
          "text",
          { x: end[0] + 10, y: end[1] + (method === "fast" ? 12 : 0), "text-anchor": "start" },
          method,
        ),
      )
    );
  }

  const label =
    "Time against n for both methods, on a logarithmic scale. The table has the figures.";
  return svg(
    "svg",
    {
      class: "chart",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": label,
      "text-anchor": "middle",
    },
    ...rules.flat(),
    ...sizes,
    svg(
      "text",
      { x: WIDTH / 2, y: HEIGHT - 6 },
      "Board size n. Each line up is ten times as long.",
    ),
    curve("plain"),
    curve("fast"),
  );
}
