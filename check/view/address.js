/** Check's address, and the link that carries a learner's text to someone else. */
import { dequal } from "dequal/lite";
import { translate } from "../strings/translate.js";
import { openDraft } from "./drafts.js";
import { shortestName } from "./exercises.js";
import { packText } from "./link.js";
import { normalized, TASKS } from "./settings.js";
import { fileIdOf, isExercise, linkOf, OWN_TEXT, SENT_TEXT, stateFor } from "./state.js";

/** @import { Values } from "../../www/element/attributes.js" */
/** @import { CheckState } from "./state.js" */

/** @param {Values} names */
function originIn({ draft, opened, exercise }) {
  if (draft !== undefined) return `link:${draft}`;
  if (opened) return `file:${opened}`;
  return shortestName(exercise ?? OWN_TEXT);
}

/** @type {(names: Values, previous?: CheckState) => { viewState: CheckState, notice?: string }} */
export function fromAddress(names, previous) {
  const origin = originIn(names);
  const isOpenFile = previous?.files.has(origin);
  if (fileIdOf(origin) && !isOpenFile && !openDraft(origin)) {
    return { viewState: stateFor(OWN_TEXT, {}, previous), notice: translate("notice.fileGone") };
  }
  const task = TASKS.find((known) => known === names.task?.toLowerCase());
  const isUnknownTask = names.task && !task;
  const notice = isUnknownTask ? translate("notice.tasks", { ids: TASKS.join(", ") }) : "";
  const settings = normalized({ ...names, task });
  if (previous?.origin === origin && dequal(previous.settings, settings)) {
    return { viewState: previous, notice };
  }
  // Coming back to a file checks it again, as opening it did.
  return {
    viewState: { ...stateFor(origin, settings, previous), shouldCheck: isOpenFile },
    notice,
  };
}

/** @type {(viewState: CheckState) => Values} */
export const toAddress = ({ origin, settings }) => ({
  view: "check",
  exercise: isExercise(origin) || origin === SENT_TEXT ? origin : undefined,
  ...settings,
  opened: fileIdOf(origin),
  draft: linkOf(origin),
});

/** @type {(viewState: CheckState) => Promise<Values>} */
export async function shareLink({ origin, original, edited, settings, checked }) {
  const text = edited ?? original;
  if (!text) {
    return { view: "check", exercise: isExercise(origin) ? origin : undefined, ...settings };
  }
  // A link has no file name to tell the language by.
  const as = settings.as ?? (checked?.fileName && checked.result.language?.id);
  // The text comes last, so that a link that is cut short fails the text's checksum.
  return { view: "check", ...normalized({ ...settings, as }), draft: await packText(text) };
}
