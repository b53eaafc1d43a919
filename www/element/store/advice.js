/** What a puzzle says and marks, for a hint or for a move that was refused. */
import { allSquares, hasSquare, isAttacked } from "../../engine/squares.js";

/** @import { Square } from "../../../types/index.js" */
/** @import { Frame } from "../../engine/sources/source.js" */
/** @import { Names } from "../../i18n/names.js" */

/**
 * Of the rows and columns that are still empty, the one with the fewest safe squares.
 * @param {Frame} frame
 * @param {Names} names
 * @param {Square[]} completion It has a queen in each of them, which is that line's `answer`.
 */
function tightestLine(frame, names, completion) {
  const open = allSquares(frame.n).filter(
    (square) => !isAttacked(frame, square) && !hasSquare(frame.blocked, square),
  );
  const lines = completion.flatMap((answer) => {
    const safeAlong = (/** @type {(square: Square) => number} */ indexOf) =>
      open.filter((square) => indexOf(square) === indexOf(answer));
    return [
      { answer, name: names.lineOf(answer), safe: safeAlong(names.lineIndex) },
      { answer, name: names.placeOf(answer), safe: safeAlong(names.placeIndex) },
    ];
  });
  return lines.sort((a, b) => a.safe.length - b.safe.length)[0];
}

/** @type {(frame: Frame, names: Names, interaction: import("./interaction.js").Interaction) => import("../../ui/view.js").View["advice"]} */
export function adviceOf(frame, names, { pointed: { refused }, hint, isHintRepeated }) {
  const { t } = names;
  if (refused) {
    const key = hasSquare(frame.pins, refused) ? "isGiven" : "isBlocked";
    return { text: t(key, names.called(refused)) };
  }
  if (!hint) return undefined;
  const { key, completion, square } = hint;
  if (square) return { text: t(key, names.called(square)), marks: [{ square, tone: "conflict" }] };
  if (!completion) return { text: t(key) };
  const { answer, name, safe } = tightestLine(frame, names, completion);
  if (isHintRepeated) {
    const text = t("tryThis", names.called(answer));
    return { text, marks: [{ square: answer, tone: "success" }] };
  }
  return {
    text: t(key, { line: name, count: safe.length }),
    marks: safe.map((square) => ({ square, tone: "accent" })),
  };
}
