/** Draws the tree: a cross for a dead end, a diamond for a solution, a triangle for a folded subtree. */
import { useMemo } from "preact/hooks";
import { box, circle, cross, darkSquares, onSquare, QUEEN, roundBox, tile } from "./shapes.js";
import { edgeTo, keyOf, statusAt } from "./tree-layout.js";

/** @import { Frame } from "../engine/sources/source.js" */
/** @import { Names } from "../i18n/names.js" */
/** @import { Layout, PlacedNode } from "./tree-layout.js" */

/** @typedef {keyof typeof NODE_SHAPES} NodeKind */

/** The gap that a name needs above its node, and twice that beside it. */
const NAME_GAP = 16;

/** @satisfies {Record<string, (x: number, y: number, r: number) => string>} */
export const NODE_SHAPES = {
  ahead: (x, y, r) => circle(x, y, r * 0.55),
  passed: (x, y, r) => circle(x, y, r * 0.65),
  path: circle,
  dead: (x, y, r) => cross(x, y, r * 0.8),
  solution: (x, y, r) =>
    `M${x - r * 1.4} ${y}L${x} ${y - r * 1.4}L${x + r * 1.4} ${y}L${x} ${y + r * 1.4}z`,
  folded: (x, y, r) => `M${x} ${y - r}l${r * 1.3} ${r * 2}h${-r * 2.6}z`,
};

const KIND_KEYS = /** @type {const} */ ({
  ahead: "nodeAhead",
  path: "nodePath",
  solution: "nodeSolution",
  dead: "nodeDead",
});

/** A leaf shows as one only once the search knows it. @type {(node: PlacedNode, frame: Frame) => NodeKind} */
function kindOf(node, { step, path, atLeaf }) {
  const status = statusAt(node, step);
  if (status === "finished") return node.leaf ?? (node.children.length > 0 ? "passed" : "folded");
  const isCurrentLeaf = status === "path" && atLeaf && node.path.length === path.length;
  return isCurrentLeaf && node.leaf ? node.leaf : status;
}

/** @type {(node: PlacedNode, kind: NodeKind, t: Names["t"]) => string} */
function describeNode({ size, solutions }, kind, t) {
  if (kind !== "passed" && kind !== "folded") return t(KIND_KEYS[kind]);
  if (!size) return t("nodeFinished");
  return t("nodeFolded", {
    nodes: t("nodes", { count: size }),
    solutions: t("solutions", { count: solutions ?? 0 }),
  });
}

/** "row 1, column 2: a dead end" @type {(node: PlacedNode, frame: Frame, names: Names) => string} */
export function nodeLabel(node, frame, { t, square }) {
  const name = node.square ? square(node.square) : t("root");
  return t("labelled", { name, what: describeNode(node, kindOf(node, frame), t) });
}

/** A node as a little board. @param {{ node: PlacedNode, frame: Frame, side: number }} props */
function BoardNode({ node, frame, side }) {
  const { x, y, path } = node;
  const { n, pins, blocked } = frame;
  const kind = kindOf(node, frame);
  const scale = side / n / 100;
  const outline = box(0, 0, n * 100, n * 100);
  const rimWidth = kind === "ahead" || kind === "passed" ? 1 : 2;
  return (
    <>
      <g
        class={`little is-${kind}`}
        transform={`matrix(${scale} 0 0 ${scale} ${x - side / 2} ${y - side / 2})`}
      >
        <path class="light" d={outline} />
        <path class="dark" d={darkSquares(n)} />
        <path class="walls" d={blocked.map(tile).join("")} />
        {[...pins, ...path].map((queen, at) => (
          <path
            key={at}
            class={queen === path.at(-1) ? "last" : "earlier"}
            d={QUEEN}
            transform={onSquare(queen)}
          />
        ))}
        <path class="rim" d={outline} stroke-width={rimWidth / scale} />
      </g>
      {(kind === "dead" || kind === "solution") && (
        <path class={kind} d={NODE_SHAPES[kind](x, y + side / 2 + 9, 4.5)} />
      )}
    </>
  );
}

/** The numbers of nodes and of solutions in a folded subtree. @param {{ node: PlacedNode, t: Names["t"] }} props */
const FoldCaption = ({ node: { x, y, size, solutions }, t }) => (
  <>
    <text x={x} y={y + 17}>
      {size ? t.compact(size) : "…"}
    </text>
    {!!solutions && (
      <text x={x} y={y + 28} class="fruitful">
        {t.compact(solutions)}
      </text>
    )}
  </>
);

