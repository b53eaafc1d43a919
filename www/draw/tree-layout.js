/** Where the tree's nodes go, in pixels. */

/** @import { Square } from "../../types/index.js" */
/** @import { Frame, TreeNode } from "../source/source.js" */

/**
 * @typedef {TreeNode & { x: number, y: number, path: Square[], key: string,
 *   up: Spot | null, children: Spot[] }} Spot A node with its place.
 */

const LEFT = 30;
const TOP = 14;
/** The room across for a node with no figures under it. */
const PLAIN = 34;

/** The room that a node of a folded tree wants in its level. @param {Spot} spot */
const breadth = ({ status, size }) => (status !== "finished" || size === 1 ? PLAIN : 44);

export const keyOf = (/** @type {Square[]} */ path) =>
  `node${path.map(({ row, col }) => `-${row}.${col}`).join("")}`;

/** A node, then all that is under it: the order that a screen reader needs. @type {(spot: Spot) => Spot[]} */
const outline = (spot) => [spot, ...spot.children.flatMap(outline)];

/**
 * The size may be more than was offered.
 * @type {(frame: Frame, width: number, height: number) => { spots: Spot[], width: number, height: number, radius: number }}
 */
export function layOutTree({ tree, n, pins }, width, height) {
  if (!tree) return { spots: [], width, height, radius: 0 };
  const { nodes, whole } = tree;
  /** @type {Spot[]} */
  const spots = [];
  for (const node of nodes) {
    const up = node.parent === null ? null : spots[node.parent];
    const path = up && node.square ? [...up.path, node.square] : [];
    const spot = { ...node, x: 0, y: 0, path, key: keyOf(path), up, children: [] };
    up?.children.push(spot);
    spots.push(spot);
  }
  const depth = Math.max(1, ...spots.map(({ path }) => path.length));
  const fitting = (height - 1 - 2 * TOP) / (whole ? depth : 1.2 * (n - pins.length));
  const level = Math.max(whole ? 22 : 26, Math.min(72, fitting));
  // A level with figures under its folded subtrees needs more room.
  const captions = Array(depth + 1).fill(0);
  for (const { path, status, size, solutions } of whole ? [] : spots) {
    const room = status === "finished" && size !== 1 ? (solutions ? 22 : 11) : 0;
    captions[path.length] = Math.max(captions[path.length], room);
  }
  const tops = [TOP];
  for (const room of captions) tops.push(tops[tops.length - 1] + level + room);
  for (const spot of spots) spot.y = tops[spot.path.length];
  const bottom = tops[depth] + captions[depth] + TOP;
  return {
    spots: outline(spots[0]),
    height: bottom,
    ...(whole ? spreadLeaves : centreLevels)(spots, width),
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
  return { width, radius: Math.max(2.2, Math.min(7, gap * 0.33)) };
}

/**
 * Each level centred. Nodes that lie ahead squeeze together before anything scrolls.
 * @param {Spot[]} spots
 * @param {number} offered
 */
function centreLevels(spots, offered) {
  const levels = [[spots[0]], ...spots.map(({ children }) => children)].map((level) => {
    const ahead = level.filter(({ status }) => status === "ahead");
    const rest = level.reduce((sum, spot) => sum + breadth(spot), -PLAIN * ahead.length);
    const gap = Math.max(8, Math.min(PLAIN, (offered - LEFT - 8 - rest) / ahead.length || 0));
    return { level, gap, length: rest + gap * ahead.length };
  });
  const width = Math.max(offered, ...levels.map(({ length }) => LEFT + 8 + Math.floor(length)));
  for (const { level, gap, length } of levels) {
    let x = (LEFT + width - 8 - length) / 2;
    for (const spot of level) {
      const room = spot.status === "ahead" ? gap : breadth(spot);
      spot.x = x + room / 2;
      x += room;
    }
  }
  return { width, radius: 5.5 };
}
