/** Helpers for key events, for the figure and the page. */

/**
 * Makes a listener that acts on some keys, and keeps those from the browser and the host.
 * A key whose handler is falsy is left alone.
 * @type {(handlers: Record<string, ((event: KeyboardEvent) => unknown) | false | null | undefined>) => (event: KeyboardEvent) => void}
 */
export const onKeys = (handlers) => (event) => {
  const handler = handlers[event.key];
  if (!handler || event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
  event.preventDefault();
  event.stopPropagation();
  handler(event);
};

/** Whether the focused control has its own use for a key. @param {KeyboardEvent} event */
export function isForFocusedControl(event) {
  const target = /** @type {Element} */ (event.composedPath()[0]);
  if (target.matches("button, a, [type=checkbox]")) return /^( |Enter)$/.test(event.key);
  return target.matches("[type=range], pre") && /^(Arrow|Home|End)/.test(event.key);
}

/** Ctrl+Z, unless something has acted on it. @param {KeyboardEvent} event */
export const isUndo = (event) =>
  /^z$/i.test(event.key) &&
  (event.ctrlKey || event.metaKey) &&
  !event.shiftKey &&
  !event.defaultPrevented;
