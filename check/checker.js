/** Checks whatever a learner gives: a program, its output or its log. It needs no page. */
import instantiate, { checkLog, checkOutput, isLog, ProgramCheck } from "built:judge";
import base64 from "built:judge-wasm";
import { loadWasm } from "../www/engine/wasm.js";
import { languageOfFile, languageOfText, languageWithId } from "./languages/index.js";

/** @import { Judgement, Options, Report } from "built:judge" */
/** @import { Language } from "./languages/language.js" */
/** @import { Host, Progress, Runner } from "./sandbox/protocol.js" */

/**
 * A text that was judged has a `report`. Any other has a `refusal`, which says why it was not.
 * @typedef {object} Result
 * @property {string} readAs A language's id, "log" or "output".
 * @property {Language} [language]
 * @property {Report} [report]
 * @property {Judgement} [judgement] It replays the report's rows, and holds memory until it is freed.
 * @property {"textTooLong" | "programTooLong" | "cannotRun" | "notText" | "emptyFile"} [refusal]
 */

const MAX_BYTES = 2 ** 20;
export const MAX_PROGRAM_CHARACTERS = 100_000;

/** @type {Promise<unknown> | undefined} */
let loading;

export function init() {
  loading ??= loadWasm(instantiate, base64);
  return loading;
}

/** What a text is: a language's id, "log" or "output". @type {(text: string, fileName?: string) => string} */
export function detect(text, fileName = "") {
  const language = languageOfFile(fileName);
  if (language) return language.id;
  return isLog(text) ? "log" : (languageOfText(text)?.id ?? "output");
}

/** Throws if a size or a square is wrong, or if two pins attack each other. @param {Options} options */
export const assertTask = (options) => new ProgramCheck("", options).free();

/**
 * @typedef {object} Context
 * @property {Host} host
 * @property {AbortSignal} signal
 * @property {(progress: Progress & { language: Language }) => void} progress
 */

/** @type {(source: string, options: Options, runner: Runner, signal: AbortSignal) => Promise<Judgement>} */
async function runAndJudge(source, options, runner, signal) {
  const check = new ProgramCheck(source, options);
  try {
    for (let job = check.nextJob(); job; job = check.nextJob()) {
      const ending = await runner.run({ source, job }, check);
      signal.throwIfAborted();
      check.end(ending);
    }
  } catch (error) {
    check.free();
    throw error;
  }
  return check.finish();
}

/**
 * It rejects if the options are wrong, or if checking itself failed, as when Python can't be loaded.
 * @type {(text: string, options: Options & { readAs?: string, fileName?: string }, context: Context) => Promise<Result>}
 */
export async function check(text, { readAs, fileName, ...options }, context) {
  await init();
  if (text.length > MAX_BYTES || new Blob([text]).size > MAX_BYTES)
    return { readAs: "output", refusal: "textTooLong" };
  const result = await checkAs(readAs ?? detect(text, fileName), text, options, context);
  const isGuess = !readAs && !languageOfFile(fileName ?? "");
  const secondGuess = result.language?.secondGuess;
  if (!isGuess || !secondGuess || linesCompiled(result) === Infinity) return result;

  // C++ that uses only C's headers looks like C.
  const second = await checkAs(secondGuess, text, options, context);
  const isBetter = linesCompiled(second) > linesCompiled(result);
  const [kept, dropped] = isBetter ? [second, result] : [result, second];
  dropped.judgement?.free();
  return kept;
}

/** The line of a program's compile error, or Infinity if none was found. @param {Result} result */
function linesCompiled({ report }) {
  return report?.finding?.problem === "syntaxError" ? (report.finding.line ?? 0) : Infinity;
}

/** @type {(readAs: string, text: string, options: Options, context: Context) => Promise<Result>} */
async function checkAs(readAs, text, options, { host, signal, progress }) {
  const language = languageWithId(readAs);
  const judged = (/** @type {Judgement} */ judgement) => ({
    readAs,
    language,
    judgement,
    report: judgement.report(),
  });
  if (!language) return judged((readAs === "log" ? checkLog : checkOutput)(text, options));
  if (!language.openRunner) return { readAs, language, refusal: "cannotRun" };
  if (text.length > MAX_PROGRAM_CHARACTERS) return { readAs, language, refusal: "programTooLong" };

  // A program that is copied from a chat comes between fences.
  const source = text.replace(/^```.*/gm, "");
  const runner = await language.openRunner(host, signal, (latest) =>
    progress({ ...latest, language }),
  );
  try {
    return judged(await runAndJudge(source, options, runner, signal));
  } finally {
    runner.close();
  }
}
