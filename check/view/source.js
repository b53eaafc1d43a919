/** A learner's search, as a source for the element. */
import { stepSentence } from "./sentences.js";

/** @import { Square } from "../../types/index.js" */
/** @import { Frame, Source, Tree } from "../../www/engine/sources/source.js" */

/** @type {(judgement: import("built:judge").Judgement, index: number, row: import("built:judge").RowReport) => Source} */
export function replay(judgement, index, row) {
  const last = row.search?.lastStep ?? 0;
  const marks = [...judgement.solutionSteps(index)];
  const deadEnds = [...judgement.deadEndSteps(index)];
  /** @type {Tree | null} */
  const tree = JSON.parse(judgement.tree(index));
  const order = row.search?.byColumns ? "columns" : "rows";
  let step = 0;
  const next = (/** @type {number[]} */ stops) => stops.find((stop) => stop > step) ?? last;
  /** @param {Square[]} path */
  function nodeAt(path) {
    let at = 0;
    for (const { row, col } of path)
      at =
        tree?.nodes.findIndex(
          ({ parent, square }) => parent === at && square?.row === row && square.col === col,
        ) ?? 0;
    return tree?.nodes[at];
  }
  /** @param {import("../../www/engine/setup.js").Goal} goal */
  function stepOf(goal) {
    if (typeof goal === "number") return goal;
    if (Array.isArray(goal)) return nodeAt(goal)?.from ?? step;
    if (goal === "past-subtree") return nodeAt(frame().path)?.until ?? last;
    return goal === "first-solution"
      ? (marks[0] ?? last)
      : next(goal === "solution" ? marks : deadEnds);
  }
  /** @returns {Frame} */
  function frame() {
    const now = {
      ...JSON.parse(judgement.frame(index, step)),
      order,
      blocked: [],
      outlook: null,
      marks,
      furthest: last,
      total: last,
      tree: tree ?? undefined,
    };
    return { ...now, says: stepSentence(now, row) };
  }
  return {
    offers: tree ? ["tree"] : [],
    get step() {
      return step;
    },
    get done() {
      return step === last;
    },
    get onSolution() {
      return marks.includes(step);
    },
    play(steps, _, untilSolution) {
      step = Math.min(step + steps, untilSolution ? next(marks) : last);
    },
    seek(goal) {
      step = Math.min(stepOf(goal), last);
      return [];
    },
    state: frame,
    stats: () => frame().stats,
    frame,
    free() {},
  };
}
