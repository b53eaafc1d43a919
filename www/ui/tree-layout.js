/** Where the tree's nodes go, in pixels, and which of them have room for a label. */
import { isFold, linkNodes, nameNodes } from "./tree-nodes.js";
import { centreLevels, packSubtrees, spreadLeaves } from "./tree-spread.js";

/** @import { Frame } from "../engine/sources/source.js" */
/** @import { Names } from "../i18n/names.js" */
/** @import { Level } from "./tree-nodes.js" */
/** @typedef {import("./tree-nodes.js").PlacedNode} PlacedNode */

/**
 * @typedef {object} Layout
 * @property {PlacedNode[]} nodes Each node, then all that is under it: the order that a screen reader needs.
 * @property {Level[]} levels
 * @property {number} width
 * @property {number} height
 * @property {number} margin On the left, for the names of the levels' lines.
 * @property {(line: number) => string} lineName
 * @property {number} spacing The least distance between two nodes of a level.
 * @property {number} fontSize Of a label.
 * @property {number} boardSide Of a node's little board, or 0 if nodes aren't drawn as boards.
 * @property {boolean} isNumbered
 * @property {boolean} isDense Whether it has too many nodes to give each an element.
 */

/** A whole tree of more nodes than this is dense. */
export const DENSE_ABOVE = 200;
/** A numbered tree of up to this many nodes scrolls rather than lose its numbers. */
const ALWAYS_NUMBERED = 70;
/** While it scrolls, it shows this many nodes across, if they are legible. */
const COLUMNS_IN_VIEW = 19;
/** The numbers of a dense tree are of a size to fit this many across. */
const DENSE_NUMBERS_ACROSS = 38;
/** Up to this board size, each node is a little board, if it can be this many pixels wide. */
const LARGEST_WITH_BOARDS = 4;
const BOARD_SIDE = { least: 22, most: 110 };
/** The root's board is empty, so it needs less of the height. */
const ROOT_BOARD_SCALE = 0.6;
const FONT_SIZE = { usual: 11, ample: 13, large: 16, most: 20 };
/** A tree that is this wide says "row 2" beside a level, and not just "2". */
const LINE_WORDS_WIDTH = 640;
const EDGE_MARGIN = 5;

// These are in font sizes.
/** The widest digit of any usual font. */
const CHARACTER_WIDTH = 0.64;
export const LABEL_RADIUS = 0.85;
/** The height of what goes over or under a label: a name, a cross, a diamond, or a line of a caption. */
export const TIER = 1.15;
const FOLD_WIDTH = 4.4;

/** @type {(least: number, value: number, most: number) => number} */
const clamp = (least, value, most) => Math.max(least, Math.min(value, most));

/** @type {(text: string, fontSize: number) => number} */
export const textWidth = (text, fontSize) => text.length * CHARACTER_WIDTH * fontSize;

/** Of the disc or the pill that a text is written on. @type {typeof textWidth} */
export const labelWidth = (text, fontSize) =>
  Math.max(2 * LABEL_RADIUS * fontSize, textWidth(text, fontSize) + (text.length - 1) * 3);

/** The distance between two numbered nodes whose discs all but touch. @param {number} fontSize */
const numberSpacing = (fontSize) => 2.01 * LABEL_RADIUS * fontSize;

/** Whether no two neighbours of a level would touch. @type {(level: Level, widthOf: (node: PlacedNode) => number) => boolean} */
const hasRoom = ({ nodes }, widthOf) =>
  nodes.slice(1).every((node, before) => {
    const neighbour = nodes[before];
    return node.x - neighbour.x >= (widthOf(node) + widthOf(neighbour)) / 2;
  });

/**
 * The size may be more than was offered.
 * @param {Frame} frame
 * @param {number} width
 * @param {number} height
 * @param {Names} [names] Without them it is bare branches, with no room for labels or boards.
 * @returns {Layout}
 */
