/** Gets the text for the box, loads the checker, and puts its result in the state. */
import { useLayoutEffect, useState } from "preact/hooks";
import { messageOf } from "../../www/engine/errors.js";
import { hasFolder, loadPart, loadPieces } from "../../www/page/parts.js";
import { update } from "../../www/page/state.js";
import { say } from "../strings/say.js";
import { plainLines, readFile } from "./intake.js";
import { unpackText } from "./link.js";
import { boardOf } from "./run.jsx";
import { optionsOf } from "./settings.js";
import { change, isExercise, linkOf, OWN_TEXT, own, showing } from "./state.js";

/** @import { Result } from "../checker.js" */
/** @import { Own } from "./state.js" */

/** @typedef {typeof import("../index.js")} Checker */

/** @returns {Promise<Checker>} */
async function loadChecker() {
  const checker = await loadPart("check");
  await checker.init();
  return checker;
}

/** The checker, once it has loaded. Each `attempt` tries again after a failure. @param {unknown} attempt */
export function useChecker(attempt) {
  const [checker, setChecker] = useState(/** @type {Checker | undefined} */ (undefined));
  useLayoutEffect(() => {
    if (!checker) loadChecker().then(setChecker, (error) => update({ notice: messageOf(error) }));
  }, [attempt]);
  return checker;
}

/** @type {(result: Result, text: string, fileName?: string, settings?: Own["settings"]) => import("./state.js").Checked} */
function checked(result, text, fileName, settings = own().settings) {
  const row = result.report?.about ?? 0;
  const board = boardOf(result.report?.rows[row]);
  return { result, text, settings, fileName, key: performance.now(), row, board, chosenBoard: 0 };
}

/** The change of state that brings an origin's own text. @type {(state: Own) => Promise<Partial<Own>>} */
async function loadOriginal({ origin, files }) {
  const link = linkOf(origin);
  if (link !== undefined) return { original: plainLines(await unpackText(link)) };
  const file = files.get(origin);
  if (file) {
    const { text, refusal } = await readFile(file);
    if (!refusal) return { original: text };
    return {
      original: text,
      isDue: false,
      checked: checked({ readAs: "output", refusal }, text, file.name),
    };
  }
  if (!isExercise(origin)) return { original: "" };
  const { EXERCISES } = await loadChecker();
  const exercise = EXERCISES.get(origin);
  if (!exercise)
    throw new RangeError(say("notice.exercises", { ids: [...EXERCISES.keys()].join(", ") }));
  return { original: exercise.text };
}

/** Loads the text as it came, where that is still to be done. @param {Own} state */
export const useOriginal = (state) =>
  useLayoutEffect(() => {
    if (state.original !== undefined) return;
    const isCurrent = () => own().visit === state.visit && own().original === undefined;
    loadOriginal(state).then(
      (changes) => isCurrent() && change(changes),
      (error) => isCurrent() && update({ ...showing(OWN_TEXT), notice: messageOf(error) }),
    );
  }, [state.visit, state.original]);

/** @type {import("../sandbox/protocol.js").Host["loadPieces"]} */
function loadLanguage(language, progress) {
  if (!hasFolder) throw new Error(say("error.needsFolder"));
  return loadPieces(language, progress);
}

/** A job for `useWork`. @type {(tools: import("../../www/page/work.jsx").Tools) => Promise<string>} */
export async function checkAndShow({ signal, report }) {
  const { origin, original = "", edited, files, settings } = own();
  const text = edited ?? original;
  const file = files.get(origin);
  // A file's name says nothing of a text that was pasted over it.
  const fileName = own().undo?.note === "note.replaced" ? undefined : file?.name;
  change({ checked: undefined, isDue: false });
  const { check, openSandbox } = await loadChecker();
  try {
    const result = await check(
      text,
      { ...optionsOf(settings), fileName },
      {
        host: { openSandbox, loadPieces: loadLanguage },
        signal,
        progress: ({ stage, fraction, n, language }) =>
          report(say(`status.${stage}`, { n, language: language.name }), fraction),
      },
    );
    if (signal.aborted) result.judgement?.free();
    else change({ checked: checked(result, text, fileName, settings) });
    return "";
  } catch (/** @type {any} */ error) {
    throw error?.sentence ? new Error(say(error.sentence, { reason: error.message })) : error;
  }
}
