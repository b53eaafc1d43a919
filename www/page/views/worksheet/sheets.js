/** What goes on a worksheet and its key: the task in words, and the boards or the tree. */
import { featuresOf, isLocal } from "../../../engine/algorithms.js";
import { attackingPins, namesFor } from "../../../i18n/names.js";
import { givens } from "../../../i18n/sentences.js";
import { joinSentences } from "../../../i18n/translator.js";
import { currentPath } from "../../../ui/tree-nodes.js";
import { sourceOf } from "../../steps.js";
import { localSearchTask, searchRules, treeTask } from "./instructions.js";
import { t } from "./text.js";

/** @import { Settings } from "../../../element/attributes.js" */
/** @import { Frame } from "../../../engine/sources/source.js" */

/** @typedef {{ frame: Frame, caption: string, showsCosts?: boolean, showsRemovals?: boolean }} Figure */

/**
 * @typedef {object} BoardsWorksheet
 * @property {number} columns How many boards go across a page.
 * @property {string[]} task Its paragraphs.
 * @property {Figure[]} blanks
 * @property {string} outcome What the key says above its boards.
 * @property {Figure[]} answers
 */

/**
 * @typedef {object} TreeWorksheet
 * @property {string[]} task
 * @property {Frame} first
 * @property {string[]} levelNames For the blank page: the line of each level, where that is fixed.
 * @property {string} outcome
 * @property {Frame} last It has the tree.
 */

const LOCAL_SEARCH_BOARDS = 4;
/** As much of a tree as a student can draw on a page. */
const MOST_NODES = 40;
const MOST_LEVELS = 8;

/**
 * Runs a search to its first solution, or until it has passed `limit` frames that are wanted.
 * @param {Settings} settings
 * @param {number} limit
 * @param {(frame: Frame) => boolean} isWanted
 * @param {import("../../../engine/sources/source.js").Extras} [extras] For each frame.
 * @returns {{ first: Frame, wanted: Frame[], last: Frame }}
 */
function runSearch(settings, limit, isWanted, extras) {
  const source = sourceOf(settings);
  try {
    const first = source.frame();
    const [conflict] = first.conflicts;
    if (conflict) throw new RangeError(attackingPins(first, conflict, settings.labels, t));
    const wanted = [];
    let last = first;
    while (!last.done && !source.onSolution && wanted.length < limit) {
      source.play(1, Infinity, false);
      last = source.frame(extras);
      if (isWanted(last)) wanted.push(last);
    }
    return { first, wanted, last };
  } finally {
    source.free();
  }
}

/** This many boards across and down fill a page, A4 or Letter. @param {number} n */
function columnsFor(n) {
  if (n <= 8) return 4;
  return n <= 14 ? 3 : 2;
}

/** @param {Frame} frame */
const isMove = ({ event }) => event?.type === "place" || event?.type === "backtrack";

/** @param {Frame} frame */
const isTry = ({ event }) => event?.type === "place" || event?.type === "reject";

/** @param {Frame} first */
function nothingToTrace(first) {
  const given = givens(first, t);
  return new RangeError(given ? t("worksheet.noMove", { given }) : t("worksheet.noMoveAhead"));
}

/** @param {Frame} last */
const endingSentence = ({ solved, stats }) =>
  t(solved ? "worksheet.solved" : "worksheet.unsolved", {
    placements: t("worksheet.placements", { count: stats.placements }),
    backtracks: t("worksheet.backtracks", { count: stats.backtracks }),
  });

