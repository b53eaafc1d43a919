/** What Check keeps in the page's state, and the changes to it. */
import { inView, navigate, state, update } from "../../www/page/state.js";
import {
  chooseDraft,
  forgetDrafts,
  isUnsaved,
  openDraft,
  saveDraft,
  setDraftAside,
} from "./drafts.js";
import { EXERCISES, shortestName } from "./exercises.js";
import { homeworkTask } from "./homework.js";
import { assignment, normalized, taskSettings } from "./settings.js";
import { wordedCode } from "./worded-code.js";

/** @import { Settings } from "./settings.js" */

/**
 * @typedef {object} CheckState
 * @property {string} origin Where the text comes from: `OWN_TEXT`, `SENT_TEXT`, an exercise's id,
 *   `link:` and the link's text, a homework's origin, or `file:` and an id. A class's table has
 *   `class:` and an id, and a stage of the course has `stage:`, its language and its name.
 * @property {number} openCount Goes up whenever a text is opened, which starts a new undo history.
 * @property {string} [original] A link's or a file's text, or an exercise's template, once it has been read.
 * @property {string} [edited] Undefined while the text is as it came.
 * @property {Settings} settings
 * @property {Map<string, File>} files Those that were opened, by origin.
 * @property {boolean} [shouldCheck] Whether to check it as soon as it is there.
 * @property {boolean} [isInLesson] Whether a lesson led here.
 * @property {string} [exerciseLanguage] The language of the exercise that was opened last.
 * @property {boolean} [isUnsaved]
 * @property {{ note: string, run: () => void }} [undo] The key of a sentence about the last change, and what undoes it.
 * @property {Checked} [checked]
 * @property {{ text: string, report?: import("../course/checker.js").Report }} [tried] A stage's result. `checked` is then its search.
 */

/**
 * A result, what it is of, and the part of it that is on show.
 * @typedef {object} Checked
 * @property {import("../checker.js").Result} result
 * @property {string} text
 * @property {Settings} settings
 * @property {string} [fileName]
 * @property {number} id Differs for each check.
 * @property {number} row The index of the report's row that is on show.
 * @property {import("../../www/element/attributes.js").Values} [board] The search's board, with its step.
 * @property {number} chosenBoard The index of the printed board that is on show.
 */

export const OWN_TEXT = "";
/** A text from another view. It is kept apart, so that it never replaces the learner's own. */
export const SENT_TEXT = "visitor";

export const linkOf = (/** @type {string} */ origin) =>
  /^(?:link|homework:[^:]*):(.*)/s.exec(origin)?.[1];
export const fileIdOf = (/** @type {string} */ origin) => /^file:(.*)/s.exec(origin)?.[1];
export const classOrigin = (/** @type {string} */ id) => `class:${id}`;
export const classIdOf = (/** @type {string} */ origin) => /^class:(.*)/s.exec(origin)?.[1];
/** The id of the class that an opened file is from, if it is from one. @param {string} origin */
export const classOfFile = (origin) => /^file:class-(\d+)/.exec(origin)?.[1];
export const isExercise = (/** @type {string} */ origin) =>
  /^[^:]+$/.test(origin) && origin !== SENT_TEXT;

/** @returns {CheckState} */
export const checkState = () => state.viewStates.check;

export const updateCheck = (/** @type {Partial<CheckState>} */ changes) =>
  update(inView("check", changes));

/** Unlike `inView`, this keeps no field of the present state. @param {CheckState} check */
const replacingState = (check) => ({ viewStates: { ...state.viewStates, check } });

/** The state that shows an origin. `settings` override those of its draft. @type {(origin: string, settings: Settings, previous?: CheckState) => CheckState} */
export function stateFor(origin, settings, previous) {
  const draft = openDraft(origin);
  return {
    origin,
    openCount: (previous?.openCount ?? 0) + 1,
    edited: draft?.text,
    exerciseLanguage: EXERCISES.get(origin)?.language ?? previous?.exerciseLanguage,
    isUnsaved: isUnsaved(origin),
    settings: normalized({ ...draft?.settings, ...settings, ...homeworkTask(origin) }),
    files: previous?.files ?? new Map(),
  };
}

