/** What is wrong with a figure, or would surprise its author. */
import { useLayoutEffect, useState } from "preact/hooks";
import { settingsOf } from "../../element/attributes.js";
import { hintFor } from "../../engine/hint.js";
import { readSetup } from "../../engine/setup.js";
import { pastTheEnd, readRange } from "../steps.js";
import { t } from "./text.js";

/** @import { Values } from "../../element/attributes.js" */

/**
 * Throws if a figure wouldn't work. `lastStep` is that of its search, if it is known.
 * @type {(figure: Values, lastStep: number | null) => void}
 */
export function validateFigure(figure, lastStep) {
  const { mode, board, panels, loop, autoplay, controls } = settingsOf(figure);
  if (mode !== "search") return;
  const { from, to } = readRange(figure.from ?? "0", figure.to);
  const furthestNamed = to < Infinity ? to : from;
  if (lastStep !== null && furthestNamed > lastStep) throw pastTheEnd(lastStep);
  if (board === "none" && panels.length === 0) {
    throw new RangeError(t("share.needsPanel"));
  }
  if (!loop) return;
  if (from === Math.min(to, lastStep ?? to)) throw new RangeError(t("share.emptyLoop"));
  if (!autoplay && controls === "none") {
    throw new RangeError(t("share.idleLoop"));
  }
}

/** @type {(figure: Values, signal: AbortSignal) => Promise<boolean>} */
async function hasNoSolution(figure, signal) {
  const hint = await hintFor(readSetup(settingsOf({ ...figure, start: "" })), signal);
  return hint.key === "noWay";
}

/** Whether a figure is a puzzle that is known to have no solution. @param {Values} figure */
export function useIsUnsolvable(figure) {
  const [isUnsolvable, setUnsolvable] = useState(false);
  const { mode, n, pins, blocked } = settingsOf(figure);
  useLayoutEffect(() => {
    setUnsolvable(false);
    if (mode !== "puzzle") return;
    const controller = new AbortController();
    hasNoSolution(figure, controller.signal).then(
      (answer) => controller.signal.aborted || setUnsolvable(answer),
      // The preview says what is wrong with bad squares.
      () => {},
    );
    return () => controller.abort();
  }, [mode, n, pins, blocked]);
  return isUnsolvable;
}
