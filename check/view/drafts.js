/**
 * What was typed, kept on this device.
 *
 * A draft is the edited form of one `origin`: the learner's own text, an exercise, a link or a
 * file. Drafts are in `localStorage`, one to a key. Each tab also remembers the drafts that it
 * works on. A tab writes over a draft only if that is still as the tab last saw it, and otherwise
 * starts another, so two tabs never lose each other's work.
 */

/** @import { Settings } from "./settings.js" */

/**
 * @typedef {object} Draft
 * @property {string} key
 * @property {string} origin
 * @property {string} text
 * @property {Settings} settings
 * @property {number} [savedAt]
 */

/**
 * A tab's draft. `storedText` is what the tab last saw under its key.
 * @typedef {Draft & { storedText?: string, isTyped: boolean }} TabDraft
 */

const PREFIX = "nqueens-draft";
const VERSION = 2;
const TAB_KEY = "nqueens-tab-drafts";
const TAB_VERSION = 1;

/** A file may be somebody else's, so its edits never outlast the tab. @param {string} origin */
const isForTabOnly = (origin) => origin.startsWith("file:");

/** Storage may be full, or switched off. @type {<T>(use: () => T) => T | undefined} */
function tryStorage(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** This tab's drafts, by origin. @type {Map<string, TabDraft>} */
const tabDrafts = new Map(
  tryStorage(() => {
    const { version, drafts } = JSON.parse(sessionStorage.getItem(TAB_KEY) ?? "");
    return version === TAB_VERSION
      ? drafts.map((/** @type {TabDraft} */ it) => [it.origin, it])
      : [];
  }),
);

function storeTabDrafts() {
  // Nothing of a class is stored, not even for a reload.
  const drafts = [...tabDrafts.values()].filter(({ origin }) => !origin.startsWith("file:class-"));
  const json = JSON.stringify({ version: TAB_VERSION, drafts });
  tryStorage(() => sessionStorage.setItem(TAB_KEY, json));
}

const storedKeys = () =>
  tryStorage(() => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) ?? [];

/** @type {(key: string) => Draft | undefined} */
function read(key) {
  const stored = tryStorage(() => JSON.parse(localStorage.getItem(key) ?? ""));
  if (typeof stored?.text !== "string") return undefined;
  // Version 1 had one draft for each origin, which was the end of its key.
  if (stored.version === 1)
    return { key, origin: key.slice(PREFIX.length + 1), text: stored.text, settings: {} };
  const { version, origin, text, settings, savedAt } = stored;
  return version === VERSION ? { key, origin, text, settings, savedAt } : undefined;
}

/** Returns whether it is stored. @param {TabDraft} draft */
function write(draft) {
  if (isForTabOnly(draft.origin)) return true;
  if (read(draft.key)?.text !== draft.storedText) {
    draft.key = newKey();
    draft.storedText = undefined;
  }
  const { key, origin, text, settings, savedAt } = draft;
  const json = JSON.stringify({ version: VERSION, origin, text, settings, savedAt });
  const isStored = tryStorage(() => {
    // An emptied draft is stored too, so that another tab that typed it can rescue its own text.
    localStorage.setItem(key, json);
    return true;
  });
  if (isStored) draft.storedText = text;
  return isStored ?? false;
}

const newKey = () => `${PREFIX}-${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;

/** If another tab has written over what was typed in this one, that becomes a draft of its own. */
function rescueOverwritten() {
  for (const draft of tabDrafts.values()) {
    const stored = read(draft.key);
    if (draft.isTyped && stored && stored.text !== draft.storedText) write(draft);
  }
  storeTabDrafts();
}

addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && rescueOverwritten());
if (tabDrafts.size > 0) rescueOverwritten();

/** Every draft, the newest first. @returns {Draft[]} */
export function listDrafts() {
  const typed = [...tabDrafts.values()].filter((draft) => draft.isTyped);
  const others = storedKeys().filter((key) => typed.every((draft) => draft.key !== key));
  const all = [...typed, ...others.flatMap((key) => read(key) ?? [])];
  return all.filter((draft) => draft.text).sort((a, b) => (b.savedAt ?? 0) - (a.savedAt ?? 0));
}

/** Makes a draft the one that this tab shows for its origin. @param {Draft} draft */
export function chooseDraft(draft) {
  if (tabDrafts.get(draft.origin)?.key === draft.key && tabDrafts.get(draft.origin)?.isTyped)
    return;
  const storedText = read(draft.key)?.text;
  tabDrafts.set(draft.origin, { ...draft, storedText, isTyped: storedText !== draft.text });
  storeTabDrafts();
}

/** The draft that this tab last had for an origin, or else the newest. @type {(origin: string) => Draft | undefined} */
export function openDraft(origin) {
  const tabDraft = tabDrafts.get(origin);
  if (tabDraft?.isTyped) return tabDraft.text ? tabDraft : undefined;
  const drafts = listDrafts().filter((it) => it.origin === origin);
  const draft = drafts.find((it) => it.key === tabDraft?.key) ?? drafts[0];
  if (draft) chooseDraft(draft);
  return draft;
}

/** Whether this tab has edits of an origin that could not be stored. @param {string} origin */
export function isUnsaved(origin) {
  const draft = tabDrafts.get(origin);
  return !!draft?.text && !isForTabOnly(origin) && draft.storedText !== draft.text;
}

/** The key of the draft that this tab shows for an origin. @param {string} origin */
export const keyOfDraft = (origin) => tabDrafts.get(origin)?.key;

/**
 * An empty text is no longer listed. Returns whether it could be stored.
 * @type {(origin: string, text: string, settings: Settings) => boolean}
 */
export function saveDraft(origin, text, settings) {
  const draft = {
    key: newKey(),
    ...tabDrafts.get(origin),
    origin,
    text,
    settings,
    savedAt: Date.now(),
    isTyped: true,
  };
  tabDrafts.set(origin, draft);
  const isStored = write(draft);
  storeTabDrafts();
  return isStored;
}

/** The next text for this origin will be a draft of its own. @param {string} origin */
export const setDraftAside = (origin) => void tabDrafts.delete(origin);

/** Removes every draft. Returns a function that brings them back. */
export function forgetDrafts() {
  const stored = storedKeys().map((key) => [key, localStorage.getItem(key) ?? ""]);
  const ofTab = [...tabDrafts];
  for (const [key] of stored) localStorage.removeItem(key);
  tabDrafts.clear();
  storeTabDrafts();
  return () => {
    for (const [key, json] of stored) tryStorage(() => localStorage.setItem(key, json));
    for (const [origin, draft] of ofTab) tabDrafts.set(origin, draft);
    storeTabDrafts();
  };
}
