/** A stage and its result in words. */

import { joinSentences } from "../../../www/i18n/translator.js";
import { findingSentence } from "../../view/sentences.js";
import { hasSentence, translate } from "../../view/strings.js";
import { wordedCode } from "../../view/worded-code.js";
import { functionName, IDIOMS, LANGUAGE_NAMES, parametersOf } from "../stages.js";

/** @import { Case, Place, Stage } from "built:judge" */
/** @import { Report } from "../checker.js" */
/** @import { LanguageId } from "../stages.js" */

/** Its `id` is the same in every language. @typedef {{ id: string, text: string }} Hint */

/** Until a text has been checked, a stage's hints come in their own order. */
const HINT_NUMBERS = [1, 2, 3];

/** The values that any sentence about a stage may use. @type {(stage: Stage, language: LanguageId) => Record<string, string>} */
export const wordsFor = (stage, language) => ({
  ...IDIOMS[language],
  name: functionName(stage, language),
  isSafe: functionName("safe", language),
  safeColumns: functionName("row", language),
});

/** @type {(starter: string, language: LanguageId) => string} */
export const withComments = (starter, language) =>
  wordedCode(starter, {
    no: IDIOMS[language].no,
    isSafe: functionName("safe", language),
    placeRest: functionName("recursion", language),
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
  place && translate("place.square", { ...place });

/** @type {(slip: import("../slips.js").Slip, language: LanguageId) => string} */
const slipSentence = ({ key, line, idiom }, language) =>
  translate(`slip.${key}`, {
    ...IDIOMS[language],
    language: LANGUAGE_NAMES[language],
    line,
    idiom,
  });

/** @type {(report: Report, language: LanguageId) => string} */
function flawSentence({ stage, flaw, finding, shown, checks, slip, firstLine }, language) {
  const explanation = slip?.isCause ? slipSentence(slip, language) : undefined;
  if (finding) return findingSentence(finding, shown?.case.n, explanation);
  const words = wordsFor(stage, language);
  const values = {
    ...words,
    ...checks,
    firstLine,
    square: squareName(shown?.picture.square),
    attacker: squareName(shown?.picture.attacker),
    last: shown && shown.case.n - 1,
    expected: shown?.expected,
    given: shown?.given && valueText(shown.given, language),
    form: () => translate(`form.${stage}`, words),
  };
  return translate(`flaw.${flaw}`, values);
}

/**
 * A program that is too long has no report.
 * @type {(report: Report | undefined, stage: Stage, language: LanguageId) => { kind: Report["kind"], title: string, sentence: string }}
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
    report.mistake === "forgotUndo" && report.flaw !== "notUndone" && translate("flaw.forgotUndo"),
  ];
  const title = report.finding ? ownTitle : translate("course.notYet");
  return { kind, title, sentence: joinSentences(...parts) };
}

/** The hints for the slip and the mistake that were seen come first. @type {(stage: Stage, language: LanguageId, report?: Report) => Hint[]} */
export function hintsFor(stage, language, report) {
  const about = report?.stage ?? stage;
  const forMistake = [`mistake.${report?.mistake}.${about}`, `mistake.${report?.mistake}`];
  const general = (report?.hintOrder ?? HINT_NUMBERS).map((number) => `hint.${about}.${number}`);
  const keys = [forMistake.find(hasSentence) ?? [], general].flat();
  const hints = keys.map((key) => ({
    id: `${about} ${key}`,
    text: translate(key, wordsFor(about, language)),
  }));
  const slip = report?.slip;
  if (!slip || slip.isCause) return hints;
  return [{ id: `${slip.key} ${slip.line}`, text: slipSentence(slip, language) }, ...hints];
}
