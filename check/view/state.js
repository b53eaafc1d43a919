/** What Check keeps in the page's state, and the changes to it. */
import { go, state, update, within } from "../../www/page/state.js";
import {
  chooseDraft,
  forgetDrafts,
  isUnsaved,
  openDraft,
  saveDraft,
  setDraftAside,
} from "./drafts.js";
import { taskOf, tidied } from "./settings.js";

/** @import { Settings } from "./settings.js" */

/**
 * @typedef {object} Own
 * @property {string} origin Where the text comes from: `OWN_TEXT`, `VISITOR`, an exercise's id,
 *   `link:` and the link's text, or `file:` and an id.
 * @property {number} visit Goes up whenever a text is opened, which starts a new history in the box.
 * @property {string} [original] A link's or a file's text, once it has been read.
 * @property {string} [edited] Undefined while the text is as it came.
 * @property {Settings} settings
 * @property {Map<string, File>} files Those that were opened, by origin.
 * @property {string[]} batch The origins of the files that were opened together last.
 * @property {boolean} [isDue] Whether to check it as soon as it is there.
 * @property {boolean} [isInLesson] Whether a lesson led here.
 * @property {boolean} [isUnsaved]
 * @property {{ note: string, act: () => void }} [undo] A sentence's key, and the way back.
 * @property {Checked} [checked]
 */

/**
 * A result, what it is of, and the part of it that is on show.
 * @typedef {object} Checked
 * @property {import("../checker.js").Result} result
 * @property {string} text
 * @property {Settings} settings
 * @property {string} [fileName]
 * @property {number} key
 * @property {number} row
 * @property {import("../../www/element/attributes.js").Values} [board] The search's board, with its step.
 * @property {number} chosenBoard Among an output's.
 */

export const OWN_TEXT = "";
/** A text from another view. It is kept apart, so that it never replaces the learner's own. */
export const VISITOR = "visitor";

export const linkOf = (/** @type {string} */ origin) => /^link:(.*)/s.exec(origin)?.[1];
export const fileIdOf = (/** @type {string} */ origin) => /^file:(.*)/s.exec(origin)?.[1];
export const isExercise = (/** @type {string} */ origin) =>
  /^[^:]+$/.test(origin) && origin !== VISITOR;

/** @returns {Own} */
export const own = () => state.own.check;

export const change = (/** @type {Partial<Own>} */ changes) => update(within("check", changes));

/** The state for an origin. `settings` go before those of its draft. @type {(origin: string, settings: Settings, old?: Own) => Own} */
export function opened(origin, settings, old) {
  const draft = openDraft(origin);
  return {
    origin,
    visit: (old?.visit ?? 0) + 1,
    edited: draft?.text,
    isUnsaved: isUnsaved(origin),
    settings: tidied({ ...draft?.settings, ...settings }),
    files: old?.files ?? new Map(),
    batch: old?.batch ?? [],
  };
}

/** The change of the page's state that shows an origin. @type {(origin: string, more?: Partial<Own>) => Partial<import("../../www/page/state.js").State>} */
export function showing(origin, { settings = {}, ...more } = {}) {
  const check = { ...opened(origin, settings, own()), ...more };
  return { view: "check", own: { ...state.own, check } };
}

/** Shows another file of the batch, for the same task. @param {string} origin */
export function showFile(origin, more = {}) {
  go(showing(origin, { settings: taskOf(own().settings), isDue: true, ...more }));
}

/** @param {File[]} files */
export function openFiles(files) {
  const entries = files.map(
    (file, at) => /** @type {const} */ ([`file:${Date.now()}-${at}`, file]),
  );
  const batch = entries.map(([origin]) => origin);
  if (batch.length > 0) showFile(batch[0], { files: new Map([...own().files, ...entries]), batch });
}

/** @type {(edited: string, changes?: Partial<Own>) => void} */
export function edit(edited, changes) {
  const isStored = saveDraft(own().origin, edited, changes?.settings ?? own().settings);
  const verdict = edited ? {} : { checked: undefined };
  change({ edited, isUnsaved: !isStored, undo: undefined, ...verdict, ...changes });
}

/** Puts another program in the box, and checks it. The old one is one Undo away. @type {(text: string, old: string) => void} */
export function replaceText(text, old) {
  const { settings } = own();
  const act = () => edit(old, { settings, checked: undefined });
  const undo = old && old !== text ? { note: "note.replaced", act } : undefined;
  edit(text, { settings: taskOf(settings), checked: undefined, isDue: true, undo });
}

/** A paste outside the box may be a slip, so it becomes a new draft, and the old one stays. @param {string} text */
export function pasteAsNewDraft(text) {
  const before = own();
  const previous = openDraft(OWN_TEXT);
  const settings = taskOf(before.settings);
  function act() {
    saveDraft(OWN_TEXT, "", {});
    if (previous) chooseDraft(previous);
    update({ own: { ...state.own, check: { ...before, checked: undefined, undo: undefined } } });
  }
  const undo = previous || before.origin !== OWN_TEXT ? { note: "note.setAside", act } : undefined;
  if (before.origin !== OWN_TEXT) go(showing(OWN_TEXT));
  setDraftAside(OWN_TEXT);
  edit(text, { settings, checked: undefined, isDue: true, undo });
}

/** @param {Settings} changes */
export function changeSettings(changes) {
  const { edited } = own();
  const settings = tidied({ ...own().settings, ...changes });
  if (edited) edit(edited, { settings, undo: own().undo });
  else change({ settings });
}

export function startOver() {
  const { origin, edited = "", settings } = own();
  saveDraft(origin, "", settings);
  change({
    edited: undefined,
    checked: undefined,
    undo: { note: "note.startedOver", act: () => edit(edited) },
  });
}

export function forget() {
  const before = own();
  const bringBack = forgetDrafts();
  function act() {
    bringBack();
    update({ own: { ...state.own, check: { ...before, checked: undefined } } });
  }
  update(showing(OWN_TEXT, { files: new Map(), batch: [], undo: { note: "note.forgotten", act } }));
}