/** @type {(settings: Settings) => BoardsWorksheet} */
function backtrackingWorksheet(settings) {
  const columns = columnsFor(settings.n);
  const boardCount = columns ** 2;
  // One move more than fits shows whether the search goes on.
  const { first, wanted: moves, last } = runSearch(settings, boardCount + 1, isMove);
  if (moves.length === 0) throw nothingToTrace(first);
  const names = namesFor(first, settings.labels, t);
  const features = featuresOf(settings);

  /** @type {(frame: Frame, index: number) => Figure} */
  function answer(frame, index) {
    const move = /** @type {Extract<Frame["event"], { row: number }>} */ (frame.event);
    const key = move.type === "place" ? "worksheet.placed" : "worksheet.lifted";
    const caption = t(key, { number: index + 1, square: names.square(move) });
    return { frame, caption, showsRemovals: features.ac };
  }
  const ending =
    moves.length > boardCount
      ? t("worksheet.firstMoves", { count: boardCount })
      : endingSentence(last);
  return {
    columns,
    task: [searchRules(first, features, names), t("worksheet.drawBoards")],
    // A full page of blanks, so that their number doesn't give the answer away.
    blanks: Array.from({ length: boardCount }, (_, index) => ({
      frame: first,
      caption: t("worksheet.move", { number: index + 1 }),
    })),
    outcome: joinSentences(ending, features.ac && t("worksheet.removalKey")),
    answers: moves.slice(0, boardCount).map(answer),
  };
}

/**
 * Ties are broken at random, so each board of the run is given, and the numbers are the task.
 * @type {(settings: Settings) => BoardsWorksheet}
 */
function localSearchWorksheet(settings) {
  const { first, wanted } = runSearch(settings, LOCAL_SEARCH_BOARDS - 1, ({ solved }) => !solved);
  const frames = [first, ...wanted];
  const names = namesFor(first, settings.labels, t);

  /** @param {Frame} frame */
  function answerText({ step, local }) {
    const { isHillClimbing, pairs, costs } = /** @type {NonNullable<Frame["local"]>} */ (local);
    const values = { step, pairs: t("pairs", { count: pairs }) };
    if (isHillClimbing) {
      const best = Math.min(...costs.map((cost) => cost.pairs));
      return t(best < pairs ? "worksheet.bestMove" : "worksheet.noBetterMove", { ...values, best });
    }
    const attackedLines = new Set(costs.map(({ square }) => names.lineIndex(square)));
    return t("worksheet.couldBePicked", { ...values, count: attackedLines.size });
  }
  return {
    columns: 2,
    task: [localSearchTask(first, names)],
    blanks: frames.map((frame) => ({
      frame,
      caption: t("worksheet.blankPairs", { step: frame.step }),
    })),
    outcome: t("worksheet.costsKey"),
    answers: frames.map((frame) => ({ frame, caption: answerText(frame), showsCosts: true })),
  };
}

/** Throws if the search can't start, or has nothing to trace. @type {(settings: Settings) => TreeWorksheet} */
export function treeWorksheet(settings) {
  const withTree = { tree: true, rejected: true, visitedOnly: true };
  // With the root, this is one node more than fits, which shows whether the search goes on.
  const { first, wanted: tries, last } = runSearch(settings, MOST_NODES, isTry, withTree);
  if (tries.length === 0) throw nothingToTrace(first);
  const names = namesFor(first, settings.labels, t);
  const features = featuresOf(settings);

  /** @param {Frame} frame */
  const isTooDeep = (frame) => currentPath(frame).length > MOST_LEVELS;
  const tooDeep = tries.findIndex(isTooDeep);
  const lastNode = tooDeep < 0 ? MOST_NODES : tooDeep + 1;
  const goesOn = tries.length >= lastNode;
  const nodeCount = tries.length + 1;
  const ending = last.solved
    ? t("worksheet.solvedAtNode", { number: nodeCount })
    : t("worksheet.unsolvedTree", { nodes: t("nodes", { count: nodeCount }) });
  const pinnedLines = first.pins.map(names.lineIndex);
  const openLines = [...Array(first.n).keys()].filter((line) => !pinnedLines.includes(line));
  return {
    task: [searchRules(first, features, names), treeTask(features, names, lastNode)],
    first,
    levelNames: openLines
      .slice(0, MOST_LEVELS)
      .map((line) => (features.mrv ? "" : names.lineHeading(line))),
    outcome: goesOn ? t("worksheet.firstNodes", { count: lastNode }) : ending,
    last: goesOn ? tries[lastNode - 2] : last,
  };
}

/** Throws like `treeWorksheet`. @param {Settings} settings */
export const boardsWorksheet = (settings) =>
  isLocal(settings.algorithm) ? localSearchWorksheet(settings) : backtrackingWorksheet(settings);