export function layOutTree(frame, width, height, names) {
  const { tree, n } = frame;
  const { nodes, levels } = tree ? linkNodes(tree.nodes) : { nodes: [], levels: [] };
  const hasWords = width >= LINE_WORDS_WIDTH;
  const lineName = (hasWords ? names?.lineHeading : names?.lineLabel) ?? (() => "");
  /** @type {Layout} */
  const layout = {
    nodes,
    levels,
    width,
    height,
    margin: EDGE_MARGIN + textWidth(`${lineName(n - 1)} `, FONT_SIZE.usual),
    lineName,
    spacing: 2 * FONT_SIZE.usual,
    fontSize: FONT_SIZE.usual,
    boardSide: 0,
    isNumbered: nodes.length > 0 && nodes[0].number !== null,
    isDense: !!tree?.whole && nodes.length > DENSE_ABOVE,
  };
  if (!tree) return layout;
  if (names) nameNodes(levels, names);
  if (!tree.whole) return layOutFolded(layout, n - frame.pins.length);

  spreadWhole(layout);
  if (names) {
    const mayHaveBoards = n <= LARGEST_WITH_BOARDS && !layout.isNumbered;
    if (mayHaveBoards && layout.spacing > BOARD_SIDE.least * 1.3) fitBoards(layout);
    else fitLabels(layout);
  }
  const straight = levels.reduce((sum, { above, below }) => sum + above + below, 0);
  const spare = height - 1 - straight - paddingOf(layout, 0) - paddingOf(layout, -1);
  const leastCurve = levels.every(({ above }) => above > 0) ? 9 : 18;
  stackLevels(layout, clamp(leastCurve, spare / Math.max(1, levels.length - 1), 150));
  return layout;
}

/** Sets each `x` of a whole tree, and the `spacing`. @param {Layout} layout */
function spreadWhole(layout) {
  const { nodes, isNumbered, isDense, width } = layout;
  const columns = isNumbered && !isDense ? packSubtrees(nodes) : spreadLeaves(nodes);
  // In a dense tree, the labels of the current path reach out over many columns.
  const overhang = isDense ? (isNumbered ? 4 : 2) * EDGE_MARGIN : 0;
  const left = layout.margin + overhang;
  const right = EDGE_MARGIN + overhang;
  layout.spacing = (width - left - right) / columns;
  const keepsNumbers = isNumbered && nodes.length <= ALWAYS_NUMBERED;
  if (keepsNumbers && layout.spacing < numberSpacing(FONT_SIZE.usual)) {
    // It has to scroll, so its numbers may as well be large enough for a projector.
    const fontSize = clamp(
      FONT_SIZE.usual,
      width / COLUMNS_IN_VIEW / numberSpacing(1),
      FONT_SIZE.large,
    );
    layout.spacing = numberSpacing(fontSize);
    layout.width = Math.round(left + columns * layout.spacing + right);
  }
  for (const node of nodes) node.x = left + node.x * layout.spacing;
}

/** @param {Layout} layout */
function fitBoards(layout) {
  const { levels, spacing, height } = layout;
  const depth = levels.length - 1;
  // Each branch gets half of a board's height, and so does the sign under the last board.
  const largest = Math.min(spacing / 1.2, height / (ROOT_BOARD_SCALE + 1.5 * depth + 0.6));
  layout.boardSide = clamp(BOARD_SIDE.least, largest, BOARD_SIDE.most);
  for (const level of levels) {
    level.above = (layout.boardSide * (level === levels[0] ? ROOT_BOARD_SCALE : 1)) / 2;
    level.below = level.above;
  }
  levels[depth].below += 1.2 * TIER * layout.fontSize;
}

/** Labels the levels from the root down, as far as they have room. @param {Layout} layout */
function fitLabels(layout) {
  const { levels, spacing, isNumbered } = layout;
  const levelHeight = layout.height / levels.length;
  // A dense tree has numbers only near its root, where the nodes are far apart.
  const numberRoom = layout.isDense ? layout.width / DENSE_NUMBERS_ACROSS : spacing;
  const widest = isNumbered ? numberRoom / numberSpacing(1) : spacing / 3;
  // Once it is large, more height goes to the names on the branches.
  const tallest = Math.min(levelHeight / 3.6, Math.max(FONT_SIZE.large, levelHeight / 5.6));
  const fontSize = clamp(FONT_SIZE.usual, Math.min(widest, tallest), FONT_SIZE.most);
  layout.fontSize = fontSize;
  // The numbers are the point of a numbered tree. Names are not worth a crowd.
  const air = isNumbered ? 0 : fontSize;
  const isTall = levelHeight > (isNumbered ? 2.6 : 3) * fontSize;
  // Names are smaller than numbers, so beside small numbers they need a very open drawing.
  const isTallForNames = levelHeight > (fontSize < FONT_SIZE.ample ? 9 : 5.5) * fontSize;
  for (const level of levels) {
    if (!isTall || !hasRoom(level, ({ label }) => labelWidth(label, fontSize) + air)) break;
    level.hasLabels = true;
    level.hasNames =
      isNumbered &&
      level !== levels[0] &&
      isTallForNames &&
      hasRoom(level, ({ name }) => textWidth(name, fontSize));
    // Only in a packed tree could a branch pass through the sign under a leaf.
    const hasSigns =
      level === levels.at(-1) || (isNumbered && level.nodes.some(({ leaf }) => leaf));
    level.above = (LABEL_RADIUS + (level.hasNames ? TIER : 0)) * fontSize;
    level.below = (LABEL_RADIUS + (hasSigns ? TIER : 0)) * fontSize;
  }
}

