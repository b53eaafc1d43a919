/** The marks of the tree: a cross for a dead end, a diamond for a solution, a triangle for a fold. */
import { svg } from "../dom.js";
import { brief, counted } from "../names.js";
import { circle, cross } from "./shapes.js";

/** @import { Snapshot } from "../snapshot.js" */
/** @import { Spot } from "./tree-layout.js" */

/** @type {(x: number, y: number, r: number) => string} */
export const diamond = (x, y, r) => `M${x} ${y - r}l${r} ${r} ${-r} ${r} ${-r} ${-r}z`;

/** @type {(x: number, y: number, r: number) => string} */
export const triangle = (x, y, r) => `M${x} ${y - r}l${r * 1.3} ${r * 2}h${-r * 2.6}z`;

/**
 * @param {Spot} spot
 * @param {Snapshot} snapshot
 */
function kindOf({ status, children, size, solutions, path }, snapshot) {
  if (status === "ahead") return "ahead";
  if (status === "path") {
    if (path.length < snapshot.path.length) return "path";
    return snapshot.solved
      ? "solution"
      : snapshot.deadEnd || snapshot.line === null
        ? "dead"
        : "path";
  }
  if (children.length > 0) return "passed";
  return size !== 1 ? "folded" : solutions ? "solution" : "dead";
}

/**
 * @param {Spot} spot
 * @param {Snapshot} snapshot
 */
export function nodeLabel(spot, snapshot) {
  const { square, size, solutions } = spot;
  const folded = `${counted(size ?? 0, "node")}, ${counted(solutions ?? 0, "solution")}`;
  const finished = size === null ? "finished" : folded;
  const what = {
    ahead: "not tried yet",
    path: "on the current path",
    solution: "a solution",
    dead: "a dead end",
    passed: finished,
    folded: finished,
  }[kindOf(spot, snapshot)];
  return `${square ? snapshot.names.square(square) : "the start"}: ${what}`;
}

/**
 * @param {Spot[]} spots
 * @param {number} radius
 * @param {Snapshot} snapshot
 */
export function drawTree(spots, radius, snapshot) {
  const edges = { ahead: "", finished: "", path: "" };
  /** The line that each level fills, or "" where that varies. @type {Map<number, string>} */
  const levels = new Map();
  const items = spots.map((spot) => {
    const { x, y, up, square, status, size, solutions } = spot;
    if (up && square) {
      const bend = (y + up.y) / 2;
      edges[status] += `M${up.x} ${up.y}C${up.x} ${bend} ${x} ${bend} ${x} ${y}`;
      const line = snapshot.names.lineLabel(snapshot.names.lineIndex(square));
      levels.set(y, (levels.get(y) ?? line) === line ? line : "");
    }
    const kind = kindOf(spot, snapshot);
    const current = status === "path" && spot.path.length === snapshot.path.length;
    const shape = {
      ahead: () => circle(x, y, radius * 0.55),
      passed: () => circle(x, y, radius * 0.65),
      path: () => circle(x, y, radius),
      dead: () => cross(x, y, radius * 0.8),
      solution: () => diamond(x, y, radius * 1.4),
      folded: () => triangle(x, y, radius),
    }[kind]();
    /** @type {(text: string, down: number, look?: string) => SVGElement} */
    const note = (text, down, look) => svg("text", { x, y: y + down, class: look }, text);
    return svg(
      "g",
      {
        id: spot.key,
        role: "treeitem",
        "aria-level": spot.path.length + 1,
        "aria-selected": `${current}`,
        "aria-label": nodeLabel(spot, snapshot),
      },
      current && svg("path", { class: "here", d: circle(x, y, radius * 1.4 + 4) }),
      svg("path", { class: `${kind}${solutions ? " fruitful" : ""}`, d: shape }),
      kind === "folded" && note(size === null ? "…" : brief(size), 17),
      kind === "folded" && !!solutions && note(brief(solutions), 28, "fruitful"),
    );
  });
  const background = svg(
    "g",
    { "aria-hidden": "true" },
    ...Object.entries(edges).map(([status, d]) => svg("path", { class: `edge ${status}-edge`, d })),
    ...[...levels].map(([y, line]) => svg("text", { x: 12, y: y + 4 }, line)),
  );
  return [background, ...items];
}
