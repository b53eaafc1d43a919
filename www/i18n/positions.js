/** The words for a diagram, a puzzle and an author's marks. */
import { say } from "./translator.js";

/** @import { Annotation } from "../engine/marks.js" */
/** @import { Frame } from "../engine/sources/source.js" */
/** @import { Names } from "./names.js" */

/** Where no search runs. @type {(frame: Frame, names: Names) => string} */
export function standingSentence({ mode, n, queens, path, conflicts, solved, line }, names) {
  const count = queens.length;
  if (mode === "diagram")
    return say("queensOn", { count, squares: queens.map(names.square).join("; ") });
  if (solved) return say("won", { count });
  if (conflicts[0]) {
    const [{ square, by, along }] = conflicts;
    const [first, second] = [by, square].map(names.square);
    return say("clash", { first, second, along: names.words[along] });
  }
  if (line !== null) return say(path[0] ? "cornered" : "noWay", { line: names.line(line) });
  if (path[0]) return say("standing", { count, n, left: n - count });
  return `${say("goal", { count: n })} ${say("invitation", { count })}`;
}

/** @type {(marks: Annotation[], names: Names) => string} */
export const marksInWords = (marks, names) =>
  marks
    .map(({ square, to, label, rays, tone }) => {
      const key = to ? "markArrow" : label ? "markLabel" : rays ? "markRays" : "markSquare";
      const mark = say(key, { ...names.called(square), to: to && names.square(to), label });
      return tone === "accent" ? mark : say(tone === "success" ? "good" : "bad", { mark });
    })
    .join(" ");
