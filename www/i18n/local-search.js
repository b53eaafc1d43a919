/** The sentence for each step of a local search. */
import { joinSentences } from "./translator.js";

/** @import { Frame, LocalScene } from "../engine/sources/source.js" */
/** @import { Names } from "./names.js" */

/** After this many restarts, a reader should hear that it may never end. */
const MANY_RESTARTS = 5;

/** What the step did. @type {(frame: Frame, local: LocalScene, names: Names) => string} */
function whatHappened({ step }, { event, pairs: count, plot, first, isHillClimbing }, names) {
  const { t } = names;
  const before = plot[step - first - 1]?.pairs;
  const values = { count, before, word: names.word, pairs: t("pairs", { count }) };
  if (event?.type !== "move") return t(event ? "restarted" : "scattered", values);
  const move = { ...values, line: names.lineOf(event.to), to: names.placeOf(event.to) };
  if (count === before) return t("movedLevel", move);
  return t(isHillClimbing ? "movedBest" : "movedLeast", move);
}

/** That it is stuck, or may never end. @type {typeof whatHappened} */
function warning({ step, done, solved }, local, { t }) {
  const { event, pairs, plot, first, costs, restarts, limit } = local;
  const isStuck = !solved && (done || plot[step - first + 1]?.restart);
  if (isStuck) return t(costs.some((cost) => cost.pairs <= pairs) ? "onPlateau" : "atMinimum");
  return event?.type === "restart" && restarts >= MANY_RESTARTS ? t("noProof", { limit }) : "";
}

/** @type {typeof whatHappened} */
export function localSentence(frame, local, names) {
  const { t } = names;
  if (frame.queens.length < frame.n) return t("walledOff", { word: names.word });
  if (local.event?.type === "solution") {
    const moves = t("moves", { count: local.moves });
    const restarts = t("restarts", { count: local.restarts });
    return t("climbed", { moves, restarts });
  }
  if (frame.done && frame.step >= local.limit) return t("gaveUp", { limit: local.limit });
  return joinSentences(whatHappened(frame, local, names), warning(frame, local, names));
}
