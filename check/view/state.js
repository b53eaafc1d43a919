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
import { normalized, taskSettings } from "./settings.js";

/** @import { Settings } from "./settings.js" */

/**
 * @typedef {object} CheckState
 * @property {string} origin Where the text comes from: `OWN_TEXT`, `SENT_TEXT`, an exercise's id,
 *   `link:` and the link's text, or `file:` and an id.
 * @property {number} openCount Goes up whenever a text is opened, which starts a new undo history.
 * @property {string} [original] A link's or a file's text, once it has been read.
 * @property {string} [edited] Undefined while the text is as it came.
 * @property {Settings} settings
 * @property {Map<string, File>} files Those that were opened, by origin.
 * @property {string[]} batch The origins of the files that were opened together last.
 * @property {boolean} [shouldCheck] Whether to check it as soon as it is there.
 * @property {boolean} [isInLesson] Whether a lesson led here.
 * @property {string} [exerciseLanguage] The language of the exercise that was opened last.
 * @property {boolean} [isUnsaved]
 * @property {{ note: string, run: () => void }} [undo] The key of a sentence about the last change, and what undoes it.
 * @property {Checked} [checked]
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

export const linkOf = (/** @type {string} */ origin) => /^link:(.*)/s.exec(origin)?.[1];
export const fileIdOf = (/** @type {string} */ origin) => /^file:(.*)/s.exec(origin)?.[1];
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
    settings: normalized({ ...draft?.settings, ...settings }),
    files: previous?.files ?? new Map(),
    batch: previous?.batch ?? [],
  };
}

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

/** Shows another file of the batch, for the same task. @param {string} origin */
export function showFile(origin, more = {}) {
  navigate(
    changesToShow(origin, {
      settings: taskSettings(checkState().settings),
      shouldCheck: true,
      ...more,
    }),
  );
}

/** @param {File[]} files */
export function openFiles(files) {
  const entries = files.map(
    (file, at) => /** @type {const} */ ([`file:${Date.now()}-${at}`, file]),
  );
  const batch = entries.map(([origin]) => origin);
  if (batch.length > 0)
    showFile(batch[0], { files: new Map([...checkState().files, ...entries]), batch });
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
  edit(text, { settings: taskSettings(settings), checked: undefined, shouldCheck: true, undo });
}

/** A paste outside the box may be an accident, so it becomes a new draft, and the old one stays. @param {string} text */
export function pasteAsNewDraft(text) {
  const before = checkState();
  const previous = openDraft(OWN_TEXT);
  const settings = taskSettings(before.settings);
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
    checked: undefined,
    undo: { note: "note.startedOver", run: () => edit(edited) },
  });
}

export function forget() {
  const before = checkState();
  const restoreDrafts = forgetDrafts();
  function run() {
    restoreDrafts();
    update(replacingState({ ...before, checked: undefined }));
  }
  update(
    changesToShow(OWN_TEXT, { files: new Map(), batch: [], undo: { note: "note.forgotten", run } }),
  );
}
