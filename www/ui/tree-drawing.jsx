/** The marks of the tree: a cross for a dead end, a diamond for a solution, a triangle for a fold. */
import { useMemo } from "preact/hooks";
import { brief, say, solutions } from "../i18n/translator.js";
import { box, chequer, circle, cross, onSquare, QUEEN, roundBox, tile } from "./shapes.js";
import { edgeTo, keyOf, statusAt } from "./tree-layout.js";

/** @import { Square } from "../../types/index.js" */
/** @import { Frame } from "../engine/sources/source.js" */
/** @import { Names } from "../i18n/names.js" */
/** @import { Layout, Spot } from "./tree-layout.js" */
/** @import { Part } from "./widgets.jsx" */

/** The gap that a name needs above its node, and twice that beside it. */
const NAME_ROOM = 16;

/** @satisfies {Record<string, (x: number, y: number, r: number) => string>} */
export const MARKS = {
  ahead: (x, y, r) => circle(x, y, r * 0.55),
  passed: (x, y, r) => circle(x, y, r * 0.65),
  path: circle,
  dead: (x, y, r) => cross(x, y, r * 0.8),
  solution: (x, y, r) =>
    `M${x - r * 1.4} ${y}L${x} ${y - r * 1.4}L${x + r * 1.4} ${y}L${x} ${y + r * 1.4}z`,
  folded: (x, y, r) => `M${x} ${y - r}l${r * 1.3} ${r * 2}h${-r * 2.6}z`,
};

const WORDS = /** @type {const} */ ({
  ahead: "nodeAhead",
  path: "nodePath",
  solution: "nodeSolution",
  dead: "nodeDead",
});

/**
 * A leaf shows as one only once the search knows it.
 * @type {(spot: Spot, frame: Frame) => keyof typeof MARKS}
 */
function kindOf(spot, { step, path, atLeaf }) {
  const status = statusAt(spot, step);
  if (status === "finished") return spot.leaf ?? (spot.children[0] ? "passed" : "folded");
  return (status === "path" && atLeaf && spot.path.length === path.length && spot.leaf) || status;
}

/** @type {(spot: Spot, frame: Frame, names: Names) => string} */
export function nodeLabel(spot, frame, names) {
  const { square, size } = spot;
  const folded = {
    nodes: say("nodes", { count: size ?? 0 }),
    solutions: solutions(spot.solutions ?? 0),
  };
  const kind = kindOf(spot, frame);
  const over = kind === "passed" || kind === "folded";
  const what = over ? say(size ? "nodeFolded" : "nodeFinished", folded) : say(WORDS[kind]);
  return say("labelled", { name: square ? names.square(square) : say("root"), what });
}

/** @type {Part<{ spot: Spot, frame: Frame, side: number, kind: string }>} */
function LittleBoard({ spot: { x, y, path }, frame: { n, pins, blocked }, side, kind }) {
  const scale = side / n / 100;
  const crown = (/** @type {Square} */ queen) => (
    <path
      class={queen === path.at(-1) ? "last" : "earlier"}
      d={QUEEN}
      transform={onSquare(queen)}
    />
  );
  return (
    <g
      class={`little is-${kind}`}
      transform={`matrix(${scale} 0 0 ${scale} ${x - side / 2} ${y - side / 2})`}
    >
      <path class="light" d={box(0, 0, n * 100, n * 100)} />
      <path class="dark" d={chequer(n)} />
      <path class="walls" d={blocked.map(tile).join("")} />
      {[...pins, ...path].map(crown)}
      <path
        class="rim"
        d={box(0, 0, n * 100, n * 100)}
        stroke-width={(kind === "ahead" || kind === "passed" ? 1 : 2) / scale}
      />
    </g>
  );
}

/**
 * What lies behind the nodes: the branches, and on a dense tree the solutions.
 * @type {Part<{ layout: Layout, step: number }>}
 */
function Branches({ layout: { spots, dense, radius }, step }) {
  const edges = useMemo(() => spots.map(edgeTo), [spots]);
  const all = useMemo(() => edges.join(""), [edges]);
  const traced = { finished: "", fruitful: "", path: "", ahead: "" };
  let found = "";
  for (const [at, spot] of spots.entries()) {
    const status = statusAt(spot, step);
    if (status !== "ahead")
      traced[status === "finished" && spot.solutions ? "fruitful" : status] += edges[at];
    if (dense && status === "finished" && spot.leaf === "solution")
      found += MARKS.solution(spot.x, spot.y, radius * 1.3);
  }
  return (
    <g class={dense ? "dense" : ""} aria-hidden="true">
      <path class="edge" d={all} />
      {Object.entries(traced).map(([name, d]) => (
        <path key={name} class={`edge ${name}-edge`} d={d} />
      ))}
      <path class="solution" d={found} />
    </g>
  );
}

