/** A stage and its result in words. */
import { hasSentence, translate } from "../../strings/translate.js";
import { findingSentence } from "../../view/sentences.js";
import { functionName, IDIOMS, parametersOf } from "../stages.js";

/** @import { Case, Place, Stage, StageReport } from "built:judge" */
/** @import { LanguageId } from "../stages.js" */

const HINTS_PER_STAGE = 3;

/** The values that any sentence about a stage may use. @type {(stage: Stage, language: LanguageId) => Record<string, string>} */
export const wordsFor = (stage, language) => ({
  ...IDIOMS[language],
  name: functionName(stage, language),
  signature: `${functionName(stage, language)}(${parametersOf(stage).join(", ")})`,
  isSafe: functionName("safe", language),
  safeColumns: functionName("row", language),
});

/** A value in JSON, as the language writes it. @type {(json: string, language: LanguageId) => string} */
export function valueText(json, language) {
  const { yes, no, nothing } = IDIOMS[language];
  return { true: yes, false: no, null: nothing }[json] ?? json;
}

/** @type {(stage: Stage, language: LanguageId, tried: Case) => string} */
export function callText(stage, language, { n, queens, col }) {
  /** @type {Record<string, unknown>} */
  const values = { queens: `[${queens.join(", ")}]`, row: queens.length, col, n };
  const given = parametersOf(stage).map((name) => values[name]);
  return `${functionName(stage, language)}(${given.join(", ")})`;
}

const squareName = (/** @type {Place | null | undefined} */ place) =>
  place && translate("square", { ...place });

/** @type {(report: StageReport, language: LanguageId) => string} */
function flawSentence({ stage, flaw, finding, shown, checks }, language) {
  if (finding) return findingSentence(finding, shown?.case.n);
  const words = wordsFor(stage, language);
  const values = {
    ...words,
    ...checks,
    square: squareName(shown?.picture.square),
    attacker: squareName(shown?.picture.attacker),
    last: shown && shown.case.n - 1,
    expected: shown?.expected,
    given: shown?.given && valueText(shown.given, language),
    form: "{form}",
  };
  // The form has code in it, which a value can't have.
  return translate(`flaw.${flaw}`, values).replace("{form}", translate(`form.${stage}`, words));
}

/**
 * A program that is too long has no report.
 * @type {(report: StageReport | undefined, stage: Stage, language: LanguageId) => { kind: StageReport["kind"], title: string, sentence: string }}
 */
export function stageVerdict(report, stage, language) {
  const kind = report?.kind ?? "unread";
  const ownTitle = translate(`kind.${kind}`);
  if (!report) return { kind, title: ownTitle, sentence: translate("refusal.programTooLong") };
  if (kind === "correct") {
    const values = { ...wordsFor(stage, language), count: report.cases };
    const sentence = translate(`stage.${stage}.passed`, values);
    return { kind, title: translate("course.passed"), sentence };
  }
  const parts = [
    report.stage !== stage && translate("flaw.helper"),
    flawSentence(report, language),
    report.mistake === "keepsState" && translate("flaw.keepsState"),
  ];
  const title = report.finding ? ownTitle : translate("course.notYet");
  return { kind, title, sentence: parts.filter(Boolean).join(" ") };
}

/** The hint for the mistake that was seen comes first. @type {(stage: Stage, language: LanguageId, report?: StageReport) => string[]} */
export function hintsFor(stage, language, report) {
  const about = report?.stage ?? stage;
  const forMistake = [`mistake.${report?.mistake}.${about}`, `mistake.${report?.mistake}`];
  const general = Array.from({ length: HINTS_PER_STAGE }, (_, at) => `hint.${about}.${at + 1}`);
  const keys = [forMistake.find(hasSentence) ?? [], general].flat();
  return keys.map((key) => translate(key, wordsFor(about, language)));
}
