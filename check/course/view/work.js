/**
 * A learner's work and progress. Both are drafts, which are versioned and safe from other tabs.
 * `stage:LANGUAGE:STAGE` is the code as it was last typed, and `passed:LANGUAGE:STAGE` is the code
 * as it last passed.
 */
import { hasFolder } from "../../../www/page/parts.js";
import { listDrafts, openDraft, saveDraft } from "../../view/drafts.js";
import { courseLanguage, STAGE_IDS } from "../stages.js";

/** @import { Stage } from "built:judge" */
/** @import { LanguageId } from "../stages.js" */

/** A stage in a language. @typedef {{ stage: Stage, language: LanguageId }} Spot */

export const originOf = (/** @type {Spot} */ { stage, language }) => `stage:${language}:${stage}`;

export const isCourseWork = (/** @type {string} */ origin) => /^(stage|passed):/.test(origin);

/** @type {(origin: string) => Spot | undefined} */
export function spotOf(origin) {
  const [kind, languageId, stageId] = origin.split(":");
  const language = courseLanguage(languageId);
  const stage = STAGE_IDS.find((it) => it === stageId);
  return kind === "stage" && language && stage ? { stage, language } : undefined;
}

/** The newest code that passed each stage, in any tab. @type {(language: LanguageId) => Partial<Record<Stage, string>>} */
export function passedCode(language) {
  const drafts = listDrafts().filter(({ origin }) => origin.startsWith(`passed:${language}:`));
  return Object.fromEntries(drafts.reverse().map((it) => [it.origin.split(":")[2], it.text]));
}

/** @type {(spot: Spot, text: string) => void} */
export function savePassed({ stage, language }, text) {
  const origin = `passed:${language}:${stage}`;
  // Opening it first makes this replace what passed before.
  openDraft(origin);
  saveDraft(origin, text, {});
}

/** Where the learner last typed, if anywhere. */
export const lastSpot = () =>
  listDrafts()
    .map(({ origin }) => spotOf(origin))
    .find(Boolean);

/** The page as one file has no Python. @type {() => LanguageId} */
export const usualLanguage = () => lastSpot()?.language ?? (hasFolder ? "python" : "javascript");

/** Where the learner last typed, or the stage after that if it is passed. @type {() => Spot} */
export function spotToResume() {
  const { stage, language } = lastSpot() ?? { stage: STAGE_IDS[0], language: usualLanguage() };
  const passed = passedCode(language);
  const open = STAGE_IDS.slice(STAGE_IDS.indexOf(stage)).find((it) => !passed[it]);
  return { stage: open ?? stage, language };
}
