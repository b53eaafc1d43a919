/** The recording of a learner's search, as a source for the element. */
import { sameSquare } from "../../www/engine/squares.js";
import { stepSentence } from "./sentences.js";

/** @import { Judgement, RowReport } from "built:judge" */
/** @import { Square } from "../../types/index.js" */
/** @import { Destination } from "../../www/engine/handles.js" */
/** @import { Frame, Source, Tree } from "../../www/engine/sources/source.js" */

/** The node at the end of a path from the root. @type {(tree: Tree | undefined, path: Square[]) => Tree["nodes"][number] | undefined} */
function nodeAt(tree, path) {
  if (!tree) return undefined;
  let index = 0;
  for (const queen of path) {
    index = tree.nodes.findIndex(
      ({ parent, square }) => parent === index && square && sameSquare(square, queen),
    );
  }
  return tree.nodes[index];
}

/** @type {(judgement: Judgement, rowIndex: number, row: RowReport) => Source} */
export function recordingSource(judgement, rowIndex, row) {
  const lastStep = row.search?.lastStep ?? 0;
  const solutionSteps = [...judgement.solutionSteps(rowIndex)];
  const deadEndSteps = [...judgement.deadEndSteps(rowIndex)];
  const tree = judgement.tree(rowIndex);
  let step = 0;

  const nextOf = (/** @type {number[]} */ steps) => steps.find((each) => each > step) ?? lastStep;
  // The judge has a state and a scene for every step up to the last.
  const state = () => /** @type {import("built:judge").State} */ (judgement.state(rowIndex, step));
  const scene = () => /** @type {import("built:judge").Scene} */ (judgement.scene(rowIndex, step));

  /** @param {Destination} destination */
  function stepOf(destination) {
    if (typeof destination === "number") return destination;
    if (Array.isArray(destination)) return nodeAt(tree, destination)?.from ?? step;
    if (destination === "past-subtree") return nodeAt(tree, state().path)?.until ?? lastStep;
    if (destination === "first-solution") return solutionSteps[0] ?? lastStep;
    return nextOf(destination === "solution" ? solutionSteps : deadEndSteps);
  }

  function frame() {
    /** @type {Frame} */
    const recorded = {
      kind: "recording",
      ...state(),
      ...scene(),
      order: row.search?.byColumns ? "columns" : "rows",
      solutionSteps,
      tree,
    };
    return { ...recorded, sentence: stepSentence(recorded, row, judgement.line(rowIndex, step)) };
  }

  return {
    panels: tree ? ["tree"] : [],
    get step() {
      return step;
    },
    get done() {
      return step === lastStep;
    },
    get onSolution() {
      return solutionSteps.includes(step);
    },
    play(steps, _millis, untilSolution) {
      step = Math.min(step + steps, untilSolution ? nextOf(solutionSteps) : lastStep);
    },
    seek(destination) {
      step = Math.min(stepOf(destination), lastStep);
      return [];
    },
    state,
    stats: () => state().stats,
    frame,
    // The judgement owns the memory, and the view frees it.
    free() {},
  };
}
