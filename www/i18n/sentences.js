/** One plain account of each step, and of each guess at the next. */
import { climbing } from "./local-search.js";
import { estimated } from "./estimates.js";
import { standingSentence } from "./positions.js";
import { aBoard, duration, say, solutions } from "./translator.js";

/** @import { Frame, Outlook, Threat, Verdict } from "../engine/sources/source.js" */
/** @import { Square } from "../../types/index.js" */
/** @import { Names } from "./names.js" */

/** @type {(threat: Threat, names: Names) => string} */
const attack = ({ square, by, along }, names) =>
  say("attacked", {
    ...names.called(square),
    along: names.words[along],
    by: names.lineOf(by),
  });

/**
 * What propagation removed, then why the next line is next, or that it is empty.
 * @type {(frame: Frame, outlook: Outlook, names: Names) => string[]}
 */
function lookingAhead({ line: index, deadEnd }, { domains, fresh, mrv }, names) {
  const line = names.line(index ?? 0);
  const left = domains.find((domain) => domain.line === index)?.left ?? 0;
  const count = left.toString(2).replaceAll("0", "").length;
  const next = deadEnd ? "doomed" : mrv ? "nextFewest" : "nextInOrder";
  return [fresh ? say("propagated", { count: fresh }) : "", say(next, { line, count })];
}

/** Why propagation removed a square. @type {(removal: { square: Square, empties: number, victims: Square[] }, names: Names) => string} */
export const whyRemoved = ({ square, empties, victims }, names) =>
  say("wouldEmpty", {
    ...names.called(square),
    line: names.line(empties),
    left: victims.map((victim) => names.placeLabel(names.placeIndex(victim))).join(", "),
  });

/** "these pins", or nothing for an empty board. @type {(pinned: unknown, blocked: unknown) => string} */
export const givens = (pinned, blocked) =>
  pinned || blocked
    ? say(pinned && blocked ? "givenBoth" : pinned ? "givenPins" : "givenBlocks")
    : "";

/** @type {(frame: Frame, names: Names) => string} */
export function sentence(frame, names) {
  if (frame.says) return frame.says;
  if (frame.mode) return standingSentence(frame, names);
  const { n, pins, blocked, event, path, deadEnd, exhausted, stats, conflicts, outlook } = frame;
  const line = names.line(frame.line ?? 0);
  if (conflicts.length > 0) {
    const [{ square, by, along }] = conflicts;
    const [first, second] = [by, square].map(names.square);
    return say("conflict", { count: conflicts.length, first, second, along: names.words[along] });
  }
  if (frame.climb) return climbing(frame, frame.climb, names);
  if (event?.type === "solution") return say("solved", { count: n, number: stats.solutions });
  if (frame.done) {
    const values = {
      board: aBoard(n),
      solutions: solutions(stats.solutions),
      line,
      given: givens(pins[0], blocked[0]),
    };
    if (!values.given)
      return say(
        stats.solutions ? "over" : outlook?.fresh ? "unsolvableAhead" : "unsolvable",
        values,
      );
    return say(
      stats.solutions
        ? "overPinned"
        : deadEnd
          ? outlook?.fresh
            ? "hopelessAhead"
            : "hopeless"
          : "unsolvablePinned",
      values,
    );
  }
  if (!event) {
    if (frame.solved) return say("allPinned", { n });
    const count = pins.length;
    const goal = count ? say("pinned", { count, n, left: n - count }) : say("goal", { count: n });
    const walls = blocked[0] && say("someBlocked", { count: blocked.length });
    return [
      goal,
      walls,
      ...(outlook?.mrv || outlook?.fresh ? lookingAhead(frame, outlook, names) : []),
    ]
      .filter(Boolean)
      .join(" ");
  }

  const values = { ...names.called(event), line };
  if (frame.line === null) return say("placedLast", values);
  if (event.type === "place" && outlook && (outlook.ac || outlook.mrv || outlook.lcv)) {
    const why = say(outlook.lcv ? "placedLeast" : "placedStuck", {
      ...values,
      count: outlook.ruledOut,
    });
    return [why, ...lookingAhead(frame, outlook, names)].filter(Boolean).join(" ");
  }
  const verb = /** @type {const} */ ({ place: "placed", reject: "attacked", backtrack: "lifted" })[
    event.type
  ];
  if (!exhausted) return verb === "attacked" ? attack(frame.threats[0], names) : say(verb, values);
  const by = names.lineOf(path[path.length - 1]);
  return `${say(`${verb}Stuck`, values)} ${say(deadEnd ? "deadEnd" : "exhausted", { line, by })}`;
}

/**
 * What was wrong with a guess at the move after line `index` was reached, and the answer.
 * @type {(verdict: Verdict, index: number, guessed: boolean, names: Names, outlook?: Outlook | null) => string}
 */
export function correction({ outcome, answer, threats }, index, guessed, names, outlook) {
  const line = names.line(index);
  let truth = say("answerEnd", { line });
  if (answer?.type === "place")
    truth = say(outlook?.lcv ? "answerLeast" : outlook?.ac ? "answerLeft" : "answerPlace", {
      ...names.called(answer),
      word: names.word,
    });
  if (answer?.type === "backtrack")
    truth = say(outlook?.ac ? "emptied" : "answerLift", { line, by: names.lineOf(answer) });
  if (!guessed) return truth;
  if (outcome === "right") return `${say("right")} ${truth}`;
  if (outcome === "tooSoon") return `${say("wrong")} ${truth}`;
  return `${say("wrong")} ${outcome === "attacked" ? attack(threats[0], names) : say(outcome === "tooFar" && outlook?.lcv ? "notLeast" : outcome, { line })} ${truth}`;
}

/**
 * A count's progress, or that it is too long to start unasked, and any estimate.
 * @param {import("../engine/time-limit.js").Status} status
 */
export function countStatus({ slow, refused, seconds, about }) {
  const outlook =
    seconds === undefined
      ? say(refused ? "uncountable" : slow ? "unmeasured" : "counting")
      : say(slow ? "long" : "countingFor", { time: duration(seconds) });
  return about ? `${outlook} ${estimated(about)}` : outlook;
}
