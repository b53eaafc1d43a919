/** The words that tell a student what to do on a worksheet. */
import { joinSentences } from "../../../i18n/translator.js";
import { t } from "./text.js";

/** @import { Features } from "../../../engine/algorithms.js" */
/** @import { Frame } from "../../../engine/sources/source.js" */
/** @import { Names } from "../../../i18n/names.js" */

/** What the instructions call the lines that a search fills, and the places along one. @param {Names} names */
function termsOf({ word, words, byRows, labels }) {
  const isChess = labels === "chess";
  const rows = t(isChess ? "worksheet.ranks" : "worksheet.rows");
  const columns = t(isChess ? "worksheet.files" : "worksheet.columns");
  return { line: word, lines: byRows ? rows : columns, place: byRows ? words.column : words.row };
}

/** The squares that a search may take. Arc consistency also removes some that are safe. @param {Features} features */
const usableSquares = ({ ac }) => (ac ? "remaining" : "safe");

/** @param {Frame} frame */
const aboutPinsAndBlocks = ({ pins, blocked }) =>
  joinSentences(
    pins.length > 0 && t("worksheet.pins"),
    blocked.length > 0 && t("worksheet.blocked"),
  );

/** Which line a search fills next. @type {(features: Features, names: Names) => string} */
function lineRule(features, names) {
  const terms = termsOf(names);
  if (features.mrv) return t(`worksheet.fillFewest.${usableSquares(features)}`, terms);
  const direction = t(names.byRows ? "worksheet.fromTop" : "worksheet.fromLeft");
  return t("worksheet.fillInOrder", { ...terms, direction });
}

/** Which square of a line it takes next. @type {(features: Features, names: Names) => string} */
function squareRule(features, names) {
  const direction = t(names.byRows ? "worksheet.fromLeft" : "worksheet.fromTop");
  const terms = { ...termsOf(names), direction };
  if (features.isBaseline) {
    const rule = t(features.permutes ? "worksheet.takeUnused" : "worksheet.takeAny", terms);
    return joinSentences(rule, t("worksheet.testFull"));
  }
  const choice = features.lcv ? "takeLeast" : "takeFirst";
  return t(`worksheet.${choice}.${usableSquares(features)}`, terms);
}

/** When it turns back. @type {(features: Features, names: Names) => string} */
const liftRule = (features, names) =>
  features.looksAhead
    ? t(`worksheet.liftAhead.${usableSquares(features)}`, termsOf(names))
    : t("worksheet.lift");

/** How a backtracking search goes. @type {(first: Frame, features: Features, names: Names) => string} */
export const searchRules = (first, features, names) =>
  joinSentences(
    features.ac && t("worksheet.propagate", termsOf(names)),
    lineRule(features, names),
    squareRule(features, names),
    liftRule(features, names),
    aboutPinsAndBlocks(first),
  );

/** @type {(features: Features, names: Names, lastNode: number) => string} */
export function treeTask({ rejects, isBaseline, mrv }, names, lastNode) {
  const addPlacements = isBaseline ? "worksheet.addUntested" : "worksheet.addQueens";
  const namesSquares = mrv || names.labels === "chess";
  return joinSentences(
    t("worksheet.drawTree"),
    t(rejects ? "worksheet.addTries" : addPlacements),
    t(namesSquares ? "worksheet.numberWithSquare" : "worksheet.numberWithPlace", termsOf(names)),
    t("worksheet.stopAtNode", { number: lastNode }),
  );
}

/** @type {(first: Frame, names: Names) => string} */
export const localSearchTask = (first, names) =>
  joinSentences(
    t("worksheet.movesAlong", termsOf(names)),
    aboutPinsAndBlocks(first),
    t("worksheet.countPairs"),
    first.local?.isHillClimbing
      ? t("worksheet.writeAllCosts")
      : t("worksheet.writeAttackedCosts", termsOf(names)),
  );
