/** The words for a diagram, a puzzle and an author's marks. */
import { joinSentences } from "./translator.js";

/** @import { Mark } from "../engine/marks.js" */
/** @import { Frame, Threat } from "../engine/sources/source.js" */
/** @import { Names } from "./names.js" */

/** The placeholders of a sentence about two queens that attack each other. @type {(threat: Threat, names: Names) => Record<string, string>} */
export const conflictValues = ({ square, by, along }, names) => ({
  first: names.square(by),
  second: names.square(square),
  along: names.words[along],
});

/** @type {(frame: Frame, names: Names) => string} */
export const diagramSentence = ({ queens }, names) =>
  names.t("queensOn", {
    count: queens.length,
    squares: queens.map(names.square).join(names.t("betweenSquares")),
  });

/** @type {(frame: Frame, names: Names) => string} */
export function puzzleSentence({ n, queens, path, conflicts, solved, line }, names) {
  const { t } = names;
  const count = queens.length;
  const hasMoved = path.length > 0;
  if (solved) return t("won", { count });
  if (conflicts.length > 0) return t("clash", conflictValues(conflicts[0], names));
  if (line !== null) return t(hasMoved ? "cornered" : "noWay", { line: names.line(line) });
  if (hasMoved) return t("standing", { count, n, left: n - count });
  return joinSentences(t("goal", { count: n }), t("invitation", { count }));
}

/** @type {(mark: Mark, names: Names) => string} */
function markShape({ square, to, label, rays }, names) {
  const values = names.called(square);
  if (to) return names.t("markArrow", { ...values, to: names.square(to) });
  if (label) return names.t("markLabel", { ...values, label });
  return names.t(rays ? "markRays" : "markSquare", values);
}

/** @type {typeof markShape} */
function markSentence(mark, names) {
  const shape = markShape(mark, names);
  if (mark.tone === "accent") return shape;
  return names.t(mark.tone === "success" ? "good" : "bad", { mark: shape });
}

/** @type {(marks: Mark[], names: Names) => string} */
export const marksInWords = (marks, names) =>
  joinSentences(...marks.map((mark) => markSentence(mark, names)));
