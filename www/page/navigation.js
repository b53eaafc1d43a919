/** The ways into a view: its address, its tab, or another view. Each loads the view if need be. */
import { messageOf } from "../engine/errors.js";
import { readAddress } from "./address.js";
import { withWords } from "./language/load.js";
import {
  CLEARED_ON_LEAVING,
  loadedViews,
  navigate,
  state,
  update,
  viewEntries,
  whileLoading,
} from "./state.js";
import { t } from "./text.js";

/** @import { PageView, ViewEntry } from "./views/view.js" */

/** A view that loads after the user has asked for another must not open. */
let requestCount = 0;

/** Loads a view, and gives it its default state. @param {ViewEntry} entry */
async function loadView(entry) {
  const { name } = entry;
  const isFirstScreen = entry === viewEntries[0];
  const { default: view } = await whileLoading(
    isFirstScreen ? entry.load : () => withWords(entry.load),
  );
  if (loadedViews.has(name)) return;
  loadedViews.set(name, view);
  update({ viewStates: { ...state.viewStates, [name]: view.fromAddress({}).viewState } });
}

/**
 * Calls `open` with a view, at once if it has loaded. If it can't be loaded, a notice offers Retry.
 * @type {(name: string, open: (view: PageView<any>) => void) => Promise<void>}
 */
async function withView(name, open) {
  const requestId = ++requestCount;
  const entry = viewEntries.find((each) => each.name === name);
  try {
    if (entry && !loadedViews.has(name)) await loadView(entry);
  } catch (error) {
    if (requestId !== requestCount) return;
    const noticeAction = { label: t("page.retry"), run: () => withView(name, open) };
    // A new entry in the history, so that a link which failed to open is not overwritten.
    navigate({
      view: state.view || viewEntries[0].name,
      notice: messageOf(error, t),
      noticeAction,
    });
  }
  const view = loadedViews.get(name);
  if (view && requestId === requestCount) open(view);
}

/** Opens a view as its tab does. @param {string} name */
export const openView = (name) =>
  withView(name, (view) => navigate({ ...view.onTab?.(state), view: name }));

/** Opens a view, and passes `payload` to its `receive`. @type {(name: string, payload: Record<string, any>) => Promise<void>} */
export const sendTo = (name, payload) =>
  withView(name, (view) => navigate({ ...view.receive?.(payload), view: name }));

/** Opens what the address names. */
function followAddress() {
  const { names, isEmbed, isRevisited } = readAddress();
  if (isEmbed) return;
  const { name } =
    viewEntries.find(({ impliedBy }) => impliedBy && impliedBy in names) ??
    viewEntries.find((entry) => entry.name === names.view?.toLowerCase()) ??
    viewEntries[0];
  // The view on screen must not write over this address in the meantime.
  update({ isOpeningAddress: true });
  withView(name, (view) => {
    const { viewState, ...changes } = view.fromAddress(names, state.viewStates[name]);
    // A reload revisits an address too, but then no view is open yet.
    const isBackOrForward = isRevisited && state.view !== "";
    // These are preferences, so Back leaves them as they are.
    const { theme, lang } = isBackOrForward ? state : names;
    const viewStates = { ...state.viewStates, [name]: viewState };
    update({ ...CLEARED_ON_LEAVING, ...changes, view: name, theme, lang, viewStates });
  });
}

/** @param {ViewEntry[]} entries */
export async function startNavigation(entries) {
  viewEntries.push(...entries);
  // The first view is always there, and decides what the main board is until an address does.
  await withView(entries[0].name, (view) => update({ board: view.fromAddress({}).board ?? {} }));
  addEventListener("popstate", followAddress);
  followAddress();
}
