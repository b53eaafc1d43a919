/** Check's address, and the link that carries a learner's text to someone else. */
import { dequal } from "dequal/lite";
import { fromStageAddress, stageAddress } from "../course/view/actions.js";
import { openDraft } from "./drafts.js";
import { shortestName } from "./exercises.js";
import { HOMEWORK_VERSION, homeworkLink, homeworkOrigin, homeworkTask } from "./homework.js";
import { packText } from "./link.js";
import { normalized, TASKS } from "./settings.js";
import {
  classIdOf,
  classOfFile,
  classOrigin,
  fileIdOf,
  isExercise,
  linkOf,
  OWN_TEXT,
  originalText,
  SENT_TEXT,
  stateFor,
} from "./state.js";
import { translate } from "./strings.js";

/** @import { Values } from "../../www/element/attributes.js" */
/** @import { CheckState } from "./state.js" */

/** A task is named in any case. @param {Values} names */
const taskIn = (names) => TASKS.find((known) => known === names.task?.toLowerCase());

/** @param {Values} names */
function originIn(names) {
  const { draft, opened, exercise, homework } = names;
  if (names.class !== undefined) return classOrigin(names.class);
  // A homework link with no starter code at all was cut short, which unpacking will find.
  if (homework !== undefined) return homeworkOrigin({ ...names, task: taskIn(names) }, draft ?? "");
  if (draft !== undefined) return `link:${draft}`;
  if (opened) return `file:${opened}`;
  return shortestName(exercise ?? OWN_TEXT);
}

/** @type {(names: Values, previous?: CheckState) => { viewState: CheckState, notice?: string }} */
export function fromAddress(names, previous) {
  if (names.stage !== undefined) return fromStageAddress(names, previous);
  const origin = originIn(names);
  const isOpenFile = previous?.files.has(origin);
  const classId = classOfFile(origin);
  if (classId && !isOpenFile) return fromAddress({ ...names, class: classId }, previous);
  if (Number(names.homework) > Number(HOMEWORK_VERSION)) {
    return { viewState: stateFor(OWN_TEXT, {}, previous), notice: translate("notice.linkTooNew") };
  }
  if (fileIdOf(origin) && !isOpenFile && !openDraft(origin)) {
    return { viewState: stateFor(OWN_TEXT, {}, previous), notice: translate("notice.fileGone") };
  }
  const task = taskIn(names);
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
  class: classIdOf(origin),
  homework: homeworkTask(origin) && HOMEWORK_VERSION,
  ...settings,
  ...homeworkTask(origin),
  opened: fileIdOf(origin),
  draft: linkOf(origin),
  ...stageAddress(origin),
});

/** @type {(viewState: CheckState) => Promise<Values>} */
export async function shareLink(viewState) {
  const { origin, edited, settings, checked } = viewState;
  const stage = stageAddress(origin);
  if (stage) return stage;
  const text = edited ?? originalText(viewState);
  const homework = homeworkTask(origin);
  if (homework && edited === undefined) return homeworkLink(homework, linkOf(origin) ?? "");
  if (classIdOf(origin) !== undefined) return { view: "check", class: "", ...settings };
  if (!text) {
    return { view: "check", exercise: isExercise(origin) ? origin : undefined, ...settings };
  }
  // A link has no file name to tell the language by.
  const as = settings.as ?? (checked?.fileName && checked.result.language?.id);
  // The text comes last, so that a link that is cut short fails the text's checksum.
  return { view: "check", ...normalized({ ...settings, as }), draft: await packText(text) };
}
