/** Builds nodes without parsing markup, so users' text can only ever be text. */

/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Attributes */
/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Sets attributes that differ. `true` is an empty attribute; `false` and null remove it.
 * A function under `onclick` and the like becomes a listener.
 * @template {Element} T
 * @param {T} node
 * @param {Attributes} attributes
 */
export function set(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : `${value}`;
    if (typeof value === "function") node.addEventListener(name.slice(2), value);
    else if (value === false || value == null) node.removeAttribute(name);
    else if (node.getAttribute(name) !== text) node.setAttribute(name, text);
  }
  return node;
}

/**
 * Replaces a node's children, skipping the empty ones.
 * @template {Element} T
 * @param {T} node
 * @param {Child[]} children
 */
export function fill(node, children) {
  node.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export const html = (tag, attributes = {}, ...children) =>
  fill(set(document.createElement(tag), attributes), children);

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  fill(set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), children);

/**
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * @param {Child | Child[]} content
 * @param {() => void} onclick
 * @param {Attributes} [attributes]
 */
export const button = (content, onclick, attributes) =>
  html("button", { type: "button", onclick, ...attributes }, ...[content].flat());

/**
 * Keeps a key from the browser and from a host such as a slide deck.
 * @param {Event} event
 */
export function consume(event) {
  event.preventDefault();
  event.stopPropagation();
}

/** @param {KeyboardEvent} event */
export const isShortcut = (event) => event.altKey || event.ctrlKey || event.metaKey;

/**
 * Scrolls one box, and never the page, so that `node` shows in it.
 * @param {HTMLElement} box
 * @param {Element} node
 */
export function reveal(box, node) {
  const outer = box.getBoundingClientRect();
  const inner = node.getBoundingClientRect();
  const margin = outer.height / 5;
  const above = Math.min(0, inner.top - outer.top - margin);
  box.scrollTop += above || Math.max(0, inner.bottom - outer.bottom + margin);
}

/**
 * Moves the focus from a view that was clicked to its whole figure, so that arrows go on
 * stepping the search.
 * @param {Element} view
 */
export function focusFigure(view) {
  /** @type {HTMLElement | null} */ (view.closest(".figure"))?.focus({ preventScroll: true });
}
