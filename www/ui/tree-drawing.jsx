/** Draws the tree, with only `g`, `path` and `text`, which is all that picture.js copies. */
import { useMemo } from "preact/hooks";
import { MiniBoard } from "./mini-board.jsx";
import { box, circle, insetTile, roundBox } from "./shapes.js";
import { Branches, signOf } from "./tree-branches.jsx";
import { branchTo, LABEL_RADIUS, labelWidth, TIER, textWidth } from "./tree-layout.js";
import { currentPath, describeNode, keyOf, kindOf } from "./tree-nodes.js";
import { NODE_SHAPES } from "./tree-shapes.js";

/** @import { Frame } from "../engine/sources/source.js" */
/** @import { Names } from "../i18n/names.js" */
/** @import { Layout, PlacedNode } from "./tree-layout.js" */

/**
 * @typedef {object} NodeProps
 * @property {PlacedNode} node
 * @property {import("./tree-nodes.js").NodeKind} kind
 * @property {boolean} isCurrent
 * @property {Layout} layout
 * @property {Frame} frame
 * @property {Names} names
 */

/** How far under the middle of a digit its baseline is, in font sizes. */
const BASELINE = 0.36;

/** The outline of a node's board or label, or one that is `outset` pixels around it. @type {(node: PlacedNode, layout: Layout, outset?: number) => string} */
export function outlineOf({ x, y, label, level }, { boardSide, fontSize }, outset = 0) {
  const halfHeight = outset + (boardSide ? level.above : LABEL_RADIUS * fontSize);
  const halfWidth = boardSide ? halfHeight : outset + labelWidth(label, fontSize) / 2;
  const radius = boardSide ? outset + halfHeight * 0.08 : halfHeight;
  return roundBox(x - halfWidth, y - halfHeight, 2 * halfWidth, 2 * halfHeight, radius);
}

/** @param {NodeProps} props */
function BoardNode({ node, kind, isCurrent, layout, frame: { n, pins, blocked } }) {
  const { x, y, path, level } = node;
  const queens = [...pins, ...path];
  const half = level.above;
  const scale = (2 * half) / (n * 100);
  return (
    <>
      {isCurrent && <path class="halo" d={outlineOf(node, layout, 6)} />}
      <path class="rim" d={outlineOf(node, layout, 2)} />
      <g class="little" transform={`matrix(${scale} 0 0 ${scale} ${x - half} ${y - half})`}>
        {kind === "ahead" ? (
          <path class="foreseen" d={queens.map(insetTile).join("")} />
        ) : (
          <MiniBoard
            n={n}
            queens={queens}
            blocked={blocked}
            newest={isCurrent && kind !== "solution" ? path.at(-1) : undefined}
            isSolved={kind === "solution"}
          />
        )}
      </g>
    </>
  );
}

/** The numbers of nodes and of solutions in a folded subtree, each after its sign. @param {NodeProps} props */
function FoldCaption({
  node: { x, y, size, solutions, level },
  layout: { fontSize },
  names: { t },
}) {
  const firstY = level.hasLabels ? y + (LABEL_RADIUS + TIER * 0.6) * fontSize : y + fontSize * 0.6;
  /** @type {(sign: "folded" | "solution", text: string, lineY: number) => unknown} */
  const line = (sign, text, lineY) => (
    <>
      <path
        class={sign}
        d={NODE_SHAPES[sign](x - textWidth(text, fontSize * 0.9) / 2, lineY, 2.8)}
      />
      <text
        class={sign === "solution" ? "caption fruitful" : "caption"}
        x={x + 5}
        y={lineY + BASELINE * fontSize * 0.9}
      >
        {text}
      </text>
    </>
  );
  return (
    <>
      {line("folded", size ? t.compact(size) : "…", firstY)}
      {!!solutions && line("solution", t.compact(solutions), firstY + TIER * fontSize)}
    </>
  );
}

/** Where the nodes have numbers, a name stands on the branch, as in a textbook. @param {NodeProps} props */
function BranchName({ node: { x, y, name }, layout: { fontSize } }) {
  const top = y - (LABEL_RADIUS + TIER * 0.9) * fontSize;
  const middle = top + fontSize * 0.5;
  return (
    <>
      <path class="paper" d={box(x - fontSize / 4, top, fontSize / 2, y - top)} />
      <text class="branch-name" x={x} y={middle + BASELINE * fontSize * 0.8}>
        {name}
      </text>
    </>
  );
}

