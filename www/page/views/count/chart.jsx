/** Time against n, on a logarithmic scale. */
import { box, circle } from "../../../ui/shapes.js";
import { t } from "./text.js";
import { axisText } from "./time-text.js";

/** @typedef {{ x: number, y: number }} Point */

const WIDTH = 600;
const HEIGHT = 420;
/** The edges of the plot, within the labels. */
const PLOT = { left: 88, right: WIDTH - 56, top: 16, bottom: HEIGHT - 52 };
/** The axis starts at 0.1 ms, since browsers' clocks are no finer. */
const LOWEST_POWER = -1;
const MIN_DECADES = 5;
/** With more sizes than this, a narrow screen labels only the even ones. */
const MAX_NARROW_LABELS = 9;

/** Each curve has a marker of its own, and its name on the side that is away from the other. */
const CURVES = {
  plain: {
    marker: (/** @type {Point} */ { x, y }) => box(x - 4, y - 4, 8, 8),
    name: { dx: -10, dy: -6, "text-anchor": "end" },
  },
  fast: {
    marker: (/** @type {Point} */ { x, y }) => circle(x, y, 4.5),
    name: { dx: 10, dy: 12, "text-anchor": "start" },
  },
};

/** @param {{ method: keyof typeof CURVES, points: Point[] }} props */
function Curve({ method, points }) {
  const last = points.at(-1);
  if (!last) return null;
  const { marker, name } = CURVES[method];
  return (
    <g class={method}>
      <path class="curve" d={`M${points.map(({ x, y }) => `${x},${y}`).join("L")}`} />
      <path d={points.map(marker).join("")} />
      <text x={last.x} y={last.y} {...name}>
        {t(`count.${method}`)}
      </text>
    </g>
  );
}

/** How many powers of ten a time is above the foot of the axis. @param {number} millis */
const decadesUp = (millis) => Math.max(0, Math.log10(millis) - LOWEST_POWER);

/** @param {{ rows: import("./sizes.js").Row[] }} props */
export function Chart({ rows }) {
  const slowest = Math.max(...rows.flatMap(({ plain = 0, fast = 0 }) => [plain, fast]));
  const decades = Math.max(MIN_DECADES, Math.ceil(decadesUp(slowest)));
  const ticks = Array.from({ length: decades + 1 }, (_, decade) => 10 ** (LOWEST_POWER + decade));
  /** @param {number} index */
  const xOf = (index) => PLOT.left + ((PLOT.right - PLOT.left) * (index + 0.5)) / rows.length;
  /** @param {number} millis */
  const yOf = (millis) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * decadesUp(millis)) / decades;
  /** @param {keyof typeof CURVES} method */
  const pointsOf = (method) =>
    rows.flatMap((row, index) => {
      const millis = row[method];
      return millis === undefined ? [] : [{ x: xOf(index), y: yOf(millis) }];
    });
  const isCrowded = rows.length > MAX_NARROW_LABELS;

  return (
    <svg
      class="chart"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      text-anchor="middle"
      aria-label={t("count.chart")}
    >
      <path
        class="rule"
        d={ticks.map((millis) => `M${PLOT.left} ${yOf(millis)}H${PLOT.right}`).join("")}
      />
      {ticks.map((millis) => (
        <text key={`${millis} ms`} x={PLOT.left - 10} y={yOf(millis) + 5} text-anchor="end">
          {axisText(millis)}
        </text>
      ))}
      {rows.map(({ n }, index) => (
        <text key={n} class={isCrowded && n % 2 ? "odd" : ""} x={xOf(index)} y={PLOT.bottom + 24}>
          {n}
        </text>
      ))}
      <text x={WIDTH / 2} y={HEIGHT - 6}>
        {t("count.axes")}
      </text>
      <Curve method="plain" points={pointsOf("plain")} />
      <Curve method="fast" points={pointsOf("fast")} />
    </svg>
  );
}
