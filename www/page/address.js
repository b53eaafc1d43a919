/** The page's address, which holds the same names as the element's attributes. */
import { set } from "../element/dom.js";
import { sessionOf } from "../element/element.js";
import {
  ATTRIBUTES,
  attributeText,
  DEFAULTS,
  flag,
  PANELS,
  propertyValue,
} from "../element/settings.js";

/** @import { Settings } from "../element/settings.js" */

/** @typedef {Partial<Record<string, string>>} Values */

/** Where the page's board differs from a bare element. @type {Values} */
export const PAGE_DEFAULTS = { editable: "", panels: PANELS.join(" ") };

const NAMES = [...ATTRIBUTES, "embed", "view", "lesson", "slide", "compare", "until"];
/** Safari allows 100 changes of the address in 10 seconds. */
const WRITE_EVERY_MS = 150;

/** The query's names and the fragment's, which win. */
export function readAddress() {
  const parts = [location.search, location.hash].map((part) => new URLSearchParams(part.slice(1)));
  return new Map(parts.flatMap((part) => [...part]).map(([k, v]) => [k.trim().toLowerCase(), v]));
}

/** @param {Map<string, string>} names */
export const isEmbed = (names) => flag(names.get("embed")?.toLowerCase() ?? "no");

/**
 * Starts a board afresh with the attributes in `values`, and no others.
 * @param {HTMLElement} board
 * @param {Values} values
 */
export function setBoard(board, values) {
  set(board, Object.fromEntries(ATTRIBUTES.map((name) => [name, values[name]])));
  sessionOf(board).rewind();
}

/**
 * The attributes that give `settings`. Size and algorithm are always spelled out.
 * @param {Settings} settings
 * @returns {Values}
 */
export function valuesOf(settings) {
  const differs = (/** @type {keyof Settings} */ name) =>
    name === "n" || name === "algorithm" || `${settings[name]}` !== `${DEFAULTS[name]}`;
  return Object.fromEntries(
    ATTRIBUTES.filter(differs).map((name) => [
      name,
      attributeText(name, propertyValue(settings, name)) ?? "",
    ]),
  );
}

/**
 * As `valuesOf`, for a link to the page, where some defaults differ.
 * @param {Settings} settings
 */
export function linkValues(settings) {
  const panels = settings.panels.join(" ");
  return {
    ...valuesOf(settings),
    editable: settings.editable ? undefined : "false",
    panels: panels === PAGE_DEFAULTS.panels ? undefined : panels,
  };
}

/** @param {Values} values */
export const fragment = (values) =>
  `#${Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) =>
      value || name === "panels" ? `${name}=${encodeURIComponent(`${value}`)}` : name,
    )
    .join("&")
    .replaceAll("%20", "+")}`;

let timer = 0;
let wanted = "";

/**
 * @param {Values} values
 * @param {boolean} [newEntry] Whether the Back button should return to the old address.
 */
export function writeAddress(values, newEntry = false) {
  const url = new URL(location.href);
  for (const name of [...url.searchParams.keys()]) {
    if (NAMES.includes(name.trim().toLowerCase())) url.searchParams.delete(name);
  }
  url.hash = fragment(values);
  wanted = url.href;
  if (newEntry || !timer) flush(newEntry);
}

/** Drops a write that is still waiting, since the user has gone to another address. */
export function keepAddress() {
  wanted = location.href;
}

/** @param {boolean} newEntry */
function flush(newEntry) {
  clearTimeout(timer);
  timer = 0;
  if (wanted === location.href) return;
  try {
    history[newEntry ? "pushState" : "replaceState"](null, "", wanted);
  } catch {
    // A sandboxed frame has no history to write to. The page works without one.
    return;
  }
  const written = location.href;
  timer = window.setTimeout(() => {
    if (location.href !== written) keepAddress();
    flush(false);
  }, WRITE_EVERY_MS);
}
