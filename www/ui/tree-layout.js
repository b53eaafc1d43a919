/** Where the tree's nodes go, in pixels. */

/** @import { Square } from "../../types/index.js" */
/** @import { Frame, TreeNode } from "../engine/sources/source.js" */

/**
 * @typedef {object} Placement
 * @property {number} x
 * @property {number} y
 * @property {Square[]} path The queens from the root down to it.
 * @property {string} key
 * @property {number} gap The narrowest gap between two nodes of its level.
 * @property {PlacedNode | null} parentNode
 * @property {PlacedNode[]} children
 */

/** @typedef {TreeNode & Placement} PlacedNode */

/**
 * @typedef {object} Layout
 * @property {PlacedNode[]} nodes Each node, then all that is under it: the order that a screen reader needs.
 * @property {number} width
 * @property {number} height
 * @property {number} radius Of a node's shape.
 * @property {number} boardSide Of a node's little board, or 0 if nodes aren't drawn as boards.
 * @property {boolean} isDense Whether it has too many nodes to give each a shape.
 */

const MARGIN = { left: 24, right: 8, top: 14 };
/** The width of a node, and of one that has numbers under it. */
const NODE_WIDTH = 34;
const FOLD_WIDTH = 44;
/** The height of one line of those numbers. */
const CAPTION_HEIGHT = 11;

/** A whole tree of more nodes than this is dense. */
export const DENSE_ABOVE = 200;
/** Up to this board size, each node is a little board. */
const LARGEST_WITH_BOARDS = 4;

/** @type {(node: TreeNode, step: number) => "ahead" | "path" | "finished"} */
export function statusAt({ from, until }, step) {
  if (step < (from ?? Infinity)) return "ahead";
  return step < (until ?? Infinity) ? "path" : "finished";
}

/** Whether a node of a folded tree stands for a whole subtree. @param {TreeNode} node */
const isFold = ({ until, leaf }) => until !== null && !leaf;

export const keyOf = (/** @type {Square[]} */ path) =>
  `node${path.map(({ row, col }) => `-${row}.${col}`).join("")}`;

/** @type {(node: PlacedNode) => PlacedNode[]} */
const inPreorder = (node) => [node, ...node.children.flatMap(inPreorder)];

/** Joins each node to its parent and children. None has a place yet. @type {(treeNodes: TreeNode[]) => PlacedNode[]} */
function linkNodes(treeNodes) {
  /** @type {PlacedNode[]} */
  const nodes = [];
  for (const treeNode of treeNodes) {
    const parentNode = treeNode.parent === null ? null : nodes[treeNode.parent];
    const path = parentNode && treeNode.square ? [...parentNode.path, treeNode.square] : [];
    const node = {
      ...treeNode,
      x: 0,
      y: 0,
      path,
      key: keyOf(path),
      gap: 0,
      parentNode,
      children: [],
    };
    parentNode?.children.push(node);
    nodes.push(node);
  }
  return nodes;
}

/**
 * The size may be more than was offered.
 * @type {(frame: Frame, width: number, height: number) => Layout}
 */
