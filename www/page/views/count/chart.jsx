/** Time against n, on a logarithmic scale. */
import { box, circle } from "../../ui/shapes.js";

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

/** @type {import("../../ui/widgets.jsx").Part<{ rows: import("./view.jsx").Row[] }>} */
export function Chart({ rows }) {
  const slowest = Math.max(...rows.flatMap(({ plain = 0, fast = 0 }) => [plain, fast]));
  const decades = Math.max(5, Math.ceil(Math.log10(slowest / FLOOR_MS)));
  const x = (/** @type {number} */ at) =>
    LEFT + ((WIDTH - LEFT - RIGHT) * (at + 0.5)) / rows.length;
  const y = (/** @type {number} */ millis) =>
    HEIGHT -
    BOTTOM -
    ((HEIGHT - TOP - BOTTOM) * Math.log10(Math.max(1, millis / FLOOR_MS))) / decades;
  const rules = Array.from({ length: decades + 1 }, (_, decade) => 10 ** decade / 10);

  /** @param {"plain" | "fast"} method */
  function curve(method) {
    const points = rows.flatMap((row, at) =>
      row[method] === undefined ? [] : [[x(at), y(row[method])]],
    );
    const [end, fast] = [points.at(-1), method === "fast"];
    return (
      end && (
        <g class={method}>
          <path class="curve" d={`M${points.join("L")}`} />
          <path
            d={points
              .map(([x, y]) => (fast ? circle(x, y, 4.5) : box(x - 4, y - 4, 8, 8)))
              .join("")}
          />
          <text x={end[0] + 10} y={end[1] + (fast ? 12 : 0)} text-anchor="start">
            {method}
          </text>
        </g>
      )
    );
  }

  return (
    <svg
      class="chart"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      text-anchor="middle"
      aria-label="Time against n for both methods, on a logarithmic scale. The table has the figures."
    >
      <path
        class="rule"
        d={rules.map((millis) => `M${LEFT} ${y(millis)}H${WIDTH - RIGHT}`).join("")}
      />
      {rules.map((millis) => (
        <text key={millis} x={LEFT - 10} y={y(millis) + 5} text-anchor="end">
          {millis < 1 ? `${millis} ms` : timeText(millis)}
        </text>
      ))}
      {rows.map(({ n }, at) => (
        <text
          key={n}
          class={n % 2 && rows.length > 9 ? "odd" : ""}
          x={x(at)}
          y={HEIGHT - BOTTOM + 24}
        >
          {n}
        </text>
      ))}
      <text x={WIDTH / 2} y={HEIGHT - 6}>
        Board size n. Each line up is ten times as long.
      </text>
      {curve("plain")}
      {curve("fast")}
    </svg>
  );
}
