/** Where the tree's nodes go, in pixels. */

/** @import { Square } from "../../types/index.js" */
/** @import { Frame, TreeNode } from "../engine/sources/source.js" */

/**
 * A node with its place. `room` is the narrowest gap in its level.
 * @typedef {TreeNode & { x: number, y: number, path: Square[], key: string, room: number,
 *   up: Spot | null, children: Spot[] }} Spot
 */

/**
 * @typedef {object} Layout
 * @property {Spot[]} spots Each node, then all that is under it: the order that a screen reader needs.
 * @property {number} width
 * @property {number} height
 * @property {number} radius Of a node's mark.
 * @property {number} side Of a node's little board, if it is drawn as one.
 * @property {boolean} dense Whether it has too many nodes to mark each one.
 */

const LEFT = 24;
const TOP = 14;
/** The room across for a node with no figures under it. */
const PLAIN = 34;

/** A whole tree of more nodes than this is dense. */
export const MOST_MARKED = 200;
const LARGEST_BOARDS = 4;

/** @type {(node: TreeNode, step: number) => "ahead" | "path" | "finished"} */
export const statusAt = ({ from, until }, step) =>
  step < (from ?? Infinity) ? "ahead" : step < (until ?? Infinity) ? "path" : "finished";

/** Whether a node of a folded tree stands for many, and has figures under it. @param {TreeNode} node */
export const isFold = ({ until, leaf }) => until !== null && !leaf;

const breadth = (/** @type {Spot} */ spot) => (isFold(spot) ? 44 : PLAIN);

export const keyOf = (/** @type {Square[]} */ path) =>
  `node${path.map(({ row, col }) => `-${row}.${col}`).join("")}`;

/** @type {(spot: Spot) => Spot[]} */
const outline = (spot) => [spot, ...spot.children.flatMap(outline)];

/**
 * The size may be more than was offered.
 * @type {(frame: Frame, width: number, height: number) => Layout}
 */
export function layOutTree({ tree, n, pins }, width, height) {
  if (!tree) return { spots: [], width, height, radius: 0, side: 0, dense: false };
  const { nodes, whole } = tree;
  /** @type {Spot[]} */
  const spots = [];
  for (const node of nodes) {
    const up = node.parent === null ? null : spots[node.parent];
    const path = up && node.square ? [...up.path, node.square] : [];
    const spot = { ...node, x: 0, y: 0, path, key: keyOf(path), room: 0, up, children: [] };
    up?.children.push(spot);
    spots.push(spot);
  }
  const { gap, ...across } = (whole ? spreadLeaves : centreLevels)(spots, width);
  const depth = Math.max(1, ...spots.map(({ path }) => path.length));
  const boards = whole && n <= LARGEST_BOARDS;
  const side = boards ? Math.max(20, Math.min(gap - 5, (height - 16) / (depth + 1) / 1.3, 110)) : 0;
  const [top, foot] = boards ? [side / 2 + 4, side / 2 + 16] : [TOP, TOP];
  const fitting = (height - 1 - top - foot) / (whole ? depth : 1.2 * (n - pins.length));
  const level = Math.max(whole ? 18 : 26, side * 1.15, Math.min(whole ? 160 : 72, fitting));
  // A level with figures under its folded subtrees needs more room.
  const captions = Array(depth + 1).fill(0);
  for (const { path, solutions } of whole ? [] : spots.filter(isFold)) {
    captions[path.length] = Math.max(captions[path.length], solutions ? 22 : 11);
  }
  const tops = [top];
  for (const room of captions) tops.push(tops[tops.length - 1] + level + room);
  const ordered = outline(spots[0]);
  /** The last node of each level, and its narrowest gap so far. @type {number[][]} */
  const rows = tops.map(() => [-Infinity, Infinity]);
  for (const { x, path } of ordered)
    rows[path.length] = [x, Math.min(rows[path.length][1], x - rows[path.length][0])];
  for (const spot of spots)
    [spot.y, spot.room] = [tops[spot.path.length], rows[spot.path.length][1]];
  const radius = Math.max(2.2, Math.min(whole ? 7 : 5.5, gap * 0.33));
  const dense = whole && spots.length > MOST_MARKED;
  return {
    spots: ordered,
    height: tops[depth] + captions[depth] + foot,
    ...across,
    radius,
    side,
    dense,
  };
}

/**
 * Leaves evenly across, and each parent over the middle of its children.
 * @param {Spot[]} spots
 * @param {number} width
 */
function spreadLeaves(spots, width) {
  const leaves = spots.filter(({ children }) => children.length === 0);
  const gap = (width - LEFT - 8) / leaves.length;
  for (const [index, leaf] of leaves.entries()) leaf.x = LEFT + gap * (index + 0.5);
  for (const spot of [...spots].reverse()) {
    const { children } = spot;
    if (children.length > 0) spot.x = (children[0].x + children[children.length - 1].x) / 2;
  }
  return { width, gap };
}

/**
 * Each level centred. Nodes that lie ahead squeeze together before anything scrolls.
 * @param {Spot[]} spots
 * @param {number} offered
 */
function centreLevels(spots, offered) {
  const levels = [[spots[0]], ...spots.map(({ children }) => children)].map((level) => {
    const ahead = level.filter(({ from }) => from === null);
    const rest = level.reduce((sum, spot) => sum + breadth(spot), -PLAIN * ahead.length);
    const gap = Math.max(8, Math.min(PLAIN, (offered - LEFT - 8 - rest) / ahead.length || 0));
    return { level, gap, length: rest + gap * ahead.length };
  });
  const width = Math.max(offered, ...levels.map(({ length }) => LEFT + 8 + Math.floor(length)));
  for (const { level, gap, length } of levels) {
    let x = (LEFT + width - 8 - length) / 2;
    for (const spot of level) {
      const room = spot.from === null ? gap : breadth(spot);
      spot.x = x + room / 2;
      x += room;
    }
  }
  return { width, gap: PLAIN };
}

/**
 * The curve from a node's parent to it.
 * @type {(spot: { x: number, y: number, up: { x: number, y: number } | null }) => string}
 */
export function edgeTo({ x, y, up }) {
  if (!up) return "";
  const [x1, y1, x2, y2, bend] = [up.x, up.y, x, y, (y + up.y) / 2].map((at) => at.toFixed(1));
  return `M${x1} ${y1}C${x1} ${bend} ${x2} ${bend} ${x2} ${y2}`;
}
