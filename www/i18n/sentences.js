/** The sentence for each step. Those of a backtracking search are made here. */

import { localSentence } from "./local-search.js";
import { conflictValues, diagramSentence, puzzleSentence } from "./positions.js";
import { joinSentences } from "./translator.js";

/** @import { Square } from "../../types/index.js" */
/** @import { Frame, Threat } from "../engine/sources/source.js" */
/** @import { Names } from "./names.js" */

/** @typedef {(frame: Frame, names: Names) => string} Sentence */

/** @type {(threat: Threat, names: Names) => string} */
export const attackSentence = ({ square, by, along }, names) =>
  names.t("attacked", {
    ...names.called(square),
    along: names.words[along],
    by: names.lineOf(by),
  });

/** Why propagation removed a square. @type {(removal: { square: Square, empties: number, victims: Square[] }, names: Names) => string} */
export const removalSentence = ({ square, empties, victims }, names) =>
  names.t("wouldEmpty", {
    ...names.called(square),
    line: names.line(empties),
    left: victims.map((victim) => names.placeLabel(names.placeIndex(victim))).join(", "),
  });

/**
 * "these pins", or nothing for an empty board. The lists may be squares or their chess names.
 * @type {(board: { pins: ArrayLike<unknown>, blocked: ArrayLike<unknown> }, t: Names["t"]) => string}
 */
export function givens({ pins, blocked }, t) {
  if (pins.length > 0) return t(blocked.length > 0 ? "givenBoth" : "givenPins");
  return blocked.length > 0 ? t("givenBlocks") : "";
}

/** What propagation removed, then why the next line is next, or that it is empty. @type {Sentence} */
function lookaheadSentence({ line, deadEnd, lookahead, features }, names) {
  const { t } = names;
  const left = lookahead?.domains.find((domain) => domain.line === line)?.left ?? 0;
  const squaresLeft = left.toString(2).replaceAll("0", "").length;
  const values = { line: names.line(line ?? 0), count: squaresLeft };
  const removed = lookahead?.fresh && t("propagated", { count: lookahead.fresh });
  if (deadEnd) return joinSentences(removed, t("doomed", values));
  return joinSentences(removed, t(features?.mrv ? "nextFewest" : "nextInOrder", values));
}

/** @type {Sentence} */
function startSentence(frame, names) {
  const { n, pins, blocked, lookahead, features } = frame;
  const { t } = names;
  if (frame.solved) return t("allPinned", { n });
  const count = pins.length;
  return joinSentences(
    count > 0 ? t("pinned", { count, n, left: n - count }) : t("goal", { count: n }),
    blocked.length > 0 && t("someBlocked", { count: blocked.length }),
    lookahead && (features?.mrv || lookahead.fresh) && lookaheadSentence(frame, names),
  );
}

/** @type {Sentence} */
function endSentence(frame, names) {
  const { t } = names;
  const count = frame.stats.solutions;
  const given = givens(frame, t);
  const values = {
    board: t("board", { count: frame.n }),
    solutions: t("solutions", { count }),
    line: names.line(frame.line ?? 0),
    given,
  };
  const hasPropagated = frame.lookahead?.fresh;
  if (count > 0) return t(given ? "overPinned" : "over", values);
  if (!given) return t(hasPropagated ? "unsolvableAhead" : "unsolvable", values);
  if (!frame.deadEnd) return t("unsolvablePinned", values);
  return t(hasPropagated ? "hopelessAhead" : "hopeless", values);
}

/** @type {Sentence} */
function failedTestSentence({ threats: [{ square, by, along }] }, names) {
  const values = { first: names.lineOf(by), second: names.lineOf(square) };
  return names.t("testFails", { ...values, along: names.words[along] });
}

const MOVE_KEYS = /** @type {const} */ ({
  place: "placed",
  reject: "attacked",
  backtrack: "lifted",
});

/** @type {(frame: Frame, event: Square & { type: keyof typeof MOVE_KEYS }, names: Names) => string} */
function moveSentence(frame, event, names) {
  const { t } = names;
  const { lookahead, features, path } = frame;
  const line = names.line(frame.line ?? 0);
  const values = { ...names.called(event), line };
  if (frame.line === null && frame.deadEnd) {
    return joinSentences(t("placedStuck", values), failedTestSentence(frame, names));
  }
  if (frame.line === null) return t("placedLast", values);

  if (event.type === "place" && lookahead && (features?.ac || features?.mrv || features?.lcv)) {
    const key = features.lcv ? "placedLeast" : "placedStuck";
    return joinSentences(
      t(key, { ...values, count: lookahead.ruledOut }),
      lookaheadSentence(frame, names),
    );
  }
  const key = MOVE_KEYS[event.type];
  if (frame.exhausted) {
    const by = names.lineOf(path[path.length - 1]);
    const reason = frame.deadEnd && !features?.isBaseline ? "deadEnd" : "exhausted";
    return joinSentences(t(`${key}Stuck`, values), t(reason, { line, by }));
  }
  if (event.type === "place" && features?.isBaseline) return t("placedUntested", values);
  return event.type === "reject" ? attackSentence(frame.threats[0], names) : t(key, values);
}

/** @type {Sentence} */
export function sentence(frame, names) {
  const { kind, n, event, conflicts, stats } = frame;
  if (frame.sentence) return frame.sentence;
  if (kind === "diagram") return diagramSentence(frame, names);
  if (kind === "puzzle") return puzzleSentence(frame, names);
  if (conflicts.length > 0) {
    return names.t("conflict", { count: conflicts.length, ...conflictValues(conflicts[0], names) });
  }
  if (frame.local) return localSentence(frame, frame.local, names);
  if (event?.type === "solution") return names.t("solved", { count: n, number: stats.solutions });
  if (frame.done) return endSentence(frame, names);
  return event ? moveSentence(frame, event, names) : startSentence(frame, names);
}
