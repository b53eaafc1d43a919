/** What goes on a worksheet and its key: the task in words, and the boards. */
import { featuresOf } from "../../engine/algorithms.js";
import { attackingPins, namesFor } from "../../i18n/names.js";
import { counted } from "../../i18n/translator.js";
import { givens } from "../../i18n/sentences.js";
import { sourceOf } from "../export/steps.js";

/** @import { Settings } from "../../element/attributes.js" */
/** @import { Frame } from "../../engine/sources/source.js" */
/** @import { Names } from "../../i18n/names.js" */

/**
 * @typedef {{ frame: Frame, caption: string, costs?: boolean, marked?: boolean }} Figure
 * @typedef {{ across: number, task: string, blanks: Figure[], outcome: string, answers: Figure[] }} Sheets
 */

const TRACE =
  "Draw the board after each move: a queen placed, or a queen lifted. Stop at the first solution, or when the boards run out.";

/** Where to put a queen and when to lift one. @type {(settings: Settings, names: Names) => string} */
function rule(settings, { word, byRows }) {
  const { ahead, ac, mrv, lcv } = featuresOf(settings);
  const [first, along] = byRows ? ["top", "left"] : ["left", "top"];
  const [kind, none] = ac ? ["remaining", "no square left"] : ["safe", "no safe square"];
  return [
    ac &&
      `Before each move, cross out every square that attacks all that is left in another empty ${word}, until nothing changes.`,
    mrv
      ? `Fill next the ${word} with the fewest ${kind} squares (the first, on a tie).`
      : `Fill the ${word}s in order, from the ${first}.`,
    lcv
      ? `Of its ${kind} squares that you haven't tried, take the one that attacks the fewest ${kind} squares of the other empty ${word}s (the first, on a tie).`
      : `Put a queen on its first ${kind} square from the ${along} that you haven't tried.`,
    `If none is left${ahead ? `, or any empty ${word} has ${none}` : ""}, lift the last queen you placed.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** The first frame, then those that are `wanted`, up to a solution or one more than `most`. */
function framesOf(
  /** @type {Settings} */ settings,
  /** @type {number} */ most,
  /** @type {(frame: Frame) => boolean} */ wanted,
) {
  const source = sourceOf(settings);
  const [first, later] = [source.frame(), /** @type {Frame[]} */ ([])];
  let last = first;
  while (!last.done && !source.onSolution && later.length <= most) {
    source.play(1, Infinity, false);
    last = source.frame();
    if (wanted(last)) later.push(last);
  }
  source.free();
  if (first.conflicts[0])
    throw new RangeError(attackingPins(first, first.conflicts[0], settings.labels));
  return { first, later, last, names: namesFor(first, settings.labels) };
}

/** @param {Frame} first */
const aboutGivens = ({ pins, blocked }) =>
  (pins[0] ? " Pinned queens never move." : "") +
  (blocked[0] ? " No queen may stand on a striped square, but attacks pass through it." : "");

/** @type {(settings: Settings) => Sheets} */
export function backtrackingSheets(settings) {
  // This many boards across and down fill a page, A4 or Letter.
  const across = settings.n <= 8 ? 4 : settings.n <= 14 ? 3 : 2;
  const most = across ** 2;
  const { first, later, last, names } = framesOf(settings, most, ({ event }) =>
    /place|backtrack/.test(`${event?.type}`),
  );
  if (later.length === 0)
    throw new RangeError(
      `${givens(first.pins[0], first.blocked[0]) || "AC-3's removals"} leave no move to trace`,
    );
  const work = `${counted(last.stats.placements, "placement")} and ${counted(last.stats.backtracks, "backtrack")}`;
  const ending = last.solved
    ? `The first solution is reached after ${work}.`
    : `No solution exists: the search ends after ${work}.`;
  /** @type {(frame: Frame, at: number) => Figure} */
  function answer(frame, at) {
    const { event } = frame;
    const move =
      event &&
      "row" in event &&
      `${event.type === "place" ? "Place" : "Lift"} ${names.square(event)}`;
    return { frame, caption: `${at + 1}. ${move}`, marked: featuresOf(settings).ac };
  }
  return {
    across,
    task: `${rule(settings, names)}${aboutGivens(first)} ${TRACE}`,
    // A full page of blanks, so that their number doesn't give the answer away.
    blanks: Array.from({ length: most }, (_, at) => ({ frame: first, caption: `Move ${at + 1}` })),
    outcome:
      later.length > most ? `These are the first ${most} moves; the search goes on.` : ending,
    answers: later.slice(0, most).map(answer),
  };
}

/** Ties are broken at random, so each board of the run is given, and the numbers are the task. @type {(settings: Settings) => Sheets} */
export function climbingSheets(settings) {
  const { first, later, names } = framesOf(settings, 3, ({ solved }) => !solved);
  const greedy = first.climb?.greedy;
  const where = greedy ? "each square" : `each square of an attacked queen's ${names.word}`;
  const frames = [first, ...later].slice(0, 4);
  /** @param {Frame} frame */
  function answer(frame) {
    const { pairs = 0, costs = [] } = frame.climb ?? {};
    const best = Math.min(...costs.map(({ pairs }) => pairs));
    const outlook = best < pairs ? `the best move leaves ${best}` : "no move is better";
    const attacked = new Set(costs.map(({ square }) => names.lineIndex(square))).size;
    return {
      frame,
      costs: true,
      caption: `Step ${frame.step}: ${counted(pairs, "attacking pair")}; ${greedy ? outlook : `${counted(attacked, "queen")} could be picked`}`,
    };
  }
  return {
    across: 2,
    task: `Each queen moves along her ${names.word}.${aboutGivens(first)} Count the pairs of queens that attack each other, also through other queens. Then write on ${where} how many pairs a move there would leave, and circle the best moves${greedy ? "" : " of each such queen"}.`,
    blanks: frames.map((frame) => ({
      frame,
      caption: `Step ${frame.step}: ______ attacking pairs`,
    })),
    outcome: "The best moves are boxed.",
    answers: frames.map(answer),
  };
}
