/** The one object that every view draws. */
import { namesFor } from "../text/names.js";

/** @import { Square } from "../../types/index.js" */
/** @import { Run } from "./run.js" */
/** @import { Puzzle } from "../engine/handle.js" */
/** @import { Frame } from "../source/source.js" */
/** @import { Threat } from "../source/source.js" */
/** @import { Hints } from "./hints.js" */
/** @import { Names } from "../text/names.js" */
/** @import { Player } from "./player.js" */
/** @import { Settings } from "./settings.js" */

/** @typedef {Frame & { puzzle: Puzzle, names: Names }} Step All that is true of a step. */

/**
 * @typedef {object} Overlay What a reader is pointing at, drawn over the board.
 * @property {Square[]} [preview] The placed queens of another step.
 * @property {Square[]} [ray]
 * @property {Threat[]} [threats]
 * @property {Square} [ring]
 * @property {[Square, string][]} [digits] A mask's bits, each on its square.
 * @property {boolean} [bare] Queens alone, with none of the marks of the search.
 */

/**
 * @typedef {object} Quiz A question that the page asks on the board.
 * @property {HTMLElement} prompt It takes the sentence's place.
 * @property {() => void} forward What a key that steps forward does instead.
 * @property {boolean} open While true, the board gives nothing away.
 */

/**
 * @typedef {Step & { player: Player, settings: Settings, hints: Hints, pace: number,
 *   blurred: boolean, quiz: Quiz | null }} Snapshot
 */

/**
 * @typedef {object} Actions What a view may ask for.
 * @property {(use: (player: Player) => unknown) => void} withPlayer
 * @property {(text: string) => void} setSpeed
 * @property {(pins: Square[]) => void} pin
 * @property {(square: Square) => void} choose
 * @property {(on: boolean) => void} showHints
 * @property {(overlay: Overlay) => void} point
 * @property {() => void} redraw
 */

/** @typedef {{ node: HTMLElement, draw: (snapshot: Snapshot) => void }} View */

/**
 * @param {Run} run
 * @param {Settings["labels"]} labels
 * @returns {Step}
 */
export function stepOf({ walker, puzzle, state }, labels) {
  const frame = { ...state, ...walker.scene(), order: puzzle.order };
  return { ...frame, puzzle, names: namesFor(frame, labels) };
}
