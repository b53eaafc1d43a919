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

/** A box is drawn again for a new size at most this many times in a row. */
const MOST_REDRAWS = 3;

/**
 * A ref to put on a box, and that box's inner size when it was last measured. What is
 * drawn for one size can bring or remove a scrollbar, and so change the size. That must come to an end.
 */
export function useSize(isMeasured = true) {
  const ref = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [size, setSize] = useState({ width: 0, height: 0 });
  const last = useRef({ outerSize: "", redraws: 0 }).current;
  function measure() {
    const box = ref.current;
    if (!isMeasured || !box) return;
    const outerSize = `${box.offsetWidth} ${box.offsetHeight}`;
    // While the box itself stays the same, the room that its scrollbar once took is not given back.
    const limit = outerSize === last.outerSize ? size : { width: Infinity, height: Infinity };
    const width = Math.min(box.clientWidth, limit.width);
    const height = Math.min(box.clientHeight, limit.height);
    const isSettled = width === size.width && height === size.height;
    if (isSettled || last.redraws === MOST_REDRAWS) {
      last.redraws = 0;
      return;
    }
    last.outerSize = outerSize;
    last.redraws++;
    setSize({ width, height });
  }
  useLayoutEffect(measure);
  // The host's styles can resize the box with no new drawing of the figure.
  useLayoutEffect(() => {
    if (!isMeasured || !ref.current) return;
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(ref.current, { box: "border-box" });
    return () => observer.disconnect();
  }, [isMeasured, size]);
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
