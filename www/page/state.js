/** The page's one state. Input changes it; the screen, the address and the history follow from it. */
import { writeAddress } from "./address.js";

/** @import { Values } from "../element/attributes.js" */
/** @import { PageView, ViewEntry } from "./views/view.js" */

/**
 * @typedef {object} State
 * @property {string} view The name of the view on screen.
 * @property {string} [theme]
 * @property {string} [lang] The language that the link asks for.
 * @property {string} [shownLang] The language on screen. Text that is kept must be made again when it changes.
 * @property {Values} board The attributes of the main board, which several views share.
 * @property {Record<string, any>} viewStates What each view keeps for itself, by its name.
 * @property {boolean} [isIntro] Whether the main board is still as a bare address opened it.
 * @property {{ board: Values, replacedBy: string }} [setAside] The main board, while a view uses one of its own, and that one's `searchKey`.
 * @property {import("./dialog.jsx").OpenDialog} [dialog]
 * @property {string} [refusedSize] What was typed for the main board's size, if that is no size.
 * @property {string} [notice]
 * @property {{ label: string, run: () => void }} [noticeAction] A button beside the notice.
 * @property {symbol} [countRequest] A new value starts a count of the main board.
 * @property {boolean} [isPresenting]
 * @property {typeof import("./pen.jsx").Pen} [Pen] The tools for marks, while the presenter has them out.
 * @property {boolean} [isHelpKeyOff]
 * @property {boolean} [isSolverReady]
 * @property {boolean} [hasNewRelease] Whether a newer release than this page's has been saved.
 * @property {{ prompt: () => Promise<unknown> }} [installPrompt] While the browser offers to install the page.
 * @property {boolean} [isOpeningAddress] Whether the address names a view that is still loading.
 * @property {number} loadingCount How many views and dialogs are on their way.
 */

/** What belongs to one entry of the history, and is cleared on leaving it. @type {Partial<State>} */
export const CLEARED_ON_LEAVING = {
  dialog: undefined,
  notice: "",
  countRequest: undefined,
  refusedSize: undefined,
  isIntro: false,
  isOpeningAddress: false,
};

/** @type {State} */
export let state = { view: "", board: {}, viewStates: {}, loadingCount: 0 };

/** Every view of the page. @type {ViewEntry[]} */
export const viewEntries = [];

/** Those that have been loaded, by name. @type {Map<string, PageView<any>>} */
export const loadedViews = new Map();

/** @type {Set<() => void>} */
const subscribers = new Set();

/** @param {() => void} subscriber Called after each change. */
export const subscribe = (subscriber) => void subscribers.add(subscriber);

export const currentView = () => /** @type {PageView<any>} */ (loadedViews.get(state.view));

/** A way to a view is offered only if the page has it. @param {string} name */
export const hasView = (name) => viewEntries.some((entry) => entry.name === name);

/** The attributes of the board on screen, if there is just one. */
export const shownBoard = () => currentView().board?.(state.viewStates[state.view], state);

/** Whether an open dialog is about what is on screen, which must then hold still. */
export const isHeld = () => !!state.dialog?.holdsBoard;

/**
 * The address, or what it would be with another `board` in the view.
 * @type {(board?: Values) => Values}
 */
export function addressNames(board) {
  const viewState = state.viewStates[state.view];
  const names = currentView().toAddress(board ? { ...viewState, board } : viewState, state);
  return { ...names, theme: state.theme, lang: state.lang };
}

/** @type {(changes: Partial<State>, isNewEntry: boolean) => void} */
function commit(changes, isNewEntry) {
  const implied = {
    ...("board" in changes && { isIntro: false }),
    ...("notice" in changes && { noticeAction: undefined }),
  };
  state = { ...state, ...implied, ...changes };
  // There is nothing to show until a view has opened.
  if (!state.view) return;
  const linkNames = viewEntries.flatMap((entry) => entry.linkNames);
  if (!state.isOpeningAddress) writeAddress(addressNames(), isNewEntry, linkNames);
  for (const subscriber of subscribers) subscriber();
}

/** Changes the state, within the present entry of the history. @param {Partial<State>} changes */
export const update = (changes) => commit(changes, false);

/**
 * Changes the state in a new entry of the history, so that Back undoes it. To reach another view, which may not
 * have loaded, use navigation.js.
 * @param {Partial<State>} changes
 */
export function navigate(changes) {
  // The entry that is left gets an address of its own.
  if (state.isIntro) update({ isIntro: false });
  commit({ ...CLEARED_ON_LEAVING, ...changes }, true);
}

/**
 * The changes, for `update` or `navigate`, that merge some fields into one view's own state.
 * @type {(view: string, fields: object) => Partial<State>}
 */
export const inView = (view, fields) => ({
  viewStates: { ...state.viewStates, [view]: { ...state.viewStates[view], ...fields } },
});

/** Shows the page as busy until `work` is done. @type {<T>(work: () => Promise<T>) => Promise<T>} */
export async function whileLoading(work) {
  update({ loadingCount: state.loadingCount + 1 });
  try {
    return await work();
  } finally {
    update({ loadingCount: state.loadingCount - 1 });
  }
}
