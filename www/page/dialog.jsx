/** Modal dialogs. At most one is in the page's state, and a large one is loaded on demand. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../ui/button.jsx";
import { withWords } from "./language/load.js";
import { withRetry } from "./retry.js";
import { state, update, whileLoading } from "./state.js";
import { t } from "./text.js";

/**
 * @typedef {object} OpenDialog
 * @property {import("preact").ComponentType<any>} Component It is given the page's `state`, and the `props`.
 * @property {object} [props]
 * @property {boolean} [holdsBoard] Whether it is about the board on screen, which must then hold still.
 */

/**
 * @typedef {object} DialogModule
 * @property {OpenDialog["Component"]} default
 * @property {() => Promise<unknown>} [prepare] What must be done, and is waited for, before it is drawn.
 */

export const closeDialog = () => update({ dialog: undefined });

/**
 * Loads and opens a dialog.
 * @type {(load: () => Promise<DialogModule>, options?: Omit<OpenDialog, "Component">) => Promise<void>}
 */
export const openDialog = (load, options) =>
  withRetry(async () => {
    const { view, dialog } = state;
    const { default: Component, prepare } = await whileLoading(() => withWords(load));
    if (prepare) await whileLoading(prepare);
    // Meanwhile the user may have closed the menu, or gone to another view.
    if (state.view !== view || state.dialog !== dialog) return;
    update({ dialog: { Component, ...options } });
  });

/**
 * Loads and opens a dialog that is about the board on screen.
 * @type {(load: () => Promise<DialogModule>, props?: object) => Promise<void>}
 */
export const openBoardDialog = (load, props) => openDialog(load, { props, holdsBoard: true });

/** @param {import("preact").TargetedMouseEvent<Element>} event */
const isOnBackdrop = ({ target, currentTarget: box, offsetX: x, offsetY: y }) =>
  target === box && (x < 0 || y < 0 || x > box.clientWidth || y > box.clientHeight);

/**
 * Open for as long as it is drawn.
 * @param {{ id: string, title: string, class?: string, onClose?: () => void, closesOnBackdrop?: boolean,
 *   children: import("preact").ComponentChildren }} props
 */
export function Dialog({ id, title, onClose = closeDialog, closesOnBackdrop, children, ...rest }) {
  const ref = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const node = ref.current;
    node?.showModal();
    return () => node?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Esc closes it too
    <dialog
      ref={ref}
      id={id}
      aria-labelledby={`${id}-title`}
      onClick={(event) => closesOnBackdrop && isOnBackdrop(event) && onClose()}
      onClose={() => ref.current && onClose()}
      {...rest}
    >
      <h2 id={`${id}-title`}>{title}</h2>
      {children}
      <Button class="close" icon="close" name={t("page.close")} onPress={onClose} />
    </dialog>
  );
}
