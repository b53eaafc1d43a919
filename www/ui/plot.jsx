/** A local search's attacks against its steps, in the tree's place. */
import { Button } from "./button.jsx";
import { useSize } from "./dom.js";
import { circle } from "./shapes.js";
import { NODE_SHAPES } from "./tree-shapes.js";

/** @import { Frame, LocalScene } from "../engine/sources/source.js" */
/** @import { View } from "./view.js" */

/** @typedef {{ frame: Frame, local: LocalScene, width: number, height: number }} DrawingProps */

const MARGIN = { left: 30, right: 14, top: 12, bottom: 26 };
/** A short run isn't stretched further than this many steps would be. */
const FEWEST_STEPS = 8;
/** What a picture keeps for its title, and for its legend. */
const CAPTION_HEIGHT = 44;

/** Each sign is drawn on a 16-unit square. */
const LEGEND = /** @type {const} */ ([
  { kind: "plateau", key: "keyPlateau", shape: "M2 8h12" },
  { kind: "dead", key: "keyMinimum", shape: NODE_SHAPES.dead(8, 8, 4.4) },
  { kind: "restart", key: "keyRestart", shape: "M0 8h16" },
  { kind: "solution", key: "keySolution", shape: NODE_SHAPES.solution(8, 8, 4.4) },
]);

const stepsAcross = (/** @type {LocalScene} */ { plot }) => Math.max(FEWEST_STEPS, plot.length - 1);

/** @type {(local: LocalScene, width: number) => number} */
const stepWidth = (local, width) => (width - MARGIN.left - MARGIN.right) / stepsAcross(local);

/** The numbers on an axis: multiples of 1, 2, 5, 10 and so on. @type {(from: number, to: number, most: number) => number[]} */
function ticks(from, to, most) {
  const gap = [1, 2, 5, 10, 20, 50].find((gap) => gap * most >= to - from) ?? 100;
  const first = Math.ceil(from / gap);
  return Array.from({ length: Math.floor(to / gap) - first + 1 }, (_, at) => (first + at) * gap);
}

/** The kind of line that leads to a point of the plot. @type {(point: LocalScene["plot"][number], pairsBefore: number) => "restart" | "plateau" | "descent"} */
function segmentKind({ pairs, restart }, pairsBefore) {
  if (restart) return "restart";
  return pairs > 0 && pairs === pairsBefore ? "plateau" : "descent";
}

/** What lies ahead is faint. @param {DrawingProps} props */
function PlotDrawing({ frame, local, width, height }) {
  const { plot, first, limit } = local;
  const highest = Math.max(4, ...plot.map(({ pairs }) => pairs));
  const x = (/** @type {number} */ step) => MARGIN.left + (step - first) * stepWidth(local, width);
  const y = (/** @type {number} */ pairs) =>
    height - MARGIN.bottom - ((height - MARGIN.top - MARGIN.bottom) * pairs) / highest;
  const levels = ticks(0, highest, height / 50);
  const grid = levels
    .map((pairs) => `M${MARGIN.left} ${y(pairs)}H${width - MARGIN.right}`)
    .join("");

  const paths = { grid, future: "", descent: "", plateau: "", restart: "", dead: "", solution: "" };
  for (const [index, point] of plot.entries()) {
    const step = first + index;
    const isAhead = step > frame.step;
    if (index > 0) {
      const before = plot[index - 1].pairs;
      const kind = isAhead ? "future" : segmentKind(point, before);
      paths[kind] += `M${x(step - 1)} ${y(before)}L${x(step)} ${y(point.pairs)}`;
    }
    if (isAhead) continue;
    const endsStuck = step === frame.total && step < limit && point.pairs > 0;
    if (frame.solutionSteps.includes(step))
      paths.solution += NODE_SHAPES.solution(x(step), y(0), 7);
    else if (plot[index + 1]?.restart || endsStuck)
      paths.dead += NODE_SHAPES.dead(x(step), y(point.pairs), 6);
  }

  /** @type {(value: number | string, x: number, y: number) => unknown} */
  const label = (value, x, y) => <text x={x} y={y}>{`${value}`}</text>;
  return (
    <g class="plot">
      {!frame.solved && <path class="halo" d={circle(x(frame.step), y(local.pairs), 11)} />}
      {Object.entries(paths).map(([name, d]) => (
        <path key={name} class={name} d={d} />
      ))}
      {!frame.solved && <path class="point" d={circle(x(frame.step), y(local.pairs), 4)} />}
      {levels.map((pairs) => label(pairs, MARGIN.left / 2 - 3, y(pairs) + 4))}
      {ticks(first, first + stepsAcross(local), width / 70).map((step) =>
        label(step, x(step), height - 3),
      )}
    </g>
  );
}

