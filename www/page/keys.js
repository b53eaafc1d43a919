/** On the page, keys act anywhere outside a field. */
import { byId, dialog, onClick } from "./ui.js";

/**
 * @param {import("./app.js").App} app
 * @param {{ on: () => boolean, exit: () => void }} presenting
 */
export function pageKeys(app, presenting) {
  const help = dialog("help");
  onClick("present-help", help.open);

  // A button clicked with the mouse would keep the focus, and Space would press it again.
  document.addEventListener("click", (event) => {
    const pressed = event.composedPath().find((node) => node instanceof HTMLButtonElement);
    if (event.detail > 0 && !document.querySelector("dialog[open]")) pressed?.blur();
  });

  document.addEventListener("keydown", (event) => {
    if (document.querySelector("dialog[open]")) return;
    const target = /** @type {Element} */ (event.composedPath()[0]);
    const { key } = event;
    // A clicker still has to work after a field was used, as it can't leave one.
    const clicker = key === "PageDown" || key === "PageUp";
    if (!clicker && target.matches("select, textarea, input:not([type=range], [type=checkbox])"))
      return;
    // A page too long for its window scrolls with Up and Down.
    const scrolls = document.documentElement.scrollHeight > innerHeight + 1;
    if (scrolls && (key === "ArrowUp" || key === "ArrowDown")) return;

    if (key === "?" && byId("help-key", "input").checked) help.open();
    else app.current.pressKey?.(event);
    // At the end of a search, a clicker would otherwise change the focused list.
    if (clicker && target.matches("select")) event.preventDefault();
    if (!presenting.on() || event.defaultPrevented) return;
    if (key === "Escape") presenting.exit();
    // Many clickers have a button that sends F5, which would reload the page.
    if (key === "F5") event.preventDefault();
  });
}
