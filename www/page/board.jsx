/** An `<n-queens>` whose attributes are part of the page's state. */
import { dequal } from "dequal/lite";
import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { SETUP_NAMES, settingsOf } from "../element/attributes.js";
import { labelsInForce, pressKey, storeOf } from "../element/internal.js";

/** @import { NQueensElement } from "../../types/element.js" */
/** @import { Values } from "../element/attributes.js" */
/** @import { View } from "../ui/view.js" */

/** Two boards with the same key have the same search. @param {Values} board */
export function searchKey(board) {
  const settings = settingsOf(board);
  return JSON.stringify(SETUP_NAMES.map((name) => settings[name]));
}

/** The element of the board on screen. */
export const shownElement = () =>
  /** @type {NQueensElement} */ (document.querySelector("section:not([hidden]) n-queens"));

/** A board's settings, with `labels="auto"` decided as it is on screen. @param {Values} board */
export function shownSettings(board) {
  const settings = settingsOf(board);
  const element = settings.labels === "auto" && shownElement();
  return element ? { ...settings, labels: labelsInForce(storeOf(element)) } : settings;
}

/** Lets the board on screen act on a key, wherever the focus is. @param {KeyboardEvent} event */
export const sendKeyToBoard = (event) => pressKey(event, storeOf(shownElement()));

/** By `puzzleId`. @type {Map<string, import("../element/store/puzzle.js").PuzzleHistory>} */
const puzzleHistories = new Map();

/**
 * @typedef {object} Props
 * @property {Values} values
 * @property {string} [puzzleId] A puzzle that is shown again under the same id keeps its Undo.
 * @property {string} [theme]
 * @property {boolean} [mustPause] Whether it is hidden, or behind a dialog that needs it still.
 * @property {import("../engine/sources/index.js").OpenSource} [openSource] What it plays, if not the solver. A board that has one must always have one.
 * @property {(values: Values, isNewSearch: boolean) => void} [onChange] The board has moved on, or the reader has changed it.
 * @property {(values: Values, view: View) => void} [onDraw]
 */

/**
 * It works like a controlled input. New `values` go to the element's store, and `onChange` brings
 * back the store's own changes. Values that the store has already are not sent again.
 * @param {Props & { id?: string, class?: string, inert?: boolean, children?: import("preact").ComponentChildren, [data: `data-${string}`]: unknown }} props
 */
export function Board({
  values,
  puzzleId,
  theme,
  mustPause,
  openSource,
  onChange,
  onDraw,
  ...attributes
}) {
  const ref = useRef(/** @type {NQueensElement} */ (/** @type {unknown} */ (null)));
  /** What the store has, and the first frame of its search once it has drawn that. */
  const shown = useRef(/** @type {{ values?: Values, firstFrame?: View["firstFrame"] }} */ ({}));

  useLayoutEffect(() => openSource && storeOf(ref.current).useSource(openSource), [openSource]);
  useLayoutEffect(() => {
    ref.current.theme = /** @type {string} */ (theme);
  }, [theme]);
  useLayoutEffect(() => {
    if (puzzleId) storeOf(ref.current).switchPuzzle(puzzleHistories.get(puzzleId));
  }, [puzzleId]);
  // These two run after every render, since any prop may be a new object each time.
  useLayoutEffect(() => {
    const store = storeOf(ref.current);
    if (!dequal(values, shown.current.values)) {
      store.show({ ...values, theme });
      shown.current = { values };
    }
    if (mustPause) store.player?.pauseOutOfSight();
  });
  useLayoutEffect(() => storeOf(ref.current).subscribe(onStoreDraw));

  /** @type {(drawnWithTheme: Values, view: View) => void} */
  function onStoreDraw({ theme: _, ...drawn }, view) {
    const { puzzleHistory } = storeOf(ref.current);
    if (puzzleId && puzzleHistory) puzzleHistories.set(puzzleId, puzzleHistory);
    onDraw?.(drawn, view);
    if (!onChange) return;
    const before = shown.current;
    shown.current = { values: drawn, firstFrame: view.firstFrame };
    const isNewSearch = !!before.firstFrame && before.firstFrame !== view.firstFrame;
    if (!dequal(drawn, before.values)) onChange(drawn, isNewSearch);
  }

  return h("n-queens", { ref, ...attributes });
}
