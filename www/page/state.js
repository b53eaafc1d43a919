/** The page's one state. Input changes it; the screen, the address and the history follow from it. */
import { readAddress, writeAddress } from "./address.js";

/** @import { Values } from "../element/attributes.js" */

/**
 * @typedef {object} State
 * @property {string} view
 * @property {string} [theme]
 * @property {Values} board The attributes of the main board.
 * @property {Record<string, any>} own What each view keeps for itself, by its name.
 * @property {boolean} [intro] Whether the main board is still as a bare address opened it.
 * @property {{ board: Values, for: string }} [parked] A board that another view put aside `for` a search of its own.
 * @property {string} [dialog]
 * @property {string} [pasted] Text that opened the Position dialog.
 * @property {string} [typedSize] A size that was refused.
 * @property {string} [notice]
 * @property {number} [counting] Set anew for each count of the board.
 * @property {import("./share/dialog.jsx").Share} share
 * @property {boolean} [presenting]
 * @property {boolean} [drawing] Whether the presenter has the tools for marks.
 * @property {boolean} [noHelpKey]
 * @property {boolean} [loaded] Whether the solver has.
 */

/**
 * @template Own
 * @typedef {object} PageView
 * @property {string} name
 * @property {string} [label] For its tab, if it has one.
 * @property {(names: Values, old?: Own) => Partial<Omit<State, "own">> & { own: Own }} read Takes its state from an address.
 * @property {(state: State) => Partial<State>} [enter] What else changes when its tab is chosen.
 * @property {(own: Own, state: State) => Values} write Its address, but for the theme.
 * @property {(own: Own) => Promise<Values>} [link] What a shared link holds, if that is more than its address. It may refuse.
 * @property {string[]} [linkNames] The names in its address that no other view has.
 * @property {(request: Record<string, string>) => Partial<State>} [receive] Opens it on something from another view.
 * @property {(own: Own, state: State) => Values | undefined} [board] The one board that it shows, to share and export.
 * @property {import("../ui/widgets.jsx").Part<{ state: State, own: Own }>} View
 * @property {import("../ui/widgets.jsx").Part<{ own: Own }>} [Tools] What it adds to the menu, for teachers.
 */

/** What is about one place only, and ends on leaving it. */
const PASSING = { dialog: "", notice: "", counting: 0, typedSize: undefined, intro: false };

/** @type {State} */
export let state;
/** @type {PageView<any>[]} */
let views = [];
let changed = () => {};

export const current = () => views.find(({ name }) => name === state.view) ?? views[0];

/** The attributes of the board on screen, if there is just one. */
export const shownBoard = () => current().board?.(state.own[state.view], state);

/**
 * The address, or what it would be with another `board` in the view.
 * @type {(board?: Values) => Values}
 */
export function addressNames(board) {
  const own = state.own[state.view];
  return { ...current().write(board ? { ...own, board } : own, state), theme: state.theme };
}

/** Whether an open dialog is about what is on screen, which must then hold still. */
export const isHeld = () => ["share", "export", "position"].includes(`${state.dialog}`);

/** Changes the place where the user is. @param {Partial<State>} changes */
export function update(changes, newEntry = false) {
  state = { ...state, ...(changes.board && { intro: false }), ...changes };
  writeAddress(
    addressNames(),
    newEntry,
    views.flatMap((view) => view.linkNames ?? []),
  );
  changed();
}

/** Goes to another place, so that Back returns to this one. @param {Partial<State>} changes */
export function go(changes) {
  // The place that is left gets an address of its own.
  if (state.intro) update({ intro: false });
  update({ ...PASSING, ...changes }, true);
}

/** Opens a view on something from another. @type {(name: string, request: Record<string, string>) => void} */
export function sendTo(name, request) {
  const changes = views.find((view) => view.name === name)?.receive?.(request);
  if (changes) go(changes);
}

/**
 * The change of state that changes a view's own part of it.
 * @type {(view: string, changes: object) => Partial<State>}
 */
export const within = (view, changes) => ({
  own: { ...state.own, [view]: { ...state.own[view], ...changes } },
});

function arrive() {
  const { names, embed, revisited } = readAddress();
  if (embed) return;
  const wanted = "lesson" in names ? "learn" : names.view?.toLowerCase();
  const view = views.find(({ name }) => name === wanted) ?? views[0];
  const { own, ...rest } = view.read(names, state.own[view.name]);
  // The theme is a preference rather than a place, so Back leaves it as it is.
  const theme = revisited && state.view ? state.theme : names.theme;
  update({ ...PASSING, ...rest, view: view.name, theme, own: { ...state.own, [view.name]: own } });
}

/** @type {(all: PageView<any>[], draw: () => void) => void} */
export function start(all, draw) {
  [views, changed] = [all, draw];
  const own = Object.fromEntries(all.map((view) => [view.name, view.read({}).own]));
  state = { board: {}, ...all[0].read({}), view: "", own, share: { choices: {} } };
  addEventListener("popstate", arrive);
  arrive();
}