/** The plot for export, with its title and its legend in the drawing. @param {DrawingProps & { t: View["t"] }} props */
export function PlotPicture({ t, ...props }) {
  const { frame, width, height } = props;
  return (
    <g class="plot">
      <g transform={`matrix(1 0 0 1 0 ${CAPTION_HEIGHT / 2})`}>
        <PlotDrawing {...props} height={height - 1.7 * CAPTION_HEIGHT} />
      </g>
      <g class="captions">
        <text x={width / 2} y={14}>
          {t("plotPicture", { step: frame.step })}
        </text>
        {LEGEND.map(({ kind, key, shape }, at) => {
          const x = (width * (at + 2)) / (LEGEND.length + 3);
          return (
            <g key={kind} transform={`matrix(1 0 0 1 ${x - 8} ${height - CAPTION_HEIGHT + 6})`}>
              <path class={kind} d={shape} />
              <text x={8} y={34}>
                {t(key)}
              </text>
            </g>
          );
        })}
      </g>
    </g>
  );
}

/** @param {View} view */
export const PlotTools = ({ t, settings, actions }) => (
  <>
    <Button
      class="main-tool"
      icon="numbers"
      label={t("costs")}
      name={t("costs")}
      title={t("costsMeaning")}
      pressed={settings.costs}
      onPress={() => actions.set("costs", !settings.costs)}
    />
    <Button
      class="main-tool"
      icon="dice"
      label={t("reseed")}
      name={t("reseed")}
      onPress={actions.reseed}
    />
    <Button label={t("runStarts")} ignoresDoubleClick onPress={actions.runTrials} />
  </>
);

/** @param {View} view */
export function PlotPanel({ t, frame, trials, actions }) {
  const { ref, width, height } = useSize();
  const { local } = frame;
  if (!local) return null;
  /** @param {import("preact").TargetedMouseEvent<Element>} event */
  const goToClickedStep = ({ clientX, currentTarget }) => {
    // The page may be scaled, so the box on screen need not be `width` wide.
    const box = currentTarget.getBoundingClientRect();
    const x = ((clientX - box.left) * width) / box.width - MARGIN.left;
    actions.go(local.first + Math.max(0, Math.round(x / stepWidth(local, width))));
  };
  return (
    <>
      <p class={trials ? "note result" : "note"} role="status">
        {trials ?? t("noProof", { limit: local.limit })}
      </p>
      <p class="plot-title">{t("plotTitle")}</p>
      <div ref={ref} class="scroller plot-box">
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: the timeline goes to any step by keyboard */}
        <svg
          class="nodes"
          role="img"
          aria-label={t("plotPicture", { step: frame.step })}
          width={width}
          height={Math.max(0, height - 1)}
          onClick={goToClickedStep}
        >
          {width > 0 && (
            <PlotDrawing frame={frame} local={local} width={width} height={height - 1} />
          )}
        </svg>
      </div>
      <div class="legend" aria-hidden="true">
        {LEGEND.map(({ kind, key, shape }) => (
          <span key={kind}>
            <svg class="plot" viewBox="0 0 16 16" aria-hidden="true">
              <path class={kind} d={shape} />
            </svg>
            {t(key)}
          </span>
        ))}
      </div>
    </>
  );
}
