/** The element's attributes: their defaults, and how each is read. */

import * as check from "../engine/check.js";
import { refusal } from "../engine/errors.js";
import { ALGORITHM_NAMES } from "../text/algorithms.js";

/** @import { Algorithm, Order } from "../../types/index.js" */

export const PANELS = /** @type {const} */ (["explain", "stats", "tree", "code", "solutions"]);
export const CONTROLS = /** @type {const} */ (["full", "minimal", "none"]);
const LABELS = /** @type {const} */ (["zero", "one", "chess", "none"]);

/**
 * @typedef {object} Settings
 * @property {number} n
 * @property {Algorithm} algorithm
 * @property {Order} order
 * @property {string} pins
 * @property {boolean} editable
 * @property {number | null} step
 * @property {number} speed Steps a second; Infinity for `max`.
 * @property {boolean} autoplay
 * @property {number} from
 * @property {number} to
 * @property {boolean} loop
 * @property {"solution" | "end"} stop
 * @property {(typeof PANELS)[number][]} panels
 * @property {(typeof CONTROLS)[number]} controls
 * @property {(typeof LABELS)[number]} labels
 * @property {"auto" | "light" | "dark"} theme
 */

/** @type {Readonly<Settings>} */
export const DEFAULTS = {
  n: 8,
  algorithm: "backtracking",
  order: "rows",
  pins: "",
  editable: false,
  step: null,
  speed: 4,
  autoplay: false,
  from: 0,
  to: Infinity,
  loop: false,
  stop: "solution",
  panels: ["explain", "stats"],
  controls: "full",
  labels: "zero",
  theme: "auto",
};

export const ATTRIBUTES = /** @type {(keyof Settings)[]} */ (Object.keys(DEFAULTS));

/**
 * A decimal number, or else the text itself for a message to quote.
 * @param {string} text
 */
export const decimal = (text) => (/^[+-]?(\d+(\.\d*)?|\.\d+)(e\+?\d+)?$/.test(text) ? +text : text);

/** A link has to give a value, so `loop=false` works as well as leaving it out. */
export const flag = (/** @type {string} */ text) => !["false", "0", "no", "off"].includes(text);

/** @type {(text: string, name: string) => number} */
const stepNumber = (text, name) => check.wholeNumber(name, decimal(text), 0);

/** @type {<T extends string>(choices: readonly T[]) => (text: string, name: string) => T} */
const choice = (choices) => (text, name) => check.oneOf(name, text, choices);

/** @type {{ [Name in keyof Settings]: (text: string, name: string) => Settings[Name] }} */
const READERS = {
  n: (text) => check.size(decimal(text)),
  algorithm: choice(ALGORITHM_NAMES),
  order: choice(check.ORDERS),
  pins: (text) => text,
  editable: flag,
  step: stepNumber,
  speed(text) {
    const speed = text === "max" ? Infinity : decimal(text);
    if (typeof speed === "number" && speed > 0) return speed;
    throw refusal("speed", "a number of steps a second above 0, or max", speed, "number");
  },
  autoplay: flag,
  from: stepNumber,
  to: stepNumber,
  loop: flag,
  stop: choice(["solution", "end"]),
  panels: (text) =>
    text
      .split(/[\s,]+/)
      .filter(Boolean)
      .map((word) => check.oneOf("each of panels", word, PANELS)),
  controls: choice(CONTROLS),
  labels: choice(LABELS),
  theme: choice(["auto", "light", "dark"]),
};

/**
 * Reads one attribute, whatever its letter case and surrounding spaces. Throws if it is bad.
 * @template {keyof Settings} Name
 * @param {Name} name
 * @param {string | null} text
 * @returns {Settings[Name]}
 */
export const readSetting = (name, text) =>
  text === null ? DEFAULTS[name] : READERS[name](text.trim().toLowerCase(), name);

/**
 * A setting as its property shows it.
 * @param {Settings} settings
 * @param {keyof Settings} name
 */
export function propertyValue(settings, name) {
  if (name === "panels") return settings.panels.join(" ");
  if (name === "step") return settings.step ?? settings.from;
  return name === "speed" && settings.speed === Infinity ? "max" : settings[name];
}

/**
 * The attribute for a property's value; null for none.
 * @param {keyof Settings} name
 * @param {unknown} value
 */
export function attributeText(name, value) {
  if (value == null || value === false) return null;
  if (value === Infinity && name === "to") return null;
  if (value === Infinity && name === "speed") return "max";
  if (Array.isArray(value)) return value.join(" ");
  return value === true ? "" : String(value);
}
