/** A teacher's own lesson: opened from a file, checked against the solver, and kept for the tab's life. */

import { settingsOf } from "../../element/attributes.js";
import { readMarks } from "../../engine/marks.js";
import * as check from "../../engine/validate.js";
import { openAny, puzzleOf, seeking } from "../../engine/setup.js";
import { breathe } from "../../engine/slices.js";
import { init } from "../../engine/wasm.js";
import { figure } from "../../i18n/translator.js";
import { textOf } from "../files.js";
import { fault, parseLesson } from "./format.js";

const MAX_KB = 256;
/** How long it looks for the ends of searches. A step that isn't reached by then is trusted. */
const [SLIDE_MS, LESSON_MS] = [150, 1500];

/** @param {File} file */
export async function openLesson(file) {
  if (file.size > MAX_KB * 1024) throw new RangeError(`A lesson is at most ${MAX_KB} KB`);
  const lesson = parseLesson(await textOf(file));
  await init();
  const deadline = performance.now() + LESSON_MS;
  for (const [index, { board = {} }] of lesson.slides.entries()) {
    const [settings, began] = [settingsOf(board), performance.now()];
    let [name, handle] = /** @type {[string, ReturnType<typeof openAny>?]} */ (["pins"]);
    try {
      for (name of check.LISTS) check.places(name, board[name] ?? "", settings.n);
      name = "marks";
      readMarks(settings.marks, settings.n);
      // What is left to go wrong is how the values go together.
      name = ["lines", "squares", "start", "blocked"].find((name) => name in board) ?? "pins";
      handle = openAny(puzzleOf(settings));
      name = settings.step ? "step" : "from";
      const step = began < deadline ? (settings.step ?? settings.from) : 0;
      for (const _ of seeking(handle, step)) if (performance.now() > began + SLIDE_MS) break;
      if (handle.done && handle.step < step)
        throw new RangeError(
          `${name} is ${figure(step)}, but this search ends at step ${figure(handle.step)}`,
        );
    } catch (error) {
      throw fault(lesson.source, ["slides", index, "board", name], error);
    } finally {
      handle?.free();
    }
    await breathe(began);
  }
  try {
    sessionStorage.setItem("nqueens-lesson", lesson.source);
  } catch {
    // Storage is switched off: the file has to be opened again after a reload.
  }
  return lesson;
}

export function keptLesson() {
  try {
    return parseLesson(sessionStorage.getItem("nqueens-lesson")?.replace(/^\uFEFF/, "") ?? "");
  } catch {
    return undefined;
  }
}
