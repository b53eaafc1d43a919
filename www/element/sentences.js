/** One plain account of each step. */
import { aBoard, capital, counted, figure } from "./names.js";

/** @import { Threat } from "../engine/shapes.js" */
/** @import { Names } from "./names.js" */
/** @import { Step } from "./snapshot.js" */

/**
 * @param {Threat} threat
 * @param {Names} names
 */
export const attackSentence = ({ square, by, along }, names) =>
  `${squareFirst(names.square(square))} is attacked along a ${names.along(along)} ` +
  `by the queen in ${names.lineOf(by)}.`;

/** Starts a sentence with a square. Chess squares keep their small letter. */
export const squareFirst = (/** @type {string} */ name) =>
  name.includes(" ") ? capital(name) : `Square ${name}`;

/** @param {Step} step */
function conflictSentence({ conflicts, names }) {
  const [{ square, by, along }] = conflicts;
  const more = conflicts.length > 1 ? ", and so do others" : "";
  return (
    `The pins on ${names.square(by)} and on ${names.square(square)} attack each other ` +
    `along a ${names.along(along)}${more}.`
  );
}

/** @param {Step} step */
function opening({ n, pins, solved }) {
  if (solved) return `All ${n} pinned queens are safe: this is a solution.`;
  if (pins.length > 0) {
    const pinned = pins.length === 1 ? "is pinned" : "are pinned, and none attacks another";
    return `${pins.length} of ${n} queens ${pinned}. ${n - pins.length} to go.`;
  }
  if (n === 1) return "The goal: one queen on the board's one square.";
  return `The goal: ${n} queens, with no two in the same row, column or diagonal.`;
}

/** @param {Step} step */
function ending({ n, pins, stats, deadEnd, line, names }) {
  if (stats.solutions > 0) {
    const board = pins.length > 0 ? "these pins allow" : `${aBoard(n)} has`;
    return `The search is over: ${board} ${counted(stats.solutions, "solution")}.`;
  }
  if (pins.length === 0) return `No solution exists for ${aBoard(n)}: every way has been tried.`;
  const why = deadEnd ? `${names.line(line ?? 0)} has no safe square` : "every way has been tried";
  return `No solution exists with these pins: ${why}.`;
}

/** @param {Step} step */
export function sentence(step) {
  const { event, line, names, path, deadEnd, exhausted, stats } = step;
  if (step.conflicts.length > 0) return conflictSentence(step);
  if (event?.type === "solution") {
    const all = step.n === 1 ? "the one queen stands" : `all ${step.n} queens stand`;
    return `Solution ${figure(stats.solutions)}: ${all}, and none attacks another.`;
  }
  if (step.done) return ending(step);
  if (!event) return opening(step);

  const square = names.square(event);
  if (line === null) return `The last queen goes on ${square}, and the board is full.`;
  const stuck = () =>
    `${capital(names.line(line))} has ${deadEnd ? "no safe square" : "nothing left to try"}, ` +
    `so the queen in ${names.lineOf(path[path.length - 1])} must move.`;
  if (event.type === "place") {
    return deadEnd
      ? `A queen goes on ${square}. ${stuck()}`
      : `${squareFirst(square)} is safe, so a queen goes there. Next is ${names.line(line)}.`;
  }
  if (event.type === "reject") {
    return exhausted
      ? `${squareFirst(square)} is attacked. ${stuck()}`
      : attackSentence(step.threats[0], names);
  }
  return exhausted
    ? `Backtrack: the queen on ${square} is lifted. ${stuck()}`
    : `Backtrack: the queen on ${square} is lifted, to try the rest of ${names.line(line)}.`;
}

export const BLUR_SENTENCE =
  "Too fast to follow step by step. The stronger a square's colour, the longer a queen stays on it.";

/**
 * What a screen reader hears every few seconds during play.
 * @param {Step} step
 */
export const summary = ({ step, n, queens, stats }) =>
  `Step ${figure(step)}: ${queens.length} of ${n} queens stand, ` +
  `${counted(stats.solutions, "solution")} so far.`;
