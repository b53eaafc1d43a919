/** Checks one file of a class, just as Check does when that file is opened alone. */
import { loadDecoder } from "../../www/page/files.js";
import { errorText } from "../../www/page/task.jsx";
import { checkText, loadChecker } from "../view/checking.js";
import { MAX_FILE_BYTES, readFile } from "../view/intake.js";
import { checkerOptions } from "../view/settings.js";
import { Refusal } from "./limits.js";
import { failed, outcomeOf, refused, skipped } from "./outcome.js";

/** @import { Settings } from "../view/settings.js" */
/** @import { Outcome } from "./outcome.js" */
/** @import { Row } from "./rows.js" */

/** @type {(row: Row, task: Settings, signal: AbortSignal) => Promise<Outcome>} */
async function markFile(row, task, signal) {
  const { file } = row;
  if (file.size > MAX_FILE_BYTES) return skipped("textTooLong");
  const { text, refusal } = await readFile(await file.read());
  if (refusal) return skipped(refusal);
  async function check() {
    const result = await checkText(text, task, file.path, { signal, report() {} });
    result.judgement?.free();
    return result;
  }
  // The clock also stops a program while the computer sleeps, or after another has broken the
  // sandbox. The same can keep the sandbox from starting.
  let result = await check().catch(() => signal.throwIfAborted());
  if (!result || result.report?.finding?.problem === "backstop") result = await check();
  if (result.refusal === "textTooLong") return skipped("textTooLong");
  return outcomeOf(result, row, !!(task.pins || task.blocked));
}

/** @type {import("./marking.js").OpenMarker} */
export async function openMarker(task) {
  // Every file needs these, so a failure to load one is said once, and not in each row.
  const [{ assertTask }] = await Promise.all([loadChecker(), loadDecoder()]);
  assertTask(checkerOptions(task));
  return (row, signal) =>
    markFile(row, task, signal).catch((error) =>
      error instanceof Refusal ? refused(error) : failed(() => errorText(error)),
    );
}
