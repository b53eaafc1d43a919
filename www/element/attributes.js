/**
 * The element's attributes. Their properties, their types, the manifest, and the names in links
 * and lesson files all come from this one table; tools/manifest.js reads its comments too.
 */
import { ALGORITHM_NAMES } from "../engine/algorithms.js";
import { invalidValue } from "../engine/errors.js";
import * as validate from "../engine/validate.js";
import { phrase } from "../i18n/translator.js";

export const PANELS = /** @type {const} */ ([
  "explain",
  "stats",
  "tree",
  "code",
  "solutions",
  "domains",
]);
export const CONTROLS = /** @type {const} */ (["full", "minimal", "none"]);

/** A decimal number, or else the text itself for a message to quote. @param {string} text */
export const decimal = (text) =>
  /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/.test(text) ? +text : text;

/** @type {<T>(fallback: T, read: (text: string, name: string) => T) => { fallback: T, read: typeof read }} */
export const attribute = (fallback, read) => ({ fallback, read });

/** A link has to give a value, so `loop=false` works as well as leaving it out. */
export const flag = attribute(false, (text) => !["false", "0", "no", "off"].includes(text));

/** @type {<T>(fallback: T) => ReturnType<typeof attribute<number | T>>} */
const wholeNumber = (fallback) => ({
  fallback,
  read: (text, name) => validate.wholeNumber(name, decimal(text), 0),
});

/**
 * The first is the default.
 * @type {<const T extends string>(choices: readonly T[]) => ReturnType<typeof attribute<T>>}
 */
export const choice = (choices) =>
  attribute(choices[0], (text, name) => validate.oneOf(name, text, choices));

export const ATTRIBUTES = {
  /** The board's size, 1 to 32. */
  n: attribute(8, (text) => validate.size(decimal(text))),
  /** search, diagram (the pins as plain queens) or puzzle (the reader places the rest). */
  mode: choice(["search", "diagram", "puzzle"]),
  /** How it searches. */
  algorithm: choice(ALGORITHM_NAMES),
  /** Whether it fills rows or columns. */
  order: choice(validate.ORDERS),
  /** Which line a search that looks ahead fills next: in-order or fewest-options. */
  lines: choice(validate.LINE_ORDERS),
  /** Which square it tries first: in-order or least-constraining. */
  squares: choice(validate.SQUARE_ORDERS),
  /** What a local search's random choices come from. */
  seed: wholeNumber(1),
  /** Its first board, or in a puzzle the reader's queens, written like pins. */
  start: attribute("", (text) => text),
  /** The most level moves that hill climbing makes in a row. */
  sideways: wholeNumber(0),
  /** Whether a local search that is stuck starts again. */
  restarts: attribute(true, flag.read),
  /** Pinned queens, as chess squares such as b4 d5. */
  pins: attribute("", (text) => text),
  /** Squares on which no queen may stand, written like pins. */
  blocked: attribute("", (text) => text),
  /** Readers may pin queens and block squares. */
  editable: flag,
  /** The step to show first; by default, from. */
  step: wholeNumber(null),
  /** Steps a second, or max. */
  speed: attribute(4, (text) => {
    const speed = text === "max" ? Infinity : decimal(text);
    if (typeof speed === "number" && speed > 0) return speed;
    throw invalidValue("speed", phrase("aSpeed"), speed, "number");
  }),
  /** Play while visible. */
  autoplay: flag,
  /** The first step of the range. */
  from: wholeNumber(0),
  /** The last step of the range. */
  to: wholeNumber(Infinity),
  /** Play the range again and again. */
  loop: flag,
  /** Where play pauses: solution or end. */
  stop: choice(["solution", "end"]),
  /** Any of explain, stats, tree, code, solutions and domains. */
  panels: attribute(PANELS.slice(0, 2), (text, name) =>
    (text.match(/[^\s,]+/g) ?? []).map((word) =>
      validate.oneOf(phrase("eachOf", { name }), word, PANELS),
    ),
  ),
  /** full, minimal or none. */
  controls: choice(CONTROLS),
  /** auto, or none for the panels alone. */
  board: choice(["auto", "none"]),
  /** Highlights, arrows, labels and lines of attack, such as c3 a1-d4 e5=7 c3*:conflict. */
  marks: attribute("", (text) => text),
  /** zero, one, chess, none, or auto: from 1, but from 0 while code is shown. */
  labels: choice(["zero", "one", "chess", "none", "auto"]),
  /** auto, light or dark. */
  theme: choice(["auto", "light", "dark"]),
  /** The open tab: auto (the first), tree, code, solutions or domains. */
  tab: choice(["auto", "tree", "code", "solutions", "domains"]),
  /** The code panel's language. */
  code: choice(["python", "javascript", "java", "cpp"]),
  /** For a search that looks ahead, list the program with masks rather than the pseudocode. */
  fast: flag,
  /** Whether the listing finds all solutions, or stops at the first. */
  finds: choice(["all", "first"]),
  /** Whether the stats show all their counters, or two. */
  counters: choice(["all", "two"]),
  /** The tree shows the rejected squares too, and numbers its nodes in the order of their visits. */
  rejected: flag,
  /** The gallery groups its solutions by symmetry. */
  grouped: flag,
  /** How many solutions the gallery holds at first, if the step has fewer. */
  found: wholeNumber(0),
  /** Show how many solutions have a queen on each square. */
  counts: flag,
  /** In a local search, show on each square the attacking pairs that a move there would leave. */
  costs: flag,
  /** Show this step's removals by arc consistency only up to this one. */
  removal: wholeNumber(0),
  /** Ask the reader for each move. */
  predict: flag,
};

