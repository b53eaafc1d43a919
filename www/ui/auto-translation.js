/** Keeps text right when the browser translates the page. */
import { h, options } from "preact";

// The browser swaps the text nodes, and Preact would go on writing to the old ones.
// `textContent` replaces whatever is there.
options.vnode = (/** @type {any} */ { type, props }) => {
  if (typeof type !== "string" || type === "text" || typeof props.children !== "string") return;
  props.textContent = props.children;
  props.children = null;
};

/**
 * Splits a text, and wraps every second piece in a `tag` that isn't translated. Those pieces are
 * code or names of squares: what the pattern's group captures, or what lies between two separators.
 * @type {(text: string, separator: RegExp | string, tag: string) => import("preact").ComponentChildren}
 */
export const withUntranslated = (text, separator, tag) =>
  text.split(separator).map((piece, at) => (at % 2 ? h(tag, { translate: false }, piece) : piece));
