/** What the table keeps of a check: enough to word it, and nothing that replays it. */

import { joinSentences } from "../../www/i18n/translator.js";
import { verdictOf } from "../view/sentences.js";
import { translate } from "../view/strings.js";
import { groupOf } from "./groups.js";

/** @import { Result } from "../checker.js" */
/** @import { Row } from "./rows.js" */

/**
 * Its words are made when they are shown, in the page's language at that time.
 * @typedef {object} Outcome
 * @property {import("built:judge").Report["kind"] | "skipped"} kind
 * @property {string} group One of `GROUPS`.
 * @property {() => string} sentence
 * @property {() => string} [language] What it was read as.
 */

/** The groups into which a right program may fall when it is run without its other files. */
const FROM_A_MISSING_FILE = ["syntax", "error", "cannotRun", "unread"];

/** @type {(sentence: () => string) => Outcome} */
const skippedWith = (sentence) => ({ kind: "skipped", group: "skipped", sentence });

/** @param {string} reason The end of a key that starts with `class.skip`. */
export const skipped = (reason) => skippedWith(() => translate(`class.skip.${reason}`));

/** @param {import("./limits.js").Refusal} refusal */
export const refused = (refusal) => skippedWith(() => refusal.message);

/** For a failure of Check's own, which may not happen again. @type {(sentence: () => string) => Outcome} */
export const failed = (sentence) => ({ kind: "unread", group: "failed", sentence });

/** Whether a plain text is a student's notes, which must not be blamed as a program or an answer. @param {Result} result */
function isNotes({ readAs, language, report }) {
  if (!report || readAs === "log" || report.kind === "correct") return false;
  if (language) return ["syntaxError", "nothingSeen"].includes(`${report.finding?.problem}`);
  return report.rows.every(({ given }) => given.solutions + given.wrongBoards === 0);
}

/**
 * The part of a result that its verdict is worded from, without its boards and its runs.
 * @type {(result: Result) => Result}
 */
function essentialsOf({ readAs, language, report, refusal }) {
  const rows = report?.rows.map((row) => ({ ...row, boards: [], run: null })) ?? [];
  return { readAs, language, refusal, report: report && { ...report, rows } };
}

/** @type {(result: Result, row: Row, hasSquares: boolean) => Outcome} */
export function outcomeOf(result, row, hasSquares) {
  const essentials = essentialsOf(result);
  const { readAs, language, report, refusal } = essentials;
  if (!row.language && isNotes(result)) return skipped(language ? "notesOrProgram" : "notes");
  // It would count the student twice, and may even be the teacher's sample.
  if (readAs === "output" && row.hasProgram) return skipped("besideProgram");
  const kind = report?.kind ?? "unread";
  const isOtherLanguage = refusal === "cannotRun";
  const group = isOtherLanguage ? "cannotRun" : groupOf(kind, report?.finding);
  const mayNeedOthers = row.hasCompanions && FROM_A_MISSING_FILE.includes(group);
  return {
    kind,
    group: mayNeedOthers ? "partOfSeveral" : group,
    sentence: () =>
      joinSentences(
        isOtherLanguage ? translate("class.cannotRun") : verdictOf(essentials, hasSquares).sentence,
        !language && translate("class.onlyPrinted"),
        mayNeedOthers && translate("class.partOfSeveral"),
      ),
    language: () => language?.name ?? translate(`class.readAs.${readAs}`),
  };
}
