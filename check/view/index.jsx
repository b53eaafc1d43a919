/** Check as a view of the page: its address, its link, and the ways in from other views. */
import { say } from "../strings/say.js";
import { openDraft, saveDraft, setDraftAside } from "./drafts.js";
import { packText } from "./link.js";
import { SETTING_NAMES, TASKS, tidied } from "./settings.js";
import { fileIdOf, isExercise, linkOf, OWN_TEXT, opened, showing, VISITOR } from "./state.js";
import { View } from "./view.jsx";

/** @import { Own } from "./state.js" */

/** @param {Record<string, string | undefined>} names */
function originIn({ draft, opened, exercise }) {
  if (draft !== undefined) return `link:${draft}`;
  return opened ? `file:${opened}` : (exercise ?? OWN_TEXT);
}

/** @type {import("../../www/page/state.js").PageView<Own>} */
export const check = {
  name: "check",
  label: say("view.name"),
  linkNames: [...SETTING_NAMES, "exercise", "draft", "opened"],
  read(names, old) {
    const origin = originIn(names);
    if (fileIdOf(origin) && !old?.files.has(origin) && !openDraft(origin))
      return { own: opened(OWN_TEXT, {}, old), notice: say("notice.fileGone") };
    const task = names.task?.toLowerCase();
    const isTask = !task || TASKS.some((it) => it === task);
    const settings = tidied({ ...names, task: isTask ? task : undefined });
    const isSame =
      old?.origin === origin && JSON.stringify(old.settings) === JSON.stringify(settings);
    // Coming back to a file checks it again, as opening it did.
    const own = isSame ? old : { ...opened(origin, settings, old), isDue: old?.files.has(origin) };
    return isTask ? { own } : { own, notice: say("notice.tasks", { ids: TASKS.join(", ") }) };
  },
  write({ origin, settings }) {
    const exercise = isExercise(origin) || origin === VISITOR ? origin : undefined;
    return {
      view: "check",
      exercise,
      ...settings,
      opened: fileIdOf(origin),
      draft: linkOf(origin),
    };
  },
  async link({ origin, original, edited, settings, checked }) {
    const text = edited ?? original;
    // A link has no file name to tell the language by.
    const as = settings.as ?? (checked?.fileName && checked.result.language?.id);
    // The text comes last, so that a link that is cut short fails the text's checksum.
    if (text) return { view: "check", ...tidied({ ...settings, as }), draft: await packText(text) };
    return { view: "check", exercise: isExercise(origin) ? origin : undefined, ...settings };
  },
  receive({ exercise, text }) {
    if (exercise) return showing(exercise, { isInLesson: true });
    setDraftAside(VISITOR);
    saveDraft(VISITOR, `${text}`, {});
    return showing(VISITOR, { isDue: true });
  },
  View,
};
