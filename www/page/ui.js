/** Small things that several parts of the page need. */
import { button, html, set, setText } from "../element/dom.js";
import { icon } from "../element/views/icons.js";

/** @import { Algorithm } from "../../types/index.js" */

/** @type {Record<Algorithm, string>} */
export const ALGORITHM_NAMES = {
  backtracking: "Backtracking",
  "branch-and-bound": "Branch and bound",
  bitmask: "Bitmask",
  "forward-checking": "Forward checking",
  "fewest-options": "Fewest options",
};

/**
 * A node of index.html.
 * @template {keyof HTMLElementTagNameMap} [Tag="div"]
 * @param {string} id
 * @param {Tag} [_tag] Only gives the result its type.
 */
export const byId = (id, _tag) =>
  /** @type {HTMLElementTagNameMap[Tag]} */ (document.getElementById(id));

/**
 * @param {string} id
 * @param {() => unknown} act
 */
export const onClick = (id, act) => byId(id).addEventListener("click", () => act());

/**
 * Wires the dialog `id` to the button `id`-open, and gives it a Close button.
 * @param {string} id
 * @param {() => void} [prepare]
 */
export function dialog(id, prepare) {
  const node = byId(id, "dialog");
  const close = () => node.close();
  node.append(
    button(icon("M5 5l10 10M15 5 5 15"), close, { class: "close", "aria-label": "Close" }),
  );
  const open = () => {
    if (!node.open) node.showModal();
    prepare?.();
  };
  onClick(`${id}-open`, open);
  return { node, open };
}

/**
 * A one-line message at the foot of the page.
 * @param {string} text
 * @param {{ fraction?: number, cancel?: () => void }} [work] For something under way.
 */
export function notify(text, { fraction, cancel } = {}) {
  const [notice, close] = [byId("notice"), byId("notice-close")];
  notice.hidden = !text;
  // Progress would drown a screen reader; the bar tells it instead.
  setText(set(byId("notice-text"), { "aria-live": cancel ? "off" : "polite" }), text);
  set(byId("notice-progress"), { hidden: !cancel, value: fraction });
  setText(close, cancel ? "Cancel" : "Close");
  close.onclick = () => {
    cancel?.();
    notice.hidden = true;
  };
}

/**
 * Copies text, also where the clipboard API is missing, as on plain http.
 * @param {string} text
 * @returns {Promise<string>} What to tell the user.
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return "Copied.";
  } catch {
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    const area = html("textarea", { class: "unseen" }, text);
    (document.querySelector("dialog[open]") ?? document.body).append(area);
    area.style.position = "fixed";
    area.select();
    const copied = document.execCommand("copy");
    area.remove();
    focused?.focus();
    return copied ? "Copied." : "The browser didn't allow copying.";
  }
}

/**
 * @param {string} name
 * @param {Blob} blob
 */
export function download(name, blob) {
  const href = URL.createObjectURL(blob);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/**
 * @param {string} caption
 * @param {string[]} headings
 * @param {(Node | string)[][]} rows The first cell of each is its heading.
 */
export function table(caption, headings, rows) {
  const row = (/** @type {(Node | string)[]} */ [first, ...rest]) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, first),
      ...rest.map((cell) => html("td", {}, cell)),
    );
  return html(
    "div",
    { class: "table", role: "group", tabindex: 0, "aria-label": caption },
    html(
      "table",
      {},
      html(
        "thead",
        {},
        html("tr", {}, ...headings.map((text) => html("th", { scope: "col" }, text))),
      ),
      html("tbody", {}, ...rows.map(row)),
    ),
  );
}

/**
 * Refuses a range of steps, typed into a dialog, that runs backward.
 * @param {number} from
 * @param {number} to
 */
export function requireForward(from, to) {
  if (to < from) throw new RangeError(`The range ends at step ${to}, before it starts at ${from}`);
}
