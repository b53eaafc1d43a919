/** An `<n-queens>` whose attributes are part of the page's state. */
import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { DECISIVE, settingsOf } from "../element/attributes.js";
import { remote } from "../element/remote.js";

/** @import { NQueensElement } from "../../types/element.js" */
/** @import { Values } from "../element/attributes.js" */

/** Two boards with the same key have the same search. @param {Values} board */
export function searchKey(board) {
  const settings = settingsOf(board);
  return JSON.stringify(DECISIVE.map((name) => settings[name]));
}

/** The element of the board on screen. */
export const shownElement = () =>
  /** @type {NQueensElement} */ (document.querySelector("section:not([hidden]) n-queens"));

/**
 * `onChange` is given the values to keep, and whether the reader has discarded a search.
 * @type {import("../ui/widgets.jsx").Part<{ values: Values, theme?: string, resting?: boolean, source?: () => import("../engine/sources/source.js").Source, id?: string, inert?: boolean, "data-panel"?: unknown,
 *   onChange?: (values: Values, discarded: boolean) => void, onDraw?: (values: Values, view: import("../ui/view.js").View) => void }>}
 */
export function Board({ values, theme, resting, source, onChange, onDraw, ...rest }) {
  const ref = useRef(/** @type {HTMLElement} */ (/** @type {unknown} */ (null)));
  /** What the element has, and its search once it has told of that. */
  const known = useRef({ json: "", search: "" }).current;
  useLayoutEffect(() => source && remote(ref.current).use(source), [source]);
  useLayoutEffect(() => {
    const { show, watch, rest } = remote(ref.current);
    const json = JSON.stringify(values);
    if (json !== known.json) {
      show({ ...values, theme });
      Object.assign(known, { json, search: "" });
    }
    if (resting) rest();
    watch(({ theme: _, ...shown }, view) => {
      onDraw?.(shown, view);
      if (!onChange) return;
      const [before, json, search] = [{ ...known }, JSON.stringify(shown), searchKey(shown)];
      Object.assign(known, { json, search });
      if (json !== before.json) onChange(shown, !!before.search && search !== before.search);
    });
  });
  useLayoutEffect(() => void Object.assign(ref.current, { theme }), [theme]);
  return h("n-queens", { ref, ...rest });
}