/** The text as it came. An exercise's follows the page's language. @param {CheckState} viewState */
export const originalText = ({ origin, original }) =>
  original && isExercise(origin) ? wordedCode(original) : original;

/** The change of the page's state that shows an origin. @type {(origin: string, more?: Partial<CheckState>) => Partial<import("../../www/page/state.js").State>} */
export function changesToShow(origin, { settings = {}, ...more } = {}) {
  return replacingState({ ...stateFor(origin, settings, checkState()), ...more });
}

/** What another view may ask for: an `exercise` by its id, or a check of some `text`. @param {Record<string, string>} request */
export function receive({ exercise, text }) {
  if (exercise) return changesToShow(shortestName(exercise), { isInLesson: true });
  setDraftAside(SENT_TEXT);
  saveDraft(SENT_TEXT, text, {});
  return changesToShow(SENT_TEXT, { shouldCheck: true });
}

/** The settings that another text takes over. A size is only a correction, unless a teacher set it. */
export function taskToCarry() {
  const { origin, settings } = checkState();
  const homework = homeworkTask(origin);
  if (homework) return assignment(homework);
  return classIdOf(origin) === undefined ? taskSettings(settings) : settings;
}

/** @type {(file: File, settings: Settings, classId?: string) => void} */
export function openFile(file, settings, classId) {
  const id = `${Date.now()}-${checkState().openCount}`;
  const origin = classId ? `file:class-${classId}-${id}` : `file:${id}`;
  const files = new Map(checkState().files).set(origin, file);
  navigate(changesToShow(origin, { settings, files, shouldCheck: true }));
}

/** @type {(edited: string, changes?: Partial<CheckState>) => void} */
export function edit(edited, changes) {
  const isStored = saveDraft(
    checkState().origin,
    edited,
    changes?.settings ?? checkState().settings,
  );
  const verdict = edited ? {} : { checked: undefined };
  updateCheck({ edited, isUnsaved: !isStored, undo: undefined, ...verdict, ...changes });
}

/** Puts another program in the box, and checks it. The old one is one Undo away. @type {(text: string, old: string) => void} */
export function replaceText(text, old) {
  const { settings } = checkState();
  const run = () => edit(old, { settings, checked: undefined });
  const undo = old && old !== text ? { note: "note.replaced", run } : undefined;
  edit(text, { settings: taskToCarry(), checked: undefined, shouldCheck: true, undo });
}

/** A paste outside the box may be an accident, so it becomes a new draft, and the old one stays. @param {string} text */
export function pasteAsNewDraft(text) {
  const before = checkState();
  const previous = openDraft(OWN_TEXT);
  const settings = taskToCarry();
  function run() {
    saveDraft(OWN_TEXT, "", {});
    if (previous) chooseDraft(previous);
    update(replacingState({ ...before, checked: undefined, undo: undefined }));
  }
  const undo = previous || before.origin !== OWN_TEXT ? { note: "note.setAside", run } : undefined;
  if (before.origin !== OWN_TEXT) navigate(changesToShow(OWN_TEXT));
  setDraftAside(OWN_TEXT);
  edit(text, { settings, checked: undefined, shouldCheck: true, undo });
}

/** @param {Settings} changes */
export function changeSettings(changes) {
  const { edited } = checkState();
  const settings = normalized({ ...checkState().settings, ...changes });
  if (edited) edit(edited, { settings, undo: checkState().undo });
  else updateCheck({ settings });
}

export function startOver() {
  const { origin, edited = "", settings } = checkState();
  saveDraft(origin, "", settings);
  updateCheck({
    edited: undefined,
    settings: normalized(homeworkTask(origin) ?? settings),
    checked: undefined,
    tried: undefined,
    undo: { note: "note.startedOver", run: () => edit(edited, { settings }) },
  });
}

export function forget() {
  const before = checkState();
  const restoreDrafts = forgetDrafts();
  function run() {
    restoreDrafts();
    update(replacingState({ ...before, checked: undefined }));
  }
  update(changesToShow(OWN_TEXT, { files: new Map(), undo: { note: "note.forgotten", run } }));
}
