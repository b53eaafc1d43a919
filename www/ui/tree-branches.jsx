/** What lies behind the tree's nodes: the branches, and the signs of the leaves that are done. */
import { useMemo } from "preact/hooks";
import { branchTo, LABEL_RADIUS, TIER, textWidth } from "./tree-layout.js";
import { NODE_SHAPES } from "./tree-shapes.js";

/** @import { Layout, PlacedNode } from "./tree-layout.js" */

/** A step redraws at most one piece of each series, however large the tree is. */
const PIECE_LENGTH = 48;
/** Leaves that are closer than this have a dot in place of a cross. */
const LEAST_FOR_CROSSES = 5;
const FINEST_BRANCH = 0.25;

/** @type {(node: PlacedNode, layout: Layout) => number} */
function signY({ y, level }, { boardSide, fontSize }) {
  if (boardSide) return y + level.above + 0.95 * TIER * fontSize;
  return level.hasLabels ? y + (LABEL_RADIUS + TIER / 2) * fontSize : y;
}

/** A leaf's cross or diamond, under its board or label if it has one. @type {(node: PlacedNode, layout: Layout, leaf?: PlacedNode["leaf"], spacing?: number) => string} */
export function signOf(node, layout, leaf = node.leaf, spacing = layout.spacing) {
  const { level, x } = node;
  const { fontSize, boardSide } = layout;
  const y = signY(node, layout);
  const shape = leaf === "solution" ? NODE_SHAPES.solution : NODE_SHAPES.dead;
  if (boardSide) return shape(x, y, 4.8);
  if (level.hasLabels) return shape(x, y, fontSize * 0.36);
  if (leaf === "solution") return shape(x, y, Math.min(5.5, 2.1 + spacing * 0.4));
  if (spacing < LEAST_FOR_CROSSES) return `M${x.toFixed(1)} ${y.toFixed(1)}h0.01`;
  return shape(x, y, Math.min(4.5, spacing * 0.3));
}

/**
 * The shapes of some nodes, in the order in which the search finishes them. So what is finished
 * at any step is the start of the series, and whole pieces of it never change.
 * @type {(nodes: PlacedNode[], shapeOf: (node: PlacedNode) => string) => (step: number) => string[]}
 */
function seriesOf(nodes, shapeOf) {
  const shapes = nodes.map(shapeOf);
  /** @type {string[]} */
  const wholePieces = [];
  for (let end = PIECE_LENGTH; end <= shapes.length; end += PIECE_LENGTH) {
    wholePieces.push(shapes.slice(end - PIECE_LENGTH, end).join(""));
  }
  return (step) => {
    const count = nodes.findLastIndex(({ until }) => Number(until) <= step) + 1;
    const wholeCount = Math.floor(count / PIECE_LENGTH);
    const lastPiece = shapes.slice(wholeCount * PIECE_LENGTH, count).join("");
    return [...wholePieces.slice(0, wholeCount), lastPiece];
  };
}

/** By class, from the lowest layer up. @param {Layout} layout */
function allSeries(layout) {
  const finishing = layout.nodes
    .filter(({ until }) => until !== null)
    .sort((a, b) => Number(a.until) - Number(b.until));
  const fruitless = finishing.filter(({ solutions }) => !solutions);
  const fruitful = finishing.filter(({ solutions }) => solutions);
  const isLeaf = (/** @type {PlacedNode} */ { leaf }) => leaf;
  const branch = (/** @type {PlacedNode} */ node) => branchTo(node, layout);
  const sign = (/** @type {PlacedNode} */ node) => signOf(node, layout);
  return Object.entries({
    "edge finished-edge": seriesOf(fruitless, branch),
    dead: seriesOf(fruitless.filter(isLeaf), sign),
    "edge fruitful-edge": seriesOf(fruitful, branch),
    solution: seriesOf(fruitful.filter(isLeaf), sign),
  });
}

/** The solutions that have no label, but room for their numbers underneath. @param {Layout} layout */
function numberedSolutions({ nodes, isNumbered, fontSize, width }) {
  let takenUpTo = 0;
  return nodes.filter(({ leaf, level, label, x }) => {
    if (!isNumbered || leaf !== "solution" || level.hasLabels) return false;
    const reach = textWidth(label, fontSize) / 2 + 2;
    if (x - reach < takenUpTo || x + reach > width) return false;
    takenUpTo = x + reach;
    return true;
  });
}

/** Branches get finer where the levels get crowded, or they would merge into a grey block. @param {Layout} layout */
function edgesByLevel(layout) {
  let thickness = 1;
  return layout.levels.slice(1).map(({ nodes }, depth) => {
    const roomForEach = layout.width / nodes.length;
    thickness = Math.max(FINEST_BRANCH, Math.min(thickness, roomForEach / 4));
    const d = nodes.map((node) => branchTo(node, layout)).join("");
    return <path key={depth} class="edge ahead-edge" stroke-width={thickness.toFixed(2)} d={d} />;
  });
}

/** @param {{ layout: Layout, step: number }} props */
export function Branches({ layout, step }) {
  const { fontSize, isDense } = layout;
  const everyEdge = useMemo(() => edgesByLevel(layout), [layout]);
  const series = useMemo(() => allSeries(layout), [layout]);
  const solutions = useMemo(() => numberedSolutions(layout), [layout]);
  return (
    <g class={isDense ? "dense" : ""} aria-hidden="true">
      <g class="ahead">{everyEdge}</g>
      <g class={layout.spacing < LEAST_FOR_CROSSES ? "finished specks" : "finished"}>
        {series.map(([name, piecesAt]) => (
          <g key={name}>
            {piecesAt(step).map((d, at) => (
              <path key={at} class={name} d={d} />
            ))}
          </g>
        ))}
        {solutions
          .filter(({ until }) => Number(until) <= step)
          .map(({ key, x, y, label }) => (
            <text key={key} class="fruitful" x={x} y={y + 1.9 * fontSize}>
              {label}
            </text>
          ))}
      </g>
    </g>
  );
}
