/** The marks of the tree: a cross for a dead end, a diamond for a solution, a triangle for a fold. */
import { brief, say, solutions } from "../text/say.js";
import { circle, cross } from "./shapes.js";

/** @import { Names } from "../text/names.js" */
/** @import { Spot } from "./tree-layout.js" */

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

/** @type {(spot: Spot, names: Names) => string} */
export function nodeLabel({ square, leaf, status, size, solutions: count }, names) {
  const folded = { nodes: say("nodes", { count: size ?? 0 }), solutions: solutions(count ?? 0) };
  const kind = leaf ?? status;
  const what =
    kind === "finished" ? say(size ? "nodeFolded" : "nodeFinished", folded) : say(WORDS[kind]);
  return say("labelled", { name: square ? names.square(square) : say("root"), what });
}

/** @type {import("./widgets.jsx").Part<{ spots: Spot[], current?: Spot, radius: number, names: Names }>} */
export function TreeMarks({ spots, current, radius, names }) {
  const edges = { ahead: "", finished: "", path: "" };
  /** The line that each level fills, or "" where that varies. @type {Map<number, string>} */
  const levels = new Map();
  const items = spots.map((spot) => {
    const { x, y, up, square, status, leaf, size, solutions, children } = spot;
    if (up && square) {
      const bend = (y + up.y) / 2;
      edges[status] += `M${up.x} ${up.y}C${up.x} ${bend} ${x} ${bend} ${x} ${y}`;
      const line = names.lineLabel(names.lineIndex(square));
      levels.set(y, (levels.get(y) ?? line) === line ? line : "");
    }
    const kind = leaf ?? (status !== "finished" ? status : children[0] ? "passed" : "folded");
    const siblings = up?.children ?? [spot];
    return (
      <g
        key={spot.key}
        id={spot.key}
        role="treeitem"
        aria-level={spot.path.length + 1}
        aria-posinset={siblings.indexOf(spot) + 1}
        aria-setsize={siblings.length}
        aria-expanded={children[0] && true}
        aria-selected={spot === current}
        aria-label={nodeLabel(spot, names)}
      >
        {spot === current && <path class="here" d={circle(x, y, radius * 1.4 + 4)} />}
        <path class={solutions ? `${kind} fruitful` : kind} d={MARKS[kind](x, y, radius)} />
        {kind === "folded" && (
          <text x={x} y={y + 17}>
            {size ? brief(size) : "…"}
          </text>
        )}
        {kind === "folded" && !!solutions && (
          <text x={x} y={y + 28} class="fruitful">
            {brief(solutions)}
          </text>
        )}
      </g>
    );
  });
  return (
    <>
      <g aria-hidden="true">
        {Object.entries(edges).map(([status, d]) => (
          <path key={status} class={`edge ${status}-edge`} d={d} />
        ))}
        {[...levels].map(([y, line]) => (
          <text key={y} x={12} y={y + 4}>
            {line}
          </text>
        ))}
      </g>
      {items}
    </>
  );
}
