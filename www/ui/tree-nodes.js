/** The tree's nodes: how they are linked, what each is at a step, and what it is called. */

/** @import { Square } from "../../types/index.js" */
/** @import { Frame, TreeNode } from "../engine/sources/source.js" */
/** @import { Names } from "../i18n/names.js" */

/**
 * @typedef {object} Links
 * @property {Square[]} path The squares from the root down to it.
 * @property {string} key
 * @property {PlacedNode | null} parentNode
 * @property {PlacedNode[]} children
 */

/**
 * @typedef {object} Placement What tree-layout.js fills in, in pixels.
 * @property {number} x
 * @property {number} y
 * @property {Level} level
 * @property {string} name Its place in its line, and the line too where that varies.
 * @property {string} label What is written on it: its number if it has one, or else its name.
 */

/**
 * @typedef {object} Level The nodes of one depth.
 * @property {PlacedNode[]} nodes
 * @property {number | null} line The line that they are in, unless that varies.
 * @property {boolean} hasLabels Whether each node has room for its label.
 * @property {boolean} hasNames Whether each has room for its name too, above its number.
 * @property {number} above How far above the nodes the branches run straight, and so cross nothing.
 * @property {number} below
 */

/** @typedef {TreeNode & Links & Placement} PlacedNode */
/** @typedef {"ahead" | "path" | "passed" | "folded" | "dead" | "solution" | "rejected"} NodeKind */

const KIND_KEYS = /** @type {const} */ ({
  ahead: "nodeAhead",
  path: "nodePath",
  solution: "nodeSolution",
  dead: "nodeDead",
  rejected: "nodeRejected",
});

const keyPart = (/** @type {Square} */ { row, col }) => `-${row}.${col}`;

export const keyOf = (/** @type {Square[]} */ path) => `node${path.map(keyPart).join("")}`;

/** Whether a node of a folded tree stands for a whole subtree. @param {TreeNode} node */
export const isFold = ({ until, leaf }) => until !== null && !leaf;

/** @type {(node: PlacedNode) => PlacedNode[]} */
const inPreorder = (node) => [node, ...node.children.flatMap(inPreorder)];

/** @type {() => Level} */
const emptyLevel = () => ({
  nodes: [],
  line: null,
  hasLabels: false,
  hasNames: false,
  above: 0,
  below: 0,
});

/**
 * Joins each node to its parent, its children and its level. None has a place yet.
 * @type {(treeNodes: TreeNode[]) => { nodes: PlacedNode[], levels: Level[] }}
 */
export function linkNodes(treeNodes) {
  /** @type {PlacedNode[]} */
  const nodes = [];
  /** @type {Level[]} */
  const levels = [];
  for (const treeNode of treeNodes) {
    const { parent, square } = treeNode;
    const parentNode = parent === null ? null : nodes[parent];
    const path = parentNode && square ? [...parentNode.path, square] : [];
    const key = parentNode && square ? parentNode.key + keyPart(square) : keyOf([]);
    levels[path.length] ??= emptyLevel();
    const level = levels[path.length];
    const placement = { x: 0, y: 0, level, name: "", label: "" };
    const node = { ...treeNode, ...placement, path, key, parentNode, children: [] };
    parentNode?.children.push(node);
    level.nodes.push(node);
    nodes.push(node);
  }
  return { nodes: inPreorder(nodes[0]), levels };
}

/** Sets each level's `line`, and each node's `name` and `label`. @type {(levels: Level[], names: Names) => void} */
export function nameNodes(levels, names) {
  /** @type {(square: Square | null, level: Level) => string} */
  function nameOf(square, { line }) {
    if (!square) return "";
    if (names.labels === "chess") return names.square(square);
    if (line !== null) return names.placeLabel(names.placeIndex(square));
    return `${names.rowLabel(square.row)},${names.colLabel(square.col)}`;
  }
  const isNumbered = levels[0].nodes[0].number !== null;
  for (const level of levels) {
    const lines = new Set(level.nodes.map(({ square }) => square && names.lineIndex(square)));
    level.line = lines.size === 1 ? [...lines][0] : null;
    for (const node of level.nodes) {
      node.name = nameOf(node.square, level);
      const number = node.number === null ? "…" : names.t.number(node.number);
      node.label = isNumbered ? number : node.name;
    }
  }
}

/** The path of the node that the search is at. In a tree that has them, that may be a rejected square. @param {Frame} frame */
export function currentPath({ tree, path, event }) {
  const hasRejected = tree?.nodes[0].number !== null;
  if (!hasRejected || event?.type !== "reject") return path;
  return [...path, { row: event.row, col: event.col }];
}

/** A leaf shows as one only once the search knows it. @type {(node: PlacedNode, frame: Frame) => NodeKind} */
export function kindOf(node, { step, path, atLeaf, solved }) {
  if (step < (node.from ?? Infinity)) return "ahead";
  if (step >= (node.until ?? Infinity)) {
    return node.leaf ?? (node.children.length > 0 ? "passed" : "folded");
  }
  const isCurrentLeaf = atLeaf && node.path.length === path.length && node.children.length === 0;
  if (!isCurrentLeaf) return "path";
  // A tree that ends at this step doesn't say yet what its last node is.
  return node.leaf ?? (solved ? "solution" : "dead");
}

/** @type {(node: PlacedNode, kind: NodeKind, t: Names["t"]) => string} */
function describeKind({ size, solutions }, kind, t) {
  if (kind !== "passed" && kind !== "folded") return t(KIND_KEYS[kind]);
  if (!size) return t("nodeFinished");
  return t("nodeFolded", {
    nodes: t("nodes", { count: size }),
    solutions: t("solutions", { count: solutions ?? 0 }),
  });
}

/** "row 1, column 2: a dead end" @type {(node: PlacedNode, kind: NodeKind, names: Names) => string} */
export function describeNode(node, kind, { t, square }) {
  const place = node.square ? square(node.square) : t("root");
  const hasNumber = node.number !== null && kind !== "ahead";
  const name = hasNumber ? t("numberedNode", { number: node.number, name: place }) : place;
  return t("labelled", { name, what: describeKind(node, kind, t) });
}
