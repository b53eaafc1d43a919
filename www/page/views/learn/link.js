/** A slide's board in a link, which holds only how that differs from the lesson's. */
import { settingsOf, valuesOf } from "../../../element/attributes.js";
import { pick, READER_NAMES } from "../../address.js";

/** @import { Values } from "../../../element/attributes.js" */

/** What Share lets an author choose. */
const AUTHOR_NAMES = ["from", "to", "loop", "autoplay", "panels", "controls", "board", "editable"];
const LINK_NAMES = [...READER_NAMES, "step", "found", ...AUTHOR_NAMES];
/** The value of `to` that lifts a slide's last step. The attribute has no such value. */
const NO_LAST_STEP = "end";

/** Whether a link says anything about its slide's board. @param {Values} names */
export const changesBoard = (names) => LINK_NAMES.some((name) => names[name] !== undefined);

/** @type {(board: Values, slideBoard?: Values) => Values} */
export function boardToLink(board, slideBoard) {
  const settings = settingsOf(board);
  const names = pick(valuesOf(settings, slideBoard), LINK_NAMES);
  if (names.to && settings.to === Infinity) names.to = NO_LAST_STEP;
  return names;
}

/** @type {(names: Values, slideBoard: Values) => Values} */
export function boardFromLink(names, slideBoard) {
  const board = { ...slideBoard, ...pick(names, LINK_NAMES) };
  if (board.to?.trim().toLowerCase() === NO_LAST_STEP) delete board.to;
  if (board.mode !== "puzzle" || names.pins === undefined) return board;
  // Older links to a puzzle have the reader's queens among the pins.
  const givens = squaresIn(slideBoard.pins);
  const queens = squaresIn(names.pins);
  const placed = queens.filter((queen) => !givens.includes(queen));
  board.pins = queens.filter((queen) => givens.includes(queen)).join(" ");
  board.start = [...placed, ...squaresIn(names.start)].join(" ");
  return board;
}

/** @type {(text?: string) => string[]} */
const squaresIn = (text = "") => text.toLowerCase().match(/[^\s,]+/g) ?? [];