export function layOutTree({ tree, n, pins }, offeredWidth, offeredHeight) {
  if (!tree) {
    return {
      nodes: [],
      width: offeredWidth,
      height: offeredHeight,
      radius: 0,
      boardSide: 0,
      isDense: false,
    };
  }
  const { whole } = tree;
  const nodes = inPreorder(linkNodes(tree.nodes)[0]);
  const { width, spacing } = (whole ? spreadLeaves : centreLevels)(nodes, offeredWidth);
  const depth = Math.max(1, ...nodes.map(({ path }) => path.length));

  const largestBoard = Math.min(spacing - 5, (offeredHeight - 16) / (depth + 1) / 1.3, 110);
  const boardSide = whole && n <= LARGEST_WITH_BOARDS ? Math.max(20, largestBoard) : 0;
  const top = boardSide ? boardSide / 2 + 4 : MARGIN.top;
  const bottom = boardSide ? boardSide / 2 + 16 : MARGIN.top;
  // A folded tree leaves room for all the levels that it may come to have, and for their numbers.
  const levelCount = whole ? depth : 1.2 * (n - pins.length);
  const heightToFit = Math.min(whole ? 160 : 72, (offeredHeight - 1 - top - bottom) / levelCount);
  const levelHeight = Math.max(whole ? 18 : 26, boardSide * 1.15, heightToFit);

  let y = top;
  for (let level = 0; level <= depth; level++) {
    const row = nodes.filter(({ path }) => path.length === level);
    const gap = Math.min(...row.slice(1).map((node, before) => node.x - row[before].x));
    for (const node of row) Object.assign(node, { y, gap });
    const captionLines = whole
      ? []
      : row.filter(isFold).map(({ solutions }) => (solutions ? 2 : 1));
    y += levelHeight + CAPTION_HEIGHT * Math.max(0, ...captionLines);
  }
  return {
    nodes,
    width,
    height: y - levelHeight + bottom,
    radius: Math.max(2.2, Math.min(whole ? 7 : 5.5, spacing * 0.33)),
    boardSide,
    isDense: whole && nodes.length > DENSE_ABOVE,
  };
}

/**
 * Sets each `x` in a whole tree: leaves evenly across, and each parent over the middle of its children.
 * @type {(nodes: PlacedNode[], offeredWidth: number) => { width: number, spacing: number }}
 */
function spreadLeaves(nodes, width) {
  const leaves = nodes.filter(({ children }) => children.length === 0);
  const spacing = (width - MARGIN.left - MARGIN.right) / leaves.length;
  for (const [index, leaf] of leaves.entries()) leaf.x = MARGIN.left + spacing * (index + 0.5);
  for (const node of [...nodes].reverse()) {
    const { children } = node;
    if (children.length > 0) node.x = (children[0].x + children[children.length - 1].x) / 2;
  }
  return { width, spacing };
}

/**
 * Sets each `x` in a folded tree, where only one node of a level has children. Each level is
 * centred. Nodes that lie ahead squeeze together before anything scrolls.
 * @type {typeof spreadLeaves}
 */
function centreLevels(nodes, offeredWidth) {
  const margins = MARGIN.left + MARGIN.right;
  const levels = [[nodes[0]], ...nodes.map(({ children }) => children)].map((level) => {
    const reached = level.filter(({ from }) => from !== null);
    const reachedWidth = reached.reduce((sum, node) => sum + widthOf(node), 0);
    const aheadCount = level.length - reached.length;
    const spare = (offeredWidth - margins - reachedWidth) / Math.max(1, aheadCount);
    const aheadWidth = Math.max(8, Math.min(NODE_WIDTH, spare));
    return { level, aheadWidth, length: reachedWidth + aheadWidth * aheadCount };
  });
  const width = Math.max(offeredWidth, ...levels.map(({ length }) => margins + Math.floor(length)));
  for (const { level, aheadWidth, length } of levels) {
    let x = MARGIN.left + (width - margins - length) / 2;
    for (const node of level) {
      const nodeWidth = node.from === null ? aheadWidth : widthOf(node);
      node.x = x + nodeWidth / 2;
      x += nodeWidth;
    }
  }
  return { width, spacing: NODE_WIDTH };
}

const widthOf = (/** @type {TreeNode} */ node) => (isFold(node) ? FOLD_WIDTH : NODE_WIDTH);

/** The curve from a node's parent to it. @param {PlacedNode} node */
export function edgeTo({ x, y, parentNode: parent }) {
  if (!parent) return "";
  /** @type {(x: number, y: number) => string} */
  const point = (x, y) => `${x.toFixed(1)} ${y.toFixed(1)}`;
  const middleY = (y + parent.y) / 2;
  return `M${point(parent.x, parent.y)}C${point(parent.x, middleY)} ${point(x, middleY)} ${point(x, y)}`;
}
