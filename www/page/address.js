/** The page's address, which holds the same names as the element's attributes, and a few more. */
import { flag, NAMES, PANELS, settingsOf, valuesOf } from "../element/attributes.js";

/** @import { Values } from "../element/attributes.js" */

/** Where the page's board differs from a bare element. @type {Values} */
export const PAGE_DEFAULTS = {
  editable: "",
  panels: PANELS.filter((name) => name !== "domains").join(" "),
};

/** What a reader can change within a board, but for its step. */
export const CHOSEN =
  "pins blocked start seed speed tab code fast finds grouped counts costs removal marks".split(" ");

const OURS = [
  ...NAMES,
  ..."embed view lesson slide compare until over race race-speed up-to challenge".split(" "),
];
/** Safari allows 100 changes of the address in 10 seconds. This is a burst, and the pace after it. */
const [BURST, WRITE_EVERY_MS] = [20, 150];
/** Marks the entries of the history that the page has shown. */
const SEEN = { version: 1 };

let [timer, due] = [0, 0];
/** An address that is waiting for its turn. */
let waiting = "";
/** @type {boolean | undefined} */
let embedded;

/** The query's names and the fragment's, which win. */
export function readAddress() {
  waiting = "";
  const parts = [location.search, location.hash].flatMap((part) => [
    ...new URLSearchParams(part.slice(1)),
  ]);
  /** @type {Values} */
  const names = Object.fromEntries(
    parts.map(([name, value]) => [name.trim().toLowerCase(), value]),
  );
  const embed = flag.read(names.embed?.toLowerCase() ?? "no", "embed");
  embedded ??= embed;
  if (embed !== embedded) location.reload();
  return { names, embed, revisited: history.state !== null };
}

/** @type {(values: Values, names: readonly string[]) => Values} */
export const pick = (values, names) =>
  Object.fromEntries(Object.entries(values).filter(([name]) => names.includes(name)));

/** The main board that an address describes. @type {(names: Values) => Values} */
export const boardFrom = ({ theme: _, ...names }) => ({ ...PAGE_DEFAULTS, ...pick(names, NAMES) });

/**
 * The shortest attributes for a board, but with its size and algorithm spelled out.
 * @type {(board: Values, base?: Values) => Values}
 */
export function boardNames(board, base = PAGE_DEFAULTS) {
  const settings = settingsOf(board);
  return { n: `${settings.n}`, algorithm: settings.algorithm, ...valuesOf(settings, base) };
}

/**
 * Each name that has a value, with the value unless it is a flag.
 * @type {(values: Values, pair: (name: string, value: string) => string) => string[]}
 */
export const spelled = (values, pair) =>
  Object.entries(values).flatMap(([name, value]) =>
    value === undefined ? [] : value || name === "panels" ? pair(name, value) : name,
  );

/** @param {Values} values */
export const fragment = (values) =>
  `#${spelled(values, (name, value) => `${name}=${encodeURIComponent(value)}`)
    .join("&")
    .replaceAll("%20", "+")}`;

/** Our names leave the query, since the fragment has them. @type {(values: Values, newEntry: boolean, viewNames?: string[]) => void} */
export function writeAddress(values, newEntry, viewNames = []) {
  const url = new URL(location.href);
  for (const name of [...url.searchParams.keys()]) {
    if ([...OURS, ...viewNames].includes(name.trim().toLowerCase())) url.searchParams.delete(name);
  }
  url.hash = fragment(values).slice(1);
  // The entry that is being left gets its last step first.
  if (newEntry) flush();
  waiting = url.href;
  const wait = due - performance.now();
  if (newEntry || wait <= 0) flush(newEntry);
  else timer ||= window.setTimeout(flush, wait);
}

function flush(newEntry = false) {
  clearTimeout(timer);
  const href = waiting;
  [timer, waiting] = [0, ""];
  if (!href || (href === location.href && history.state)) return;
  due = Math.max(due, performance.now() - BURST * WRITE_EVERY_MS) + WRITE_EVERY_MS;
  try {
    history[newEntry ? "pushState" : "replaceState"](SEEN, "", href);
  } catch {
    // A sandboxed frame has no history to write to. The page works without one.
  }
}
