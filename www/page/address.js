/** The page's address, which holds the same names as the element's attributes, and a few more. */
import { flag, NAMES, PANELS, settingsOf, valuesOf } from "../element/attributes.js";

/** @import { Values } from "../element/attributes.js" */

/** Where the page's board differs from a bare element. @type {Values} */
export const PAGE_DEFAULTS = {
  editable: "",
  panels: PANELS.filter((name) => name !== "domains").join(" "),
};

/** The attributes that a reader can change within a board, but for its step. */
export const READER_NAMES =
  "pins blocked start seed speed tab code fast finds rejected grouped counts costs removal marks".split(
    " ",
  );

// Safari allows 100 changes of the address in 10 seconds. So after a burst, they are spaced out.
const BURST_LENGTH = 20;
const WRITE_EVERY_MS = 150;
/** Marks the entries of the history that the page has shown. */
const HISTORY_STATE = { version: 1 };

let timer = 0;
/** When the address may next be written. */
let nextWriteTime = 0;
/** An address that is waiting for its turn. */
let pendingHref = "";
/** Whether the page was loaded as an embed. @type {boolean | undefined} */
let startedAsEmbed;

/** Reads the query's names and the fragment's, which win. */
export function readAddress() {
  pendingHref = "";
  const pairs = [location.search, location.hash].flatMap((part) => [
    ...new URLSearchParams(part.slice(1)),
  ]);
  /** @type {Values} */
  const names = Object.fromEntries(
    pairs.map(([name, value]) => [name.trim().toLowerCase(), value]),
  );
  const isEmbed = flag.read(names.embed?.toLowerCase() ?? "no", "embed");
  startedAsEmbed ??= isEmbed;
  if (isEmbed !== startedAsEmbed) location.reload();
  return { names, isEmbed, isRevisited: history.state !== null };
}

/** @type {(values: Values, names: readonly string[]) => Values} */
export const pick = (values, names) =>
  Object.fromEntries(Object.entries(values).filter(([name]) => names.includes(name)));

/** @type {typeof pick} */
export const omit = (values, names) =>
  Object.fromEntries(Object.entries(values).filter(([name]) => !names.includes(name)));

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
 * Writes each name that has a value: a flag alone, and any other as a pair.
 * @type {(values: Values, writePair: (name: string, value: string) => string) => string[]}
 */
export const writeEach = (values, writePair) =>
  Object.entries(values).flatMap(([name, value]) => {
    if (value === undefined) return [];
    const isFlag = value === "" && name !== "panels";
    return isFlag ? name : writePair(name, value);
  });

/**
 * "#n=8&autoplay". A packed text comes last, so that a link which is cut short fails its checksum,
 * and can't lose some other name unnoticed.
 * @param {Values} values
 */
export function fragment({ data, draft, ...others }) {
  const pairs = writeEach(
    { ...others, data, draft },
    (name, value) => `${name}=${encodeURIComponent(value)}`,
  );
  return `#${pairs.join("&").replaceAll("%20", "+")}`;
}

/**
 * The page's own names leave the query, since the fragment has them. Any others stay.
 * @type {(values: Values, isNewEntry: boolean, linkNames: string[]) => void}
 */
export function writeAddress(values, isNewEntry, linkNames) {
  const url = new URL(location.href);
  const ownNames = [...NAMES, "embed", "view", "lang", ...linkNames];
  for (const name of [...url.searchParams.keys()]) {
    if (ownNames.includes(name.trim().toLowerCase())) url.searchParams.delete(name);
  }
  url.hash = fragment(values).slice(1);
  // The entry that is being left gets its last step first.
  if (isNewEntry) flush();
  pendingHref = url.href;
  const wait = nextWriteTime - performance.now();
  if (isNewEntry || wait <= 0) flush(isNewEntry);
  else timer ||= window.setTimeout(flush, wait);
}

function flush(isNewEntry = false) {
  const href = pendingHref;
  clearTimeout(timer);
  timer = 0;
  pendingHref = "";
  if (!href || (href === location.href && history.state)) return;
  const burstStart = performance.now() - BURST_LENGTH * WRITE_EVERY_MS;
  nextWriteTime = Math.max(nextWriteTime, burstStart) + WRITE_EVERY_MS;
  try {
    history[isNewEntry ? "pushState" : "replaceState"](HISTORY_STATE, "", href);
  } catch {
    // A sandboxed frame has no history to write to. The page works without one.
  }
}
