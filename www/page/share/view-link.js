/** The link to what the view shows. */
import { useLayoutEffect, useState } from "preact/hooks";
import { addressNames, currentView, state } from "../state.js";
import { linkTo } from "./snippets.js";

/** @import { Values } from "../../element/attributes.js" */

/**
 * Gives the link's writer, which throws if there is no link. A view that packs a text into its
 * link takes a moment, and until then the link is empty.
 * @param {Values} [board] To stand in for the view's own.
 * @returns {import("./output.jsx").Writer}
 */
export function useViewLink(board) {
  const { shareLink, whyNoLink } = currentView();
  const ownState = state.viewStates[state.view];
  const viewState = board ? { ...ownState, board } : ownState;
  const address = addressNames(board);
  const key = JSON.stringify(address);
  const [packed, setPacked] = useState(
    /** @type {{ key?: string, names?: Values, error?: unknown }} */ ({}),
  );
  useLayoutEffect(() => {
    let isCurrent = true;
    shareLink?.(viewState).then(
      (names) => isCurrent && setPacked({ key, names }),
      (error) => isCurrent && setPacked({ key, error }),
    );
    return () => {
      isCurrent = false;
    };
  }, [key]);

  return (base, lang) => {
    const reason = whyNoLink?.(viewState);
    if (reason) throw new RangeError(reason);
    const theme = board ? board.theme : state.theme;
    if (!shareLink) return linkTo(base, lang, { ...address, theme });
    if (packed.key !== key) return "";
    if (packed.error) throw packed.error;
    return linkTo(base, lang, { ...packed.names, theme });
  };
}
