/** One plain account of each step of a local search. */
import { say } from "./translator.js";

/** @import { Climb, Frame } from "../engine/sources/source.js" */

/** After this many restarts, a reader should hear that it may never end. */
const MANY_RESTARTS = 5;

/** @type {(frame: Frame, climb: Climb, names: import("./names.js").Names) => string} */
export function climbing({ n, step, done, solved, queens }, climb, names) {
  const { event, pairs: count, plot, first, limit } = climb;
  const [before, next] = [plot[step - first - 1]?.pairs, plot[step - first + 1]];
  const values = { count, before, limit, word: names.word, pairs: say("pairs", { count }) };
  if (queens.length < n) return say("walledOff", values);
  if (event?.type === "solution") {
    const [moves, restarts] = [
      say("moves", { count: climb.moves }),
      say("restarts", { count: climb.restarts }),
    ];
    return say("climbed", { moves, restarts });
  }
  if (done && step >= limit) return say("gaveUp", values);
  let told = say(event ? "restarted" : "scattered", values);
  if (event?.type === "move") {
    const how = count === before ? "movedLevel" : climb.greedy ? "movedBest" : "movedLeast";
    told = say(how, { ...values, line: names.lineOf(event.to), to: names.placeOf(event.to) });
  }
  const level = climb.costs.some(({ pairs }) => pairs <= count);
  const stuck = !solved && (done || next?.restart);
  const more = stuck
    ? level
      ? "onPlateau"
      : "atMinimum"
    : event?.type === "restart" && climb.restarts >= MANY_RESTARTS && "noProof";
  return more ? `${told} ${say(more, values)}` : told;
}