/**
 * A dense tree has items only for the nodes on the way to the `active` one, and their siblings.
 * @type {Part<{ layout: Layout, frame: Frame, names: Names, active?: Spot }>}
 */
export function TreeMarks({ layout, frame, names, active }) {
  const { spots, radius, side, dense } = layout;
  const [here, there] = [keyOf(frame.path), `${active?.key}`];
  const leadsTo = (/** @type {Spot | null} */ spot) =>
    !spot || [here, there].some((key) => `${key}-`.startsWith(`${spot.key}-`));
  /** The line that each level fills, or "" where that varies. */
  const levels = useMemo(() => {
    const lines = new Map();
    for (const { y, square } of spots.slice(1)) {
      const line = square && names.lineLabel(names.lineIndex(square));
      lines.set(y, (lines.get(y) ?? line) === line ? line : "");
    }
    return lines;
  }, [spots, names.labels]);

  /** Its place in its line, or where the line varies, both. @param {Spot} spot */
  function nameOf({ square, y }) {
    if (!square || names.labels === "chess") return square ? names.square(square) : "";
    const [row, col] = [names.rowLabel(square.row), names.colLabel(square.col)];
    return !levels.get(y) ? `${row},${col}` : names.byRows ? col : row;
  }

  /** @param {Spot} spot */
  function marks(spot) {
    const { x, y, size, solutions } = spot;
    const [kind, name] = [kindOf(spot, frame), nameOf(spot)];
    if (side) {
      const leaf = kind === "dead" || kind === "solution";
      return [
        <LittleBoard {...{ spot, frame, side, kind }} />,
        leaf && <path class={kind} d={MARKS[kind](x, y + side / 2 + 9, 4.5)} />,
      ];
    }
    if (kind === "path") {
      const half = Math.max(8, 3 + name.length * 3.4);
      return [
        <path class="path" d={roundBox(x - half, y - 8, 2 * half, 16, 8)} />,
        <text class="on" x={x} y={y + 4}>
          {name}
        </text>,
      ];
    }
    const [current, fold] = [spot.key === here, kind === "folded"];
    if (dense && !current && spot.room <= NAME_ROOM)
      return <path class="unmarked" d={circle(x, y, 1)} />;
    const beside = !current && spot.room > 2 * NAME_ROOM;
    return [
      current && <path class="here" d={circle(x, y, radius * 1.4 + 4)} />,
      <path class={solutions && fold ? "folded fruitful" : kind} d={MARKS[kind](x, y, radius)} />,
      (spot.room > NAME_ROOM || current) && (
        <text
          {...(beside
            ? { x: x + radius + 3 + 3 * name.length, y: y + 3 }
            : { x, y: y - radius - (current ? 9 : 4) })}
          class="name"
        >
          {name}
        </text>
      ),
      fold && (
        <text x={x} y={y + 17}>
          {size ? brief(size) : "…"}
        </text>
      ),
      fold && !!solutions && (
        <text x={x} y={y + 28} class="fruitful">
          {brief(solutions)}
        </text>
      ),
    ];
  }

  /** @param {Spot} spot */
  function item(spot) {
    const siblings = spot.up?.children ?? [spot];
    return (
      <g
        key={spot.key}
        id={spot.key}
        role="treeitem"
        aria-level={spot.path.length + 1}
        aria-posinset={siblings.indexOf(spot) + 1}
        aria-setsize={siblings.length}
        aria-expanded={spot.children[0] && (!dense || leadsTo(spot))}
        aria-selected={spot.key === here}
        aria-label={nodeLabel(spot, frame, names)}
      >
        {marks(spot)}
      </g>
    );
  }

  /** @type {(spot: Spot) => Spot[]} */
  const near = (spot) => [spot, ...(leadsTo(spot) ? spot.children.flatMap(near) : [])];
  return (
    <>
      <Branches layout={layout} step={frame.step} />
      <g aria-hidden="true">
        {[...levels].map(([y, line]) => (
          <text key={y} x={10} y={y + 4}>
            {line}
          </text>
        ))}
      </g>
      {(dense ? near(spots[0]) : spots).map(item)}
    </>
  );
}