/** @type {(layout: Layout, openLines: number) => Layout} */
function layOutFolded(layout, openLines) {
  const { levels, margin, fontSize, isNumbered } = layout;
  const room = layout.width - margin - EDGE_MARGIN;
  /** @param {PlacedNode} node */
  function widthOf(node) {
    const isAhead = node.from === null;
    const isFinished = node.until !== null;
    const showsLabel = isAhead
      ? node.level.hasLabels && !isNumbered
      : node.level.hasLabels || !isFinished;
    const bareWidth = isFold(node) ? FOLD_WIDTH * fontSize : isAhead ? 7 : 12;
    return Math.max(bareWidth, showsLabel ? labelWidth(node.label, fontSize) + 6 : 0);
  }
  for (const level of levels) {
    // Try it with labels, and keep them if they fit.
    level.hasLabels = true;
    level.hasLabels = level.nodes.reduce((sum, node) => sum + widthOf(node), 0) <= room;
    const tiers = level.nodes.map((node) => {
      if (isFold(node)) return node.solutions ? 2 : 1;
      return node.leaf && level.hasLabels ? 1 : 0;
    });
    level.above = LABEL_RADIUS * fontSize;
    level.below = (LABEL_RADIUS + TIER * Math.max(...tiers)) * fontSize;
  }
  layout.width = Math.round(margin + centreLevels(levels, widthOf, room) + EDGE_MARGIN);
  for (const node of layout.nodes) node.x += margin;
  // It leaves room for all the levels that it may come to have, and for their captions.
  stackLevels(layout, clamp(16, layout.height / (openLines + 1) - 3 * fontSize, 48));
  return layout;
}

/** The room above the first level or under the last, for what the current node adds. @type {(layout: Layout, at: 0 | -1) => number} */
function paddingOf({ levels, fontSize, isNumbered }, at) {
  if (levels.at(at)?.above) return EDGE_MARGIN;
  const solutionNumbers = isNumbered && at === -1 ? TIER : 0;
  return EDGE_MARGIN + (LABEL_RADIUS + solutionNumbers) * fontSize;
}

/** Sets each `y`, and the `height`. @type {(layout: Layout, curveHeight: number) => void} */
function stackLevels(layout, curveHeight) {
  let y = paddingOf(layout, 0);
  for (const { nodes, above, below } of layout.levels) {
    for (const node of nodes) node.y = y + above;
    y += above + below + curveHeight;
  }
  layout.height = Math.floor(y - curveHeight + paddingOf(layout, -1));
}

/** The branch from a node's parent to it. It bends only between the two levels. @param {PlacedNode} node */
export function edgeTo({ x, y, level, parentNode: parent }) {
  if (!parent) return "";
  const top = parent.y + parent.level.below;
  const bottom = y - level.above;
  const [x1, x2, y1, y2, middle, y3, y4] = [
    parent.x,
    x,
    parent.y,
    top,
    (top + bottom) / 2,
    bottom,
    y,
  ].map((value) => value.toFixed(1));
  return `M${x1} ${y1}V${y2}C${x1} ${middle} ${x2} ${middle} ${x2} ${y3}V${y4}`;
}

/**
 * Between little boards there is no height for that bend, so a branch arches out of its parent's side.
 * @type {(node: PlacedNode, layout: Layout) => string}
 */
export function branchTo(node, { boardSide }) {
  const { x, y, level, parentNode: parent } = node;
  if (!boardSide || !parent || Math.abs(x - parent.x) < parent.level.above + 6) return edgeTo(node);
  const top = y - level.above;
  const leaving = `${(parent.x + 2 * x) / 3} ${parent.y}`;
  const arriving = `${x} ${(3 * parent.y + top) / 4}`;
  return `M${parent.x} ${parent.y}C${leaving} ${arriving} ${x} ${top}`;
}
