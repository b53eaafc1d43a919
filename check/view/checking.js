/** Gets the text for the box, loads the checker, and puts its result in the state. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../www/engine/errors.js";
import { loadSolver } from "../../www/engine/solver.js";
import { hasFolder } from "../../www/page/parts.js";
import { loadPieces } from "../../www/page/pieces.js";
import { update } from "../../www/page/state.js";
import { t } from "../../www/page/text.js";
import { BUGS, EXERCISE_LANGUAGES, EXERCISES } from "./exercises.js";
import { plainLines, readFile } from "./intake.js";
import { unpackText } from "./link.js";
import { initialBoard } from "./run.jsx";
import { checkerOptions } from "./settings.js";
import {
  changesToShow,
  checkState,
  isExercise,
  linkOf,
  OWN_TEXT,
  originalText,
  updateCheck,
} from "./state.js";
import { translate, wordedError } from "./strings.js";

/** @import { Result } from "../checker.js" */
/** @import { CheckState } from "./state.js" */

/** @typedef {typeof import("../index.js")} Checker */

/** @returns {Promise<Checker>} */
export async function loadChecker() {
  const checker = await import("../index.js");
  // The solver names the squares of the boards in a result.
  await Promise.all([checker.init(), loadSolver()]);
  return checker;
}

/** The checker, once it has loaded. Each `attempt` tries again after a failure. @param {unknown} attempt */
export function useChecker(attempt) {
  const [checker, setChecker] = useState(/** @type {Checker | undefined} */ (undefined));
  useLayoutEffect(() => {
    if (!checker)
      loadChecker().then(setChecker, (error) => update({ notice: messageOf(error, t) }));
  }, [attempt]);
  return checker;
}

/** @type {(result: Result, text: string, fileName?: string, settings?: CheckState["settings"]) => import("./state.js").Checked} */
export function toChecked(result, text, fileName, settings = checkState().settings) {
  const row = result.report?.about ?? 0;
  const board = initialBoard(result.report?.rows[row]);
  return { result, text, settings, fileName, id: performance.now(), row, board, chosenBoard: 0 };
}

/** The changes to Check's state that bring in an origin's unedited text. @type {(state: CheckState) => Promise<Partial<CheckState>>} */
async function loadOriginal({ origin, files }) {
  const link = linkOf(origin);
  if (link !== undefined) return { original: plainLines(await unpackText(link)) };
  const file = files.get(origin);
  if (file) {
    const { text, refusal } = await readFile(file);
    if (!refusal) return { original: text };
    return {
      original: text,
      shouldCheck: false,
      checked: toChecked({ readAs: "output", refusal }, text, file.name),
    };
  }
  if (!isExercise(origin)) return { original: "" };
  const exercise = EXERCISES.get(origin);
  if (!exercise) {
    const endings = EXERCISE_LANGUAGES.map((id) => `-${id}`).join(", ");
    throw wordedError(RangeError, "notice.exercises", { ids: BUGS.join(", "), endings });
  }
  const { PROGRAMS } = await import("../exercises/index.js");
  return { original: PROGRAMS[exercise.language][exercise.bug] };
}

/** Loads the text as it came, where that is still to be done. @param {CheckState} state */
export const useOriginal = (state) =>
  useLayoutEffect(() => {
    if (state.original !== undefined) return;
    const isCurrent = () =>
      checkState().openCount === state.openCount && checkState().original === undefined;
    loadOriginal(state).then(
      (changes) => isCurrent() && updateCheck(changes),
      (error) => isCurrent() && update({ ...changesToShow(OWN_TEXT), notice: messageOf(error, t) }),
    );
  }, [state.openCount, state.original]);

/** @type {import("../sandbox/protocol.js").Host["loadPieces"]} */
function loadLanguage(language, progress) {
  if (!hasFolder) throw wordedError(Error, "error.needsFolder");
  return loadPieces(language, progress);
}

/** @typedef {Omit<import("../../www/page/task.jsx").TaskContext, "confirm">} Task */

/**
 * Lets the checker run programs on this page, with its progress and its errors put in words.
 * @type {<T>(task: Task, use: (checker: Checker, context: import("../checker.js").Context) => Promise<T>, whileRunning?: string) => Promise<T>}
 */
export async function withChecker({ signal, report }, use, whileRunning) {
  const checker = await loadChecker();
  try {
    return await use(checker, {
      host: { openSandbox: checker.openSandbox, loadPieces: loadLanguage },
      signal,
      progress({ stage, fraction, n, language }) {
        const status = translate(`status.${stage}`, { n, language: language.name });
        report(stage === "running" ? (whileRunning ?? status) : status, fraction);
      },
    });
  } catch (/** @type {any} */ error) {
    throw error?.sentence ? wordedError(Error, error.sentence, { reason: error.message }) : error;
  }
}

/** @type {(text: string, settings: CheckState["settings"], fileName: string | undefined, task: Task) => Promise<Result>} */
export const checkText = (text, settings, fileName, task) =>
  withChecker(task, ({ check }, context) =>
    check(text, { ...checkerOptions(settings), fileName }, context),
  );

/** A task for `useTask`. @type {(context: import("../../www/page/task.jsx").TaskContext) => Promise<string>} */
export async function checkAndShow({ signal, report }) {
  const { origin, edited, files, settings } = checkState();
  const text = edited ?? originalText(checkState()) ?? "";
  const file = files.get(origin);
  // A file's name says nothing of a text that was pasted over it.
  const fileName = checkState().undo?.note === "note.replaced" ? undefined : file?.name;
  updateCheck({ checked: undefined, shouldCheck: false });
  const result = await checkText(text, settings, fileName, { signal, report });
  if (signal.aborted) result.judgement?.free();
  else updateCheck({ checked: toChecked(result, text, fileName, settings) });
  return "";
}

/** A result that has been replaced is still drawn for a moment, so it is not freed at once. */
const FREE_AFTER_MS = 2000;

/** Stops a check when another text is opened, and frees old results. A check that is stopped by leaving starts again on coming back. @type {(viewState: CheckState, task: ReturnType<typeof import("../../www/page/task.jsx").useTask>) => void} */
export function useCleanUp({ openCount, checked }, task) {
  const latest = useRef({ task, openCount });
  latest.current = { task, openCount };
  useLayoutEffect(() => () => latest.current.task.stop(), [openCount]);
  useLayoutEffect(
    () => () => {
      const isSameText = latest.current.openCount === checkState().openCount;
      if (isSameText && latest.current.task.isBusy) updateCheck({ shouldCheck: true });
    },
    [],
  );
  const judgement = checked?.result.judgement;
  useLayoutEffect(
    () => () => {
      if (checkState().checked?.result.judgement !== judgement)
        setTimeout(() => judgement?.free(), FREE_AFTER_MS);
    },
    [judgement],
  );
}
