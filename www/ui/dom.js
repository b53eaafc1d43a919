/** Scrolling, measuring and copying, for the figure and the page. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/**
 * Scrolls one box, and never the page, so that `node` shows.
 * @type {(box: Element | null, node?: Element | null) => void}
 */
export function scrollToShow(box, node) {
  if (!box || !node) return;
  const outer = box.getBoundingClientRect();
  const inner = node.getBoundingClientRect();
  const margin = outer.height / 5;
  const above = Math.min(0, inner.top - outer.top - margin);
  const below = Math.max(0, inner.bottom - outer.bottom + margin);
  box.scrollTop += above || below;
}

/** A ref to put on a box, and that box's inner size when it was last drawn and measured. */
export function useSize(isMeasured = true) {
  const ref = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    if (!isMeasured) return;
    const { clientWidth: width = 0, clientHeight: height = 0 } = ref.current ?? {};
    if (width !== size.width || height !== size.height) setSize({ width, height });
  });
  return { ref, ...size };
}

/**
 * Copies text, also on plain http, which has no clipboard API. Returns what to tell the user.
 * @type {(text: string, t: import("../i18n/translator.js").Translator) => Promise<string>}
 */
export async function copyText(text, t) {
  try {
    await navigator.clipboard.writeText(text);
    return t("copied");
  } catch {
    /** @param {ClipboardEvent} event */
    const supplyText = (event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", supplyText);
    const isCopied = document.execCommand("copy");
    document.removeEventListener("copy", supplyText);
    return t(isCopied ? "copied" : "notCopied");
  }
}
