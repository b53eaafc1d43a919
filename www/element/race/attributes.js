/** The race's attributes. tools/manifest.js reads this table's comments too. */
import { ATTRIBUTES, attribute, choice, flag } from "../attributes.js";

export const RACE_ATTRIBUTES = {
  /** Play while visible. */
  autoplay: flag,
  /** Steps a second, max, or auto, which starts slowly and speeds up. */
  speed: attribute(/** @type {number | "auto"} */ ("auto"), (text, name) =>
    text === "auto" ? text : ATTRIBUTES.speed.read(text, name),
  ),
  /** Where each lane finishes: at its first solution, or at the end. */
  until: choice(["solution", "end"]),
  /** minimal or full. */
  controls: choice(["minimal", "full"]),
  /** auto, light or dark. */
  theme: ATTRIBUTES.theme,
};

/** @typedef {keyof typeof RACE_ATTRIBUTES} RaceName */
/** @typedef {{ [N in RaceName]: (typeof RACE_ATTRIBUTES)[N]["fallback"] }} RaceSettings */

export const RACE_NAMES = /** @type {RaceName[]} */ (Object.keys(RACE_ATTRIBUTES));

/** Throws if it is bad. @type {(name: RaceName, text?: string | null) => RaceSettings[RaceName]} */
export function readRaceSetting(name, text) {
  const { fallback, read } = RACE_ATTRIBUTES[name];
  return text == null ? fallback : read(text.toLowerCase().trim(), name);
}

export const defaultRaceSettings = () =>
  /** @type {RaceSettings} */ (
    Object.fromEntries(RACE_NAMES.map((name) => [name, readRaceSetting(name)]))
  );