/** A node as its label. Where there is no room for that, it is just the end of its branch. @param {NodeProps} props */
function LabelNode(props) {
  const { node, kind, isCurrent, layout } = props;
  const { x, y, label, level } = node;
  const { isNumbered, fontSize } = layout;
  // A node gets its number when it is visited.
  const isBlank = !label || (isNumbered && kind === "ahead");
  const isOnPath = kind === "path" || (isCurrent && (isNumbered || level.hasLabels));
  const showsLabel = !isBlank && (level.hasLabels || isOnPath);
  const hasDot = isOnPath || (isBlank && level.hasLabels);
  return (
    <>
      {isCurrent && <path class="halo" d={outlineOf(node, layout, showsLabel ? 3.5 : 1)} />}
      {showsLabel ? (
        <g class={isOnPath ? "label on-path" : "label"}>
          {level.hasNames && <BranchName {...props} />}
          <path class="disc" d={outlineOf(node, layout, isCurrent ? 0.5 : -0.5)} />
          <text x={x} y={y + BASELINE * fontSize}>
            {label}
          </text>
        </g>
      ) : (
        <path class={hasDot ? "dot" : "unmarked"} d={circle(x, y, isOnPath ? 4.5 : 2.5)} />
      )}
      {kind === "folded" && <FoldCaption {...props} />}
    </>
  );
}

/** It is drawn anew only when the search comes to it or leaves it. @param {NodeProps & { isExpanded: boolean }} props */
function TreeItem(props) {
  const { node, kind, isCurrent, isExpanded, layout, names } = props;
  return useMemo(() => {
    const siblings = node.parentNode?.children ?? [node];
    // The branches have the signs of the leaves that the search has left. The current one is at
    // full size, however close its neighbours are.
    const hasOwnSign =
      isCurrent &&
      (kind === "dead" || kind === "solution") &&
      (node.level.hasLabels || !layout.isNumbered);
    return (
      <g
        id={node.key}
        class={`is-${kind}`}
        role="treeitem"
        aria-level={node.path.length + 1}
        aria-posinset={siblings.indexOf(node) + 1}
        aria-setsize={siblings.length}
        aria-expanded={node.children.length > 0 ? isExpanded : undefined}
        aria-selected={isCurrent}
        aria-label={describeNode(node, kind, names)}
      >
        {layout.boardSide ? <BoardNode {...props} /> : <LabelNode {...props} />}
        {hasOwnSign && <path class={kind} d={signOf(node, layout, kind, Infinity)} />}
      </g>
    );
  }, [node, kind, isCurrent, isExpanded]);
}

/** @param {{ layout: Layout }} props */
const LineNames = ({ layout: { levels, lineName, margin } }) => (
  <g class="line-names" aria-hidden="true">
    {levels.map(({ line, nodes: [{ y }] }) => (
      <text key={y} x={margin / 2 - 2} y={y + 4}>
        {line === null ? "" : lineName(line)}
      </text>
    ))}
  </g>
);

/**
 * A dense tree has items only for the nodes with labels, for those on the way to the current and
 * the `active` one, and for their siblings.
 * @param {{ layout: Layout, frame: Frame, names: Names, active?: PlacedNode }} props
 */
export function TreeDrawing({ layout, frame, names, active }) {
  const { nodes, isDense, isNumbered, fontSize } = layout;
  const currentKey = keyOf(currentPath(frame));
  /** @type {(node: PlacedNode, key?: string) => boolean} */
  const leadsTo = (node, key) => `${key}-`.startsWith(`${node.key}-`);
  /** @param {PlacedNode} node */
  const isExpanded = (node) =>
    !isDense ||
    node.children[0]?.level.hasLabels ||
    leadsTo(node, currentKey) ||
    leadsTo(node, active?.key);
  /** @type {(node: PlacedNode) => PlacedNode[]} */
  const withExpanded = (node) => [
    node,
    ...(isExpanded(node) ? node.children.flatMap(withExpanded) : []),
  ];
  const items = isDense ? withExpanded(nodes[0]) : nodes;
  const pathEdges = items
    .filter((node) => leadsTo(node, currentKey))
    .map((node) => branchTo(node, layout));
  const classes = [
    "tree-drawing",
    isNumbered && "numbered",
    frame.solved && frame.event?.type === "solution" && "at-solution",
  ];
  return (
    <g class={classes.filter(Boolean).join(" ")} font-size={fontSize}>
      <LineNames layout={layout} />
      <Branches layout={layout} step={frame.step} />
      <g class="live-nodes">
        <path class="edge path-edge" d={pathEdges.join("")} />
        {items.map((node) => (
          <TreeItem
            key={node.key}
            node={node}
            kind={kindOf(node, frame)}
            isCurrent={node.key === currentKey}
            isExpanded={isExpanded(node)}
            layout={layout}
            frame={frame}
            names={names}
          />
        ))}
      </g>
    </g>
  );
}