/** A node as a shape, with its name where there is room. @param {{ node: PlacedNode, name: string, isCurrent: boolean, layout: Layout, frame: Frame, t: Names["t"] }} props */
function ShapeNode({ node, name, isCurrent, layout: { radius, isDense }, frame, t }) {
  const { x, y } = node;
  const kind = kindOf(node, frame);
  if (kind === "path") {
    const halfWidth = Math.max(8, 3 + name.length * 3.4);
    return (
      <>
        <path class="path" d={roundBox(x - halfWidth, y - 8, 2 * halfWidth, 16, 8)} />
        <text class="on" x={x} y={y + 4}>
          {name}
        </text>
      </>
    );
  }
  const showsName = isCurrent || node.gap > NAME_GAP;
  if (isDense && !showsName) return <path class="unmarked" d={circle(x, y, 1)} />;
  const beside = { x: x + radius + 3 + 3 * name.length, y: y + 3 };
  const above = { x, y: y - radius - (isCurrent ? 9 : 4) };
  const isFold = kind === "folded";
  return (
    <>
      {isCurrent && <path class="here" d={circle(x, y, radius * 1.4 + 4)} />}
      <path
        class={isFold && node.solutions ? "folded fruitful" : kind}
        d={NODE_SHAPES[kind](x, y, radius)}
      />
      {showsName && (
        <text {...(!isCurrent && node.gap > 2 * NAME_GAP ? beside : above)} class="name">
          {name}
        </text>
      )}
      {isFold && <FoldCaption node={node} t={t} />}
    </>
  );
}

/** What lies behind the nodes: the branches, and on a dense tree the solutions. @param {{ layout: Layout, step: number }} props */
function Branches({ layout: { nodes, isDense, radius }, step }) {
  const edges = useMemo(() => nodes.map(edgeTo), [nodes]);
  const allEdges = useMemo(() => edges.join(""), [edges]);
  const reached = { finished: "", fruitful: "", path: "" };
  let solutions = "";
  for (const [at, node] of nodes.entries()) {
    const status = statusAt(node, step);
    if (status === "ahead") continue;
    const isFinished = status === "finished";
    reached[isFinished && node.solutions ? "fruitful" : status] += edges[at];
    if (isDense && isFinished && node.leaf === "solution") {
      solutions += NODE_SHAPES.solution(node.x, node.y, radius * 1.3);
    }
  }
  return (
    <g class={isDense ? "dense" : ""} aria-hidden="true">
      <path class="edge" d={allEdges} />
      {Object.entries(reached).map(([name, d]) => (
        <path key={name} class={`edge ${name}-edge`} d={d} />
      ))}
      <path class="solution" d={solutions} />
    </g>
  );
}

/**
 * By each level's `y`: the label of the line that it fills, or "" where that varies.
 * @type {(nodes: PlacedNode[], names: Names) => Map<number, string>}
 */
function levelLabels(nodes, names) {
  const labels = new Map();
  for (const { y, square } of nodes) {
    if (!square) continue;
    const label = names.lineLabel(names.lineIndex(square));
    labels.set(y, (labels.get(y) ?? label) === label ? label : "");
  }
  return labels;
}

/**
 * A dense tree has items only for the nodes on the way to the current and the `active` one, and
 * for their siblings.
 * @param {{ layout: Layout, frame: Frame, names: Names, active?: PlacedNode }} props
 */
export function TreeDrawing({ layout, frame, names, active }) {
  const { nodes, boardSide, isDense } = layout;
  const currentKey = keyOf(frame.path);
  const levels = useMemo(() => levelLabels(nodes, names), [nodes, names.labels]);

  /** @param {PlacedNode} node */
  const isExpanded = (node) =>
    !isDense || [currentKey, active?.key].some((key) => `${key}-`.startsWith(`${node.key}-`));
  /** @type {(node: PlacedNode) => PlacedNode[]} */
  const withExpanded = (node) => [
    node,
    ...(isExpanded(node) ? node.children.flatMap(withExpanded) : []),
  ];

  /** Its place in its line, and the line too where that varies. @param {PlacedNode} node */
  function nameOf({ square, y }) {
    if (!square) return "";
    if (names.labels === "chess") return names.square(square);
    if (levels.get(y)) return names.placeLabel(names.placeIndex(square));
    return `${names.rowLabel(square.row)},${names.colLabel(square.col)}`;
  }

  /** @param {PlacedNode} node */
  function treeItem(node) {
    const siblings = node.parentNode?.children ?? [node];
    const isCurrent = node.key === currentKey;
    return (
      <g
        key={node.key}
        id={node.key}
        role="treeitem"
        aria-level={node.path.length + 1}
        aria-posinset={siblings.indexOf(node) + 1}
        aria-setsize={siblings.length}
        aria-expanded={node.children.length > 0 ? isExpanded(node) : undefined}
        aria-selected={isCurrent}
        aria-label={nodeLabel(node, frame, names)}
      >
        {boardSide ? (
          <BoardNode node={node} frame={frame} side={boardSide} />
        ) : (
          <ShapeNode
            node={node}
            name={nameOf(node)}
            isCurrent={isCurrent}
            layout={layout}
            frame={frame}
            t={names.t}
          />
        )}
      </g>
    );
  }

  return (
    <>
      <Branches layout={layout} step={frame.step} />
      <g aria-hidden="true">
        {[...levels].map(([y, label]) => (
          <text key={y} x={10} y={y + 4}>
            {label}
          </text>
        ))}
      </g>
      {(isDense ? withExpanded(nodes[0]) : nodes).map(treeItem)}
    </>
  );
}
