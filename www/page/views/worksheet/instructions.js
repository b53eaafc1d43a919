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

/** @type {(features: Features, names: Names) => string} */
function baselineRule({ permutes }, { byRows, words }) {
  const skipping = permutes
    ? `, but skip any ${byRows ? words.column : words.row} that has a queen`
    : "";
  return `Put a queen on its first square from the ${byRows ? "left" : "top"} that you haven't tried, safe or not${skipping}. Test only a full board: if two queens attack each other, lift the last.`;
}

/** @type {(first: Frame, features: Features, names: Names) => string} */
export function backtrackingTask(first, features, names) {
  const { isBaseline, looksAhead, ac, mrv, lcv } = features;
  const { word: line, byRows } = names;
  const firstLineSide = byRows ? "top" : "left";
  const firstSquareSide = byRows ? "left" : "top";
  // Arc consistency also removes squares that are safe.
  const usable = ac ? "remaining" : "safe";
  const noSquare = ac ? "no square left" : "no safe square";
  const squareRule = lcv
    ? `Of its ${usable} squares that you haven't tried, take the one that attacks the fewest ${usable} squares of the other empty ${line}s (the first, on a tie).`
    : `Put a queen on its first ${usable} square from the ${firstSquareSide} that you haven't tried.`;
  return paragraph([
    ac &&
      `Before each move, cross out every square that attacks all that is left in another empty ${line}, until nothing changes.`,
    mrv
      ? `Fill next the ${line} with the fewest ${usable} squares (the first, on a tie).`
      : `Fill the ${line}s in order, from the ${firstLineSide}.`,
    isBaseline ? baselineRule(features, names) : squareRule,
    looksAhead
      ? `If none is left, or any empty ${line} has ${noSquare}, lift the last queen you placed.`
      : "If no square is left, lift the last queen you placed.",
    aboutPinsAndBlocks(first),
    "Draw the board after each move: a queen placed, or a queen lifted. Stop at the first solution, or when the boards run out.",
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
