/** A local search's attacks against its steps, in the tree's place. */
import { say } from "../i18n/translator.js";
import { circle } from "./shapes.js";
import { MARKS } from "./tree-drawing.jsx";
import { Button, useSize } from "./widgets.jsx";

/** @import { Climb, Frame } from "../engine/sources/source.js" */
/** @import { Part } from "./widgets.jsx" */

const [LEFT, RIGHT, TOP, BOTTOM] = [30, 14, 26, 22];
/** A short run isn't stretched further than this many steps would be. */
const FEWEST_STEPS = 8;

const stepWidth = (/** @type {Climb} */ { plot }, /** @type {number} */ width) =>
  (width - LEFT - RIGHT) / Math.max(FEWEST_STEPS, plot.length - 1);

/** The numbers on an axis: multiples of 1, 2, 5, 10 and so on. @type {(from: number, to: number, most: number) => number[]} */
function ticks(from, to, most) {
  const gap = [1, 2, 5, 10, 20, 50].find((gap) => gap * most >= to - from) ?? 100;
  const first = Math.ceil(from / gap);
  return Array.from({ length: Math.floor(to / gap) - first + 1 }, (_, at) => (first + at) * gap);
}

/** What lies ahead is faint. @type {Part<{ frame: Frame, climb: Climb, width: number, height: number }>} */
export function PlotMarks({ frame: { step, total, marks }, climb, width, height }) {
  const { plot, first, limit } = climb;
  const highest = Math.max(4, ...plot.map(({ pairs }) => pairs));
  const x = (/** @type {number} */ at) => LEFT + (at - first) * stepWidth(climb, width);
  const y = (/** @type {number} */ pairs) =>
    height - BOTTOM - ((height - TOP - BOTTOM) * pairs) / highest;
  const paths = {
    grid: "",
    future: "",
    descent: "",
    plateau: "",
    restart: "",
    dead: "",
    solution: "",
  };
  for (const [index, { pairs, restart }] of plot.entries()) {
    const [at, before] = [first + index, plot[index - 1]?.pairs ?? pairs];
    const kind =
      at > step
        ? "future"
        : restart
          ? "restart"
          : pairs && pairs === before
            ? "plateau"
            : "descent";
    if (index) paths[kind] += `M${x(at - 1)} ${y(before)}L${x(at)} ${y(pairs)}`;
    if (at > step) continue;
    if (marks.includes(at)) paths.solution += MARKS.solution(x(at), y(0), 7);
    else if (plot[index + 1]?.restart || (at === total && at < limit && pairs))
      paths.dead += MARKS.dead(x(at), y(pairs), 6);
  }
  const levels = ticks(0, highest, height / 50);
  paths.grid = levels.map((pairs) => `M${LEFT} ${y(pairs)}H${width - RIGHT}`).join("");
  /** @type {(value: number | string, x: number, y: number) => unknown} */
  const label = (value, x, y) => <text x={x} y={y}>{`${value}`}</text>;
  return (
    <g class="plot">
      {Object.entries(paths).map(([name, d]) => (
        <path key={name} class={name} d={d} />
      ))}
      <path class="now" d={circle(x(step), y(climb.pairs), 9)} />
      {label(say("plotPicture", { step }), width / 2, 12)}
      {levels.map((pairs) => label(pairs, LEFT / 2 - 3, y(pairs) + 4))}
      {ticks(first, first + Math.max(FEWEST_STEPS, plot.length - 1), width / 70).map((at) =>
        label(at, x(at), height - 3),
      )}
    </g>
  );
}

/** @type {(kind: string, key: import("../i18n/translator.js").Key, d?: string) => unknown} */
const legend = (kind, key, d = "M1 8h14") => (
  <span>
    <svg class="plot" viewBox="0 0 16 16" aria-hidden="true">
      <path class={kind} d={d} />
    </svg>
    {say(key)}
  </span>
);

/** @type {Part<import("./view.js").View>} */
export function PlotPanel({ frame, settings, trials, act }) {
  const [room, width, height] = useSize();
  const { climb } = frame;
  if (!climb) return null;
  /** @param {import("preact").TargetedMouseEvent<Element>} event */
  const go = ({ clientX, currentTarget }) => {
    const { left, width: drawn } = currentTarget.getBoundingClientRect();
    const across = ((clientX - left) * width) / drawn - LEFT;
    act.go(climb.first + Math.max(0, Math.round(across / stepWidth(climb, width))));
  };
  return (
    <>
      <div class="tools">
        <Button
          label={say("costs")}
          title={say("costsMeaning")}
          on={settings.costs}
          act={() => act.set("costs", !settings.costs)}
        />
        <Button label={say("reseed")} act={act.reseed} />
        <Button label={say("runStarts")} once act={act.runStarts} />
      </div>
      <p class={trials ? "note result" : "note"} role="status">
        {trials ?? say("noProof", { limit: climb.limit })}
      </p>
      <div ref={room} class="scroller climb">
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: the timeline goes to any step by keyboard */}
        <svg
          class="nodes"
          role="img"
          aria-label={say("plotPicture", { step: frame.step })}
          width={width}
          height={Math.max(0, height - 1)}
          onClick={go}
        >
          {width > 0 && <PlotMarks frame={frame} climb={climb} width={width} height={height - 1} />}
        </svg>
      </div>
      <div class="legend" aria-hidden="true">
        {legend("plateau", "keyPlateau")}
        {legend("dead", "keyMinimum", MARKS.dead(8, 8, 4.6))}
        {legend("restart", "keyRestart")}
        {legend("solution", "keySolution", MARKS.solution(8, 8, 4.6))}
      </div>
    </>
  );
}
