/** Reads a teacher's own lesson, and checks its boards with the solver. */
import { SQUARE_LISTS, settingsOf } from "../../../element/attributes.js";
import { readSquares } from "../../../engine/board.js";
import { openHandle, seekInSlices } from "../../../engine/handles.js";
import { readMarks } from "../../../engine/marks.js";
import { readSetup } from "../../../engine/setup.js";
import { yieldIfDue } from "../../../engine/slices.js";
import { loadSolver } from "../../../engine/solver.js";
import { textOf } from "../../files.js";
import { checkerFor } from "../../json.js";
import { nameSlide, parseLesson } from "./format.js";
import { lessonError } from "./text.js";

/** @import { Values } from "../../../element/attributes.js" */
/** @import { Lesson } from "./format.js" */

export const MAX_KB = 256;
// How long to look for the end of a search. A step that isn't reached by then is trusted.
const MS_PER_SLIDE = 150;
const MS_PER_LESSON = 1500;
/** Where values are good alone but not together, the error is put at the first of these. */
const LIKELY_CAUSES = ["lines", "squares", "start", "blocked"];

/**
 * @param {Values} board
 * @param {<T>(name: string, check: () => T) => T} at Runs a check of one attribute.
 * @param {number} deadline When to stop looking for the end of the search.
 */
function checkBoard(board, at, deadline) {
  const settings = settingsOf(board);
  for (const name of SQUARE_LISTS) at(name, () => readSquares(name, board[name] ?? "", settings.n));
  at("marks", () => readMarks(settings.marks, settings.n));
  const likelyCause = LIKELY_CAUSES.find((name) => name in board) ?? "pins";
  const handle = at(likelyCause, () => openHandle(readSetup(settings)));

  const name = settings.step ? "step" : "from";
  const step = settings.step ?? settings.from;
  try {
    if (performance.now() > deadline) return;
    at(name, () => {
      for (const _ of seekInSlices(handle, step)) if (performance.now() > deadline) return;
      if (handle.step >= step) return;
      throw lessonError("learn.file.pastTheEnd", { name, step, end: handle.step });
    });
  } finally {
    handle.free();
  }
}

/** Rejects with the first mistake. @type {(source: string, exercises?: string[]) => Promise<Lesson>} */
export async function readLesson(source, exercises) {
  const lesson = parseLesson(source, exercises);
  const at = checkerFor(lesson.source, nameSlide);
  await loadSolver();
  const lessonDeadline = performance.now() + MS_PER_LESSON;
  for (const [index, { board = {} }] of lesson.slides.entries()) {
    const startTime = performance.now();
    const deadline = Math.min(startTime + MS_PER_SLIDE, lessonDeadline);
    checkBoard(board, (name, check) => at(["slides", index, "board", name], check), deadline);
    await yieldIfDue(startTime);
  }
  return lesson;
}

/** @type {(file: Blob, exercises?: string[]) => Promise<Lesson>} */
export async function readLessonFile(file, exercises) {
  if (file.size > MAX_KB * 1024) throw lessonError("learn.file.tooLarge", { max: MAX_KB });
  return readLesson(await textOf(file), exercises);
}
