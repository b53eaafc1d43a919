/** What is said of a race: each lane's name, how it is doing, and who won. */

/** @import { Key, Translator } from "./translator.js" */

/**
 * @typedef {object} LaneResult
 * @property {string} algorithm
 * @property {{ looksAhead: boolean, mrv: boolean, lcv: boolean }} features
 * @property {boolean} isLocal
 * @property {number} step
 * @property {{ tries: number, checks: number, placements: number, solutions: number }} stats
 * @property {boolean} isFinished
 * @property {string} [title] The author's name for it.
 */

/** Below this ratio, the two figures say it better by themselves. */
const NOTABLE_RATIO = 2;

/** "Forward checking with LCV" @type {(lane: Pick<LaneResult, "algorithm" | "features" | "title">, t: Translator) => string} */
export function laneName({ title, algorithm, features: { looksAhead, mrv, lcv } }, t) {
  if (title) return title;
  const name = t(/** @type {Key} */ (algorithm));
  const orderings = [];
  if (mrv && algorithm !== "fewest-options") orderings.push("MRV");
  if (lcv) orderings.push("LCV");
  if (!looksAhead || orderings.length === 0) return name;
  return t("withOrderings", { name, orderings: t.list(orderings) });
}

/** @type {(lane: LaneResult, until: string, t: Translator) => string} */
export function laneStatus({ isFinished, isLocal, step, stats: { solutions } }, until, t) {
  if (!isFinished) return t(step > 0 ? "laneSearching" : "laneReady");
  const values = { step: t.compact(step, 1e9), count: solutions };
  if (solutions === 0) return t(isLocal ? "laneGaveUp" : "laneUnsolved", values);
  return t(isLocal || until === "solution" ? "laneSolved" : "laneSolutions", values);
}

/**
 * Of the lanes that found the most solutions, the one that placed the fewest queens wins.
 * @type {(lanes: LaneResult[], t: Translator) => string}
 */
export function raceVerdict(lanes, t) {
  /** @param {LaneResult[]} some */
  function namesOf(some) {
    const names = some.map((lane) => laneName(lane, t));
    return t.list(names);
  }
  const solutions = Math.max(...lanes.map(({ stats }) => stats.solutions));
  if (solutions === 0) return t("raceUnsolved");
  // A lane that ran alone has its own status, and nobody to beat.
  if (lanes.length === 1) return "";

  const contenders = lanes.filter(({ stats }) => stats.solutions === solutions);
  const placements = contenders.map(({ stats }) => stats.placements);
  const least = Math.min(...placements);
  const most = Math.max(...placements);
  if (least === most && contenders.length === lanes.length) return t("raceTied", { count: least });
  if (least === most) return t("raceOnly", { names: namesOf(contenders), count: solutions });

  const names = namesOf(contenders.filter(({ stats }) => stats.placements === least));
  const ratio = least > 0 ? Number((most / least).toPrecision(2)) : 0;
  return t(ratio < NOTABLE_RATIO ? "raceWon" : "raceWonByFar", { names, least, most, ratio });
}
