/** On the page, keys act anywhere outside a field. A clicker's keys act even there. */
import { useLayoutEffect } from "preact/hooks";
import { openHelp } from "./help/open.js";
import { state, update } from "./state.js";

/** @type {Set<(event: KeyboardEvent) => void>} */
const listeners = new Set();

/** Gives a view the page's keys. @param {(event: KeyboardEvent) => unknown} listener */
export const useKeys = (listener) =>
  useLayoutEffect(() => {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  });

const isClicker = (/** @type {KeyboardEvent} */ { key }) => key === "PageDown" || key === "PageUp";

export const isDialogOpen = () => !!document.querySelector("dialog[open]");

/** A `select` that was last used with the mouse. It gives the board's keys back. @type {EventTarget | null} */
let clickedSelect = null;

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key } = event;
  const target = /** @type {HTMLElement} */ (event.composedPath()[0]);
  if (isDialogOpen()) return;
  if (target.isContentEditable && !(state.isPresenting && isClicker(event))) return;
  if (target === clickedSelect && /^( |Arrow(Left|Right)|Home|End)$/.test(key)) target.blur();
  else if (!isClicker(event) && target.matches("select, textarea, input:not([type])")) return;
  const canScroll = document.documentElement.scrollHeight > innerHeight + 1;
  if (canScroll && (key === "ArrowUp" || key === "ArrowDown")) return;

  if (key === "?" && !state.isHelpKeyOff) openHelp();
  for (const listener of [...listeners]) listener(event);
  // At the end of a search, a clicker would otherwise change the focused list.
  if (target.matches("select")) event.preventDefault();
  if (!state.isPresenting || event.defaultPrevented) return;
  if (key === "Escape") update({ isPresenting: false });
  // Many clickers have a button that sends F5, which would reload the page.
  if (key === "F5") event.preventDefault();
}

/** A control that was used with the mouse gives up the focus, so that keys go to the board. @param {MouseEvent} event */
function blurClickedControl({ detail: clickCount }) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const isControl = focused.matches("button:not([data-keeps-focus]), a, input[type]");
  if (clickCount > 0 && isControl && !isDialogOpen()) focused.blur();
}

export function listenForKeys() {
  // A view hears a clicker before a board does, since it may turn a slide instead.
  addEventListener("keydown", (event) => isClicker(event) && onKey(event), true);
  addEventListener("keydown", (event) => isClicker(event) || onKey(event));

  // Once before the click opens a dialog, which notes the focus, and once after it closes one,
  // which gives the focus back.
  addEventListener("click", blurClickedControl, true);
  addEventListener("click", blurClickedControl);
  addEventListener("pointerdown", ({ target }) => {
    const label = /** @type {Element} */ (target).closest("label");
    clickedSelect = label?.querySelector("select") ?? null;
  });
  addEventListener("keyup", ({ key }) => {
    if (key === "Tab") clickedSelect = null;
  });
}
