/** "What if…": whether the tools for pins, blocked squares and solutions by square are on show. */
import { useLayoutEffect, useState } from "preact/hooks";
import { settingsOf } from "../../../element/attributes.js";
import { storeOf } from "../../../element/internal.js";
import { shownElement } from "../../board.jsx";

/** Nothing stays switched on behind tools that are put away. The pins and blocks stay, on the board. */
function putToolsAway() {
  const { tool, actions } = storeOf(shownElement());
  if (tool === "block") actions.switchTool();
  actions.set("counts", false);
}

/**
 * The tools come out by themselves when the board gets something that they made or can undo.
 * @param {import("../../../element/attributes.js").Values} board
 */
export function useWhatIf(board) {
  const { pins, blocked, counts } = settingsOf(board);
  const [isOpen, setOpen] = useState(false);
  useLayoutEffect(() => {
    if (pins || blocked) setOpen(true);
  }, [pins, blocked]);
  useLayoutEffect(() => {
    if (counts) setOpen(true);
  }, [counts]);
  function toggle() {
    if (isOpen) putToolsAway();
    // On a phone, the board is a screen above the button.
    else scrollTo(0, 0);
    setOpen(!isOpen);
  }
  return { isOpen, toggle };
}
