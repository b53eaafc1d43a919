/** What the table keeps of a check: a few words, and nothing that replays it. */

import { verdictOf } from "../view/sentences.js";
import { translate } from "../view/strings.js";
import { groupOf } from "./groups.js";

/** @import { Result } from "../checker.js" */
/** @import { Row } from "./rows.js" */

/**
 * @typedef {object} Outcome
 * @property {import("built:judge").Report["kind"] | "skipped"} kind
 * @property {string} group One of `GROUPS`.
 * @property {string} sentence
 * @property {string} [language] What it was read as.
 */

/** The groups into which a right program may fall when it is run without its other files. */
const FROM_A_MISSING_FILE = ["syntax", "error", "cannotRun", "unread"];

/** @type {(sentence: string) => Outcome} */
export const skipped = (sentence) => ({ kind: "skipped", group: "skipped", sentence });

/** For a failure of Check's own, which may not happen again. @type {(sentence: string) => Outcome} */
export const failed = (sentence) => ({ kind: "unread", group: "failed", sentence });

/** Whether a plain text is a student's notes, which must not be blamed as a program or an answer. @param {Result} result */
function isNotes({ readAs, language, report }) {
  if (!report || readAs === "log" || report.kind === "correct") return false;
  if (language) return ["syntaxError", "nothingSeen"].includes(`${report.finding?.problem}`);
  return report.rows.every(({ given }) => given.solutions + given.wrongBoards === 0);
}

/** @type {(result: Result, row: Row, hasSquares: boolean) => Outcome} */
export function outcomeOf(result, row, hasSquares) {
  const { readAs, language, report, refusal } = result;
  if (!row.language && isNotes(result))
    return skipped(translate(language ? "class.skip.notesOrProgram" : "class.skip.notes"));
  // It would count the student twice, and may even be the teacher's sample.
  if (readAs === "output" && row.hasProgram) return skipped(translate("class.skip.besideProgram"));
  const verdict = verdictOf(result, hasSquares);
  const isOtherLanguage = refusal === "cannotRun";
  const group = isOtherLanguage ? "cannotRun" : groupOf(verdict.kind, report?.finding);
  const mayNeedOthers = row.hasCompanions && FROM_A_MISSING_FILE.includes(group);
  const sentences = [isOtherLanguage ? translate("class.cannotRun") : verdict.sentence];
  if (!language) sentences.push(translate("class.onlyPrinted"));
  if (mayNeedOthers) sentences.push(translate("class.partOfSeveral"));
  return {
    kind: verdict.kind,
    group: mayNeedOthers ? "partOfSeveral" : group,
    sentence: sentences.join(" "),
    language: language?.name ?? translate(`class.readAs.${readAs}`),
  };
}
