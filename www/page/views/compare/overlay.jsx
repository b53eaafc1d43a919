/** A pruned tree, laid over the full one. */
import { useMemo } from "preact/hooks";
import { SETUP_NAMES } from "../../../element/attributes.js";
import { useSize } from "../../../ui/dom.js";
import { edgeTo, layOutTree } from "../../../ui/tree-layout.js";
import { NODE_SHAPES } from "../../../ui/tree-shapes.js";
import { sourceOf } from "../../steps.js";
import { t } from "./text.js";

/** @import { Settings } from "../../../element/attributes.js" */
/** @import { PlacedNode } from "../../../ui/tree-layout.js" */

/** @typedef {{ full: PlacedNode[], pruned: PlacedNode[] }} Trees Each starts with its root. */

/** The search whose tree is the full one. */
const UNPRUNED = /** @type {const} */ ({
  algorithm: "backtracking",
  lines: "in-order",
  squares: "in-order",
});
const SOLUTION_RADIUS = 2.4;
const BOTTOM_MARGIN = 8;

/** @type {(node: PlacedNode) => PlacedNode[]} */
const leavesOf = (node) => (node.children.length > 0 ? node.children.flatMap(leavesOf) : [node]);

/**
 * Moves each node of the pruned tree to where the full tree has it. Another order of lines makes
 * nodes that the full tree lacks, and those spread out under the last node that the two share.
 * @param {Trees} trees
 */
function alignPrunedTree({ full, pruned }) {
  const fullByKey = new Map(full.map((node) => [node.key, node]));
  const yByDepth = [...new Set(full.map(({ y }) => y))];

  /** @type {(node: PlacedNode, left: number, right: number) => void} */
  function place(node, left, right) {
    const sameNode = fullByKey.get(node.key);
    if (sameNode) {
      const leaves = leavesOf(sameNode);
      left = leaves[0].x;
      right = leaves[leaves.length - 1].x;
    }
    node.x = sameNode?.x ?? (left + right) / 2;
    node.y = yByDepth[node.path.length] ?? node.y;
    const leafWidth = (right - left) / leavesOf(node).length;
    for (const child of node.children) {
      const childRight = left + leafWidth * leavesOf(child).length;
      place(child, left, childRight);
      left = childRight;
    }
  }
  // Both trees have the root, so it takes its bounds from the full one.
  place(pruned[0], 0, 0);
}

/**
 * Undefined if the tree is too large to draw whole.
 * @type {(settings: Settings, width: number, height: number) => PlacedNode[] | undefined}
 */
function wholeTree(settings, width, height) {
  const source = sourceOf(settings);
  const frame = source.frame({ tree: true });
  source.free();
  return frame.tree?.whole ? layOutTree(frame, width, height).nodes : undefined;
}

/** @param {{ settings: Settings, width: number, height: number }} props */
function Drawing({ settings, width, height }) {
  const full = wholeTree({ ...settings, ...UNPRUNED }, width, height);
  const pruned = full && wholeTree(settings, width, height);
  if (!full || !pruned) return <p class="hint">{t("compare.treesTooLarge")}</p>;
  alignPrunedTree({ full, pruned });

  const keptKeys = new Set(pruned.map(({ key }) => key));
  const skipped = full.filter(({ key }) => !keptKeys.has(key));
  const solutions = pruned.filter(({ leaf }) => leaf === "solution");
  return (
    <>
      <svg
        role="img"
        aria-label={t("compare.trees", { pruned: pruned.length, full: full.length })}
        viewBox={`0 0 ${width} ${Math.max(...full.map(({ y }) => y)) + BOTTOM_MARGIN}`}
      >
        <path class="cut" d={skipped.map(edgeTo).join("")} />
        <path class="kept" d={pruned.map(edgeTo).join("")} />
        <path
          class="found"
          d={solutions.map(({ x, y }) => NODE_SHAPES.solution(x, y, SOLUTION_RADIUS)).join("")}
        />
      </svg>
      <p class="hint">
        <b class="kept">{t("nodes", { count: pruned.length })}</b>
        <b class="cut">{t("compare.skipped", { full: full.length })}</b>
      </p>
    </>
  );
}

/** @param {{ settings: Settings, isReady: boolean, children: import("preact").ComponentChildren }} props */
export function Overlay({ settings, isReady, children }) {
  const { ref, width, height } = useSize();
  // The trees take a while to make, and stay the same at every step of a race.
  const drawing = useMemo(
    () => isReady && width > 0 && <Drawing settings={settings} width={width} height={height} />,
    [t.tag, isReady, width, height, ...SETUP_NAMES.map((name) => settings[name])],
  );
  return (
    <div class="overlay">
      {children}
      <div ref={ref}>{drawing}</div>
    </div>
  );
}