/** @typedef {keyof typeof ATTRIBUTES} Name */
/** @typedef {{ [N in Name]: (typeof ATTRIBUTES)[N]["fallback"] }} Settings */
/** @typedef {Partial<Record<string, string>>} Values Attributes as text. */

export const NAMES = /** @type {Name[]} */ (Object.keys(ATTRIBUTES));

/** Those that decide a search's steps. They come first in the table. */
export const SETUP_NAMES = NAMES.slice(0, NAMES.indexOf("editable"));

/** Those whose property may also be set to an array of squares. @type {Name[]} */
export const SQUARE_LISTS = ["pins", "blocked", "start"];

/**
 * Reads one attribute, whatever its surrounding spaces and, but for a mark's label, its letter case.
 * Throws if it is bad.
 * @type {<N extends Name>(name: N, text?: string | null) => Settings[N]}
 */
export const readSetting = (name, text) =>
  /** @type {any} */ (
    text == null
      ? ATTRIBUTES[name].fallback
      : ATTRIBUTES[name].read((name === "marks" ? text : text.toLowerCase()).trim(), name)
  );

/** Reads them all. A bad one takes its default. @param {Values} values */
export function settingsOf(values) {
  const entries = NAMES.map((name) => {
    try {
      return [name, readSetting(name, values[name])];
    } catch {
      return [name, ATTRIBUTES[name].fallback];
    }
  });
  return /** @type {Settings} */ (Object.fromEntries(entries));
}

/** A setting as its property shows it. @type {(settings: Settings, name: Name) => unknown} */
export function propertyValue(settings, name) {
  if (name === "panels") return settings.panels.join(" ");
  if (name === "step") return settings.step ?? settings.from;
  return name === "speed" && settings.speed === Infinity ? "max" : settings[name];
}

/**
 * The attribute for a property's value, if any.
 * @type {(name: string, value: unknown) => string | undefined}
 */
export function attributeText(name, value) {
  if (name === "restarts" && value === false) return "false";
  if (value == null || value === false || (value === Infinity && name === "to")) return undefined;
  if (value === Infinity && name === "speed") return "max";
  return Array.isArray(value) ? value.join(" ") : value === true ? "" : String(value);
}

/**
 * The attributes that turn `base` into `settings`.
 * @type {(settings: Settings, base?: Values) => Values}
 */
export function valuesOf(settings, base = {}) {
  const inherited = settingsOf(base);
  const implied = { ...inherited, from: settings.from };
  const differs = (/** @type {Name} */ name) =>
    propertyValue(settings, name) !== propertyValue(name === "step" ? implied : inherited, name);
  return Object.fromEntries(
    NAMES.filter(differs).map((name) => [
      name,
      attributeText(name, propertyValue(settings, name)) ?? "false",
    ]),
  );
}
