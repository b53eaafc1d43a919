/** Three ways to spread a tree's nodes from left to right. Each sets every `x`, from 0 up. */

/** @import { Level, PlacedNode } from "./tree-nodes.js" */

/** The space between nodes that aren't siblings, in widths of a node. */
const FAMILY_GAP = 0.25;
/** The most that a folded tree adds around each node, in pixels, where a level has room to spare. */
const MOST_AIR = 14;

const middleOf = (/** @type {PlacedNode[]} */ nodes) =>
  (nodes[0].x + nodes[nodes.length - 1].x) / 2;

/**
 * Each leaf has a column of its own, and each parent stands over the middle of its children.
 * @param {PlacedNode[]} nodes In preorder.
 * @returns {number} The width in columns, which is also the unit of `x`.
 */
export function spreadLeaves(nodes) {
  const leaves = nodes.filter(({ children }) => children.length === 0);
  for (const [index, leaf] of leaves.entries()) leaf.x = index + 0.5;
  for (const node of [...nodes].reverse()) {
    if (node.children.length > 0) node.x = middleOf(node.children);
  }
  return leaves.length;
}

/**
 * Puts a node's subtrees side by side, as close as their outlines allow, and sets each child's `x`
 * from its parent's.
 * @param {PlacedNode} node
 * @returns {{ left: number, right: number }[]} Its own outline: how far each level reaches from it.
 */
function packChildren({ children }) {
  /** @type {ReturnType<typeof packChildren>} */
  const outline = [];
  for (const child of children) {
    const own = packChildren(child);
    const shifts = own.slice(0, outline.length).map(({ left }, depth) => {
      const gap = depth === 0 ? 1 : 1 + FAMILY_GAP;
      return outline[depth].right + gap - left;
    });
    child.x = Math.max(0, ...shifts);
    for (const [depth, { left, right }] of own.entries()) {
      outline[depth] = { left: outline[depth]?.left ?? child.x + left, right: child.x + right };
    }
  }
  const middle = children.length > 0 ? middleOf(children) : 0;
  for (const child of children) child.x -= middle;
  const below = outline.map(({ left, right }) => ({ left: left - middle, right: right - middle }));
  return [{ left: 0, right: 0 }, ...below];
}

/**
 * Like `spreadLeaves`, but a subtree may reach under a leaf beside it. A tree with its rejected
 * squares has leaves on every level, so this leaves each node far more room.
 * @type {typeof spreadLeaves}
 */
export function packSubtrees(nodes) {
  const outline = packChildren(nodes[0]);
  const leftmost = Math.min(...outline.map(({ left }) => left));
  const rightmost = Math.max(...outline.map(({ right }) => right));
  nodes[0].x = 0.5 - leftmost;
  for (const node of nodes) node.x += node.parentNode?.x ?? 0;
  return rightmost - leftmost + 1;
}

/**
 * For a folded tree, where only one node of a level has children: each level is centred.
 * @param {Level[]} levels
 * @param {(node: PlacedNode) => number} widthOf
 * @param {number} offeredWidth
 * @returns {number} The width that it takes, which may be more.
 */
export function centreLevels(levels, widthOf, offeredWidth) {
  const lengths = levels.map(({ nodes }) => nodes.reduce((sum, node) => sum + widthOf(node), 0));
  const width = Math.max(offeredWidth, ...lengths.map(Math.ceil));
  for (const [depth, { nodes }] of levels.entries()) {
    const spare = width - lengths[depth];
    const air = Math.min(MOST_AIR, spare / nodes.length);
    let left = (spare - air * (nodes.length - 1)) / 2;
    for (const node of nodes) {
      node.x = left + widthOf(node) / 2;
      left += widthOf(node) + air;
    }
  }
  return width;
}
