/** Buttons, sliders and keys, for the figure and the page. */
import { h, options } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { brief, say, speak, spoken } from "../i18n/translator.js";
import { SPEEDS, speedNotch } from "./pace.js";

/** @import { ComponentProps, JSX } from "preact" */

/**
 * @template Props
 * @typedef {(props: Props) => JSX.Element | null} Part
 */

// A browser that translates the page swaps the text nodes, and Preact would go on writing to the
// old ones. `textContent` replaces whatever is there.
options.vnode = (/** @type {any} */ { type, props }) => {
  if (typeof type !== "string" || type === "text" || typeof props.children !== "string") return;
  props.textContent = props.children;
  props.children = null;
};

/**
 * State of a part's own. When that changes, the part is drawn alone, perhaps just after an element
 * in another language, so it speaks its own again.
 * @type {<S>(first: S) => [S, (next: S) => void]}
 */
export function useOwn(first) {
  speak(useRef(spoken).current);
  return useState(first);
}

/** Outlines on a 20-unit square. */
const ICONS = {
  restart: "M5 4.5v11M15 5v10l-7-5z",
  back: "M12.5 4.5 7 10l5.5 5.5",
  step: "M7.5 4.5 13 10l-5.5 5.5",
  play: "M6.5 4.5v11L15.5 10z",
  pause: "M7 4.5v11M13 4.5v11",
  solution: "M3.5 5.5 8 10l-4.5 4.5M14 6l4 4-4 4-4-4z",
  less: "M5 10h10",
  more: "M5 10h10M10 5v10",
  close: "M5 5l10 10M15 5 5 15",
  menu: "M4 6h12M4 10h12M4 14h12",
};

/**
 * @typedef {object} ButtonProps
 * @property {() => unknown} act
 * @property {string} [label] Its text, and `name` what it is called if it shows none.
 * @property {string} [name]
 * @property {keyof typeof ICONS} [icon]
 * @property {boolean} [on] Whether it is pressed, if it is a toggle.
 * @property {boolean} [off] Unlike a disabled button, it keeps the focus.
 * @property {boolean} [once] Whether a double click is a single one, as it is on a toggle.
 */

/** @type {Part<ComponentProps<"button"> & ButtonProps>} */
export const Button = ({ act, label, name, icon, on, off, once = on !== undefined, ...rest }) => (
  <button
    type="button"
    part="button"
    aria-label={name}
    title={name}
    aria-pressed={on}
    aria-disabled={off}
    onClick={({ detail }) => off || (once && detail > 1) || act()}
    {...rest}
  >
    {icon && (
      <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    )}
    {label && <span>{label}</span>}
  </button>
);

/**
 * Under a finger it waits to see a tap or a sideways drag, since a swipe up or down is meant for
 * the page. A drag is kept from the host, where it could turn a slide.
 * @type {Part<{ name: string, text: string, value: number, min?: number, max: number,
 *   act: (value: number) => void, hold?: (held: boolean) => void }>}
 */
export function Slider({ name, text, act, hold, ...range }) {
  const touch = useRef(/** @type {{ x: number, value?: number } | null} */ (null));
  const keep = (/** @type {Event} */ event) => event.stopPropagation();
  function accept() {
    if (touch.current?.value !== undefined) act(touch.current.value);
    touch.current = null;
  }
  return (
    <input
      type="range"
      aria-label={name}
      aria-valuetext={text}
      {...range}
      onPointerDown={(event) => {
        keep(event);
        hold?.(true);
        touch.current = event.pointerType === "touch" ? { x: event.clientX } : null;
      }}
      onPointerMove={({ clientX }) =>
        Math.abs(clientX - (touch.current?.x ?? clientX)) > 12 && accept()
      }
      onPointerUp={() => {
        accept();
        hold?.(false);
      }}
      onPointerCancel={() => hold?.(false)}
      onTouchStart={keep}
      onKeyDown={() => Object.assign(touch, { current: null })}
      onInput={({ currentTarget: input }) => {
        if (!touch.current) return act(input.valueAsNumber);
        [touch.current.value, input.valueAsNumber] = [input.valueAsNumber, range.value];
      }}
    />
  );
}

/** @type {Part<{ speed: number, act: (speed: number) => void }>} */
export function Speed({ speed, act }) {
  const top = speed === Infinity;
  const text = say(top ? "topRateInWords" : "rateInWords", { count: speed });
  return (
    <div class="speed" part="speed">
      {say("speed")}
      <Slider
        name={say("speed")}
        text={text}
        max={SPEEDS.length - 1}
        value={speedNotch(speed)}
        act={(notch) => act(SPEEDS[notch])}
      />
      <span class="readout">{say(top ? "topRate" : "rate", { rate: brief(speed) })}</span>
    </div>
  );
}

/**
 * A listener that acts on some keys, and keeps those from the browser and the host.
 * @type {(keys: Record<string, ((event: KeyboardEvent) => unknown) | false | null | undefined>) => (event: KeyboardEvent) => void}
 */
export const onKeys = (keys) => (event) => {
  const act = keys[event.key];
  if (!act || event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
  event.preventDefault();
  event.stopPropagation();
  act(event);
};

/**
 * Wraps every second piece of a text that has been split. It is code, or names of squares, which
 * a browser mustn't translate.
 * @type {(pieces: string[], tag: string) => import("preact").ComponentChildren}
 */
export const marked = (pieces, tag) =>
  pieces.map((piece, at) => (at % 2 ? h(tag, { translate: false }, piece) : piece));

/** Whether the focused control has its own use for a key. @param {KeyboardEvent} event */
export function isTaken(event) {
  const target = /** @type {Element} */ (event.composedPath()[0]);
  return target.matches("button, a, [type=checkbox]")
    ? /^( |Enter)$/.test(event.key)
    : target.matches("[type=range], pre") && /^(Arrow|Home|End)/.test(event.key);
}

/**
 * Scrolls one box, and never the page, so that `node` shows.
 * @type {(box: Element | null, node?: Element | null) => void}
 */
export function reveal(box, node) {
  if (!box || !node) return;
  const [outer, inner] = [box.getBoundingClientRect(), node.getBoundingClientRect()];
  const margin = outer.height / 5;
  const above = Math.min(0, inner.top - outer.top - margin);
  box.scrollTop += above || Math.max(0, inner.bottom - outer.bottom + margin);
}

/**
 * Copies text, also on plain http, which has no clipboard API. Returns what to tell the user.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return say("copied");
  } catch {
    const give = (/** @type {ClipboardEvent} */ event) => [
      event.clipboardData?.setData("text/plain", text),
      event.preventDefault(),
    ];
    document.addEventListener("copy", give);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", give);
    return copied ? say("copied") : say("notCopied");
  }
}

/**
 * A ref for a box, with its inner width and height.
 * @returns {[import("preact").RefObject<HTMLDivElement>, number, number]}
 */
export function useSize() {
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [[width, height], setSize] = useOwn([0, 0]);
  useLayoutEffect(() => {
    const { clientWidth = 0, clientHeight = 0 } = box.current ?? {};
    if (clientWidth !== width || clientHeight !== height) setSize([clientWidth, clientHeight]);
  });
  return [box, width, height];
}

/** Ctrl+Z, unless something has acted on it. @param {KeyboardEvent} event */
export const isUndo = (event) =>
  /^z$/i.test(event.key) &&
  (event.ctrlKey || event.metaKey) &&
  !event.shiftKey &&
  !event.defaultPrevented;
