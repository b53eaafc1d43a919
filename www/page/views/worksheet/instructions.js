/** The words that tell a student what to do on a worksheet. */

/** @import { Features } from "../../../engine/algorithms.js" */
/** @import { Frame } from "../../../engine/sources/source.js" */
/** @import { Names } from "../../../i18n/names.js" */

/** Joins those that apply. @param {(string | false)[]} sentences */
const paragraph = (sentences) => sentences.filter(Boolean).join(" ");

/** @param {Frame} frame */
const aboutPinsAndBlocks = ({ pins, blocked }) =>
  paragraph([
    pins.length > 0 && "Pinned queens never move.",
    blocked.length > 0 && "No queen may stand on a striped square, but attacks pass through it.",
  ]);

/** Which square of a line a search takes next. @type {(features: Features, names: Names) => string} */
function squareRule({ isBaseline, permutes, ac, lcv }, { word: line, byRows, words }) {
  const side = byRows ? "left" : "top";
  const place = byRows ? words.column : words.row;
  // Arc consistency also removes squares that are safe.
  const usable = ac ? "remaining" : "safe";
  if (isBaseline) {
    const skipping = permutes ? `, but skip any ${place} that has a queen` : "";
    return `Put a queen on the ${line}'s first square from the ${side} that you haven't tried, safe or not${skipping}. Test only a full board: if two queens attack each other, lift the last.`;
  }
  return lcv
    ? `Of the ${line}'s ${usable} squares that you haven't tried, take the one that attacks the fewest ${usable} squares of the other empty ${line}s (the first, on a tie).`
    : `Put a queen on the ${line}'s first ${usable} square from the ${side} that you haven't tried.`;
}

/** When a search turns back. @type {(features: Features, names: Names) => string} */
function liftRule({ looksAhead, ac }, { word: line }) {
  const lift = "lift the last queen you placed.";
  if (!looksAhead) return `If no square is left, ${lift}`;
  return `If none is left, or any empty ${line} has ${ac ? "no square left" : "no safe square"}, ${lift}`;
}

/** How a backtracking search goes. @type {(first: Frame, features: Features, names: Names) => string} */
export function searchRules(first, features, names) {
  const { ac, mrv } = features;
  const { word: line, byRows } = names;
  return paragraph([
    ac &&
      `Before each move, cross out every square that attacks all that is left in another empty ${line}, until nothing changes.`,
    mrv
      ? `Fill next the ${line} with the fewest ${ac ? "remaining" : "safe"} squares (the first, on a tie).`
      : `Fill the ${line}s in order, from the ${byRows ? "top" : "left"}.`,
    squareRule(features, names),
    liftRule(features, names),
    aboutPinsAndBlocks(first),
  ]);
}

export const BOARDS_TASK =
  "Draw the board after each move: a queen placed, or a queen lifted. Stop at the first solution, or when the boards run out.";

/** @type {(features: Features, names: Names, lastNode: number) => string} */
export function treeTask({ rejects, isBaseline, mrv }, { labels, byRows, words }, lastNode) {
  const place = byRows ? words.column : words.row;
  const crossed = isBaseline ? "full board that fails" : "dead end";
  return paragraph([
    "Draw the state-space tree. The root is node 1.",
    rejects
      ? "Add a node for each square that you try, also if it is attacked, and put a cross under those that are."
      : `Add a node for each queen that you place, and put a cross under each ${crossed}.`,
    `Number the nodes in the order of their visits, and write the ${mrv || labels === "chess" ? "square" : place} on each branch.`,
    `Stop at the first solution, or at node ${lastNode}.`,
  ]);
}

/** @type {(first: Frame, names: Names) => string} */
export const localSearchTask = (first, { word: line }) =>
  paragraph([
    `Each queen moves along its ${line}.`,
    aboutPinsAndBlocks(first),
    "Count the pairs of queens that attack each other, also through other queens.",
    first.local?.isHillClimbing
      ? "Then write on each square how many pairs a move there would leave, and circle the best moves."
      : `Then write on each square of an attacked queen's ${line} how many pairs a move there would leave, and circle the best moves of each such queen.`,
  ]);
