/** The ways into a stage, and checking one. */
import { navigate } from "../../../www/page/state.js";
import { toChecked, withChecker } from "../../view/checking.js";
import { openDraft, saveDraft, setDraftAside } from "../../view/drafts.js";
import { changesToShow, stateFor, updateCheck } from "../../view/state.js";
import { translate } from "../../view/strings.js";
import { courseLanguage, STAGE_IDS } from "../stages.js";
import { withComments } from "./sentences.js";
import { originOf, passedCode, savePassed, spotOf, usualLanguage } from "./work.js";

/** @import { Values } from "../../../www/element/attributes.js" */
/** @import { TaskContext } from "../../../www/page/task.jsx" */
/** @import { Checker } from "../../view/checking.js" */
/** @import { CheckState } from "../../view/state.js" */
/** @import { Spot } from "./work.js" */

export const openStage = (/** @type {Spot} */ spot) => navigate(changesToShow(originOf(spot)));

/** An unknown stage leads to the first. @type {(names: Values, previous?: CheckState) => { viewState: CheckState, notice: string }} */
export function fromStageAddress(names, previous) {
  const stage = STAGE_IDS.find((it) => it === names.stage?.toLowerCase());
  const language = courseLanguage(names.as?.toLowerCase()) ?? usualLanguage();
  const origin = originOf({ stage: stage ?? STAGE_IDS[0], language });
  const isUnknown = names.stage && !stage;
  return {
    viewState: previous?.origin === origin ? previous : stateFor(origin, {}, previous),
    notice: isUnknown ? translate("course.unknownStage", { ids: STAGE_IDS.join(", ") }) : "",
  };
}

/** The changes that show the stage that another view asks for. @param {Values} request */
export const receiveStage = (request) => changesToShow(fromStageAddress(request).viewState.origin);

/** The address of an origin, if that is a stage. It carries no code. @param {string} origin */
export function stageAddress(origin) {
  const spot = spotOf(origin);
  return spot && { view: "check", stage: spot.stage, as: spot.language };
}

/** Opens a stage on a text from Check's own box. Work on that stage becomes another version. @type {(text: string, spot: Spot, checker: Checker) => void} */
export function bringToStage(text, spot, checker) {
  const origin = originOf(spot);
  const { stage, language } = spot;
  const withStarter = checker.textForStage(text, stage, language, passedCode(language));
  const brought = withComments(withStarter, language);
  if (openDraft(origin)?.text !== brought) setDraftAside(origin);
  saveDraft(origin, brought, {});
  openStage(spot);
}

/** Python takes seconds to start, and can do so while the learner types. The next check reports any failure. */
export function startPython() {
  const unseen = { signal: new AbortController().signal, report() {} };
  withChecker(unseen, (checker, context) =>
    checker.checkStage("", "safe", "python", context),
  ).catch(() => {});
}

/** A task for `useTask`. @type {(text: string, spot: Spot, context: TaskContext) => Promise<string>} */
export async function checkStageAndShow(text, spot, { signal, report: showStatus }) {
  updateCheck({ checked: undefined, tried: undefined });
  const { report, search } = await withChecker(
    { signal, report: showStatus },
    (checker, context) => checker.checkStage(text, spot.stage, spot.language, context),
    translate("course.running"),
  );
  if (signal.aborted) {
    search?.judgement?.free();
    return "";
  }
  const checked = search && toChecked(search, text);
  if (report?.kind === "correct") {
    savePassed(spot, text);
    if (checked) checked.board = { ...checked.board, autoplay: "" };
  }
  updateCheck({ tried: { text, report }, checked });
  return "";
}
