/** How far a race at top speed has come, and how long it has to go. */
import { openGauge } from "../../../engine/gauge.js";
import { t } from "./text.js";

/** @import { Gauge } from "../../../engine/gauge.js" */
/** @import { Wait } from "../../../ui/race.jsx" */

/** @typedef {ReturnType<typeof import("../../../element/race/internal.js").internalsOfRace>["race"]} Race */

/** From this many steps a second, a race is fast enough for its wait to be worth telling. */
const TOP_SPEED = 1e6;
/** Also how long a race goes at top speed before anything is said. */
const READ_EVERY_MS = 1000;
const CENTURY_SECONDS = 100 * 31_557_600;

/** @typedef {{ time: number, share: number }} Reading */

/** @type {(first: Reading, last: Reading) => number} */
function secondsLeft(first, last) {
  const sharePerSecond = (1000 * (last.share - first.share)) / (last.time - first.time);
  return (1 - last.share) / sharePerSecond;
}

/** The slowest lane decides. @type {(lanes: { first: Reading, last: Reading }[]) => Wait} */
export function waitFor(lanes) {
  const share = Math.min(...lanes.map(({ last }) => last.share));
  const seconds = Math.max(...lanes.map(({ first, last }) => secondsLeft(first, last)));
  const text =
    seconds < CENTURY_SECONDS
      ? t("compare.wait", { time: t.duration(seconds) })
      : t("compare.waitForever");
  return { text, share };
}

export class WaitWatcher {
  /** @type {Wait | undefined} */
  #wait;
  /** Defined while the race is at top speed. @type {AbortController | undefined} */
  #run;

  /** Call it whenever the race is drawn. @param {Race} race */
  watch(race) {
    const isAtTopSpeed = race.isSeeking || (race.isBusy && race.speed >= TOP_SPEED);
    if (!isAtTopSpeed) this.stop();
    else if (!this.#run) {
      this.#run = new AbortController();
      this.#keepReading(race, this.#run.signal);
    }
    return this.#wait;
  }

  stop() {
    this.#run?.abort();
    this.#run = undefined;
    this.#wait = undefined;
  }

  /** @type {(race: Race, signal: AbortSignal) => Promise<void>} */
  async #keepReading(race, signal) {
    /** By lane. @type {Map<object, { gauge: Gauge, first?: Reading }>} */
    const gauges = new Map();

    /** Undefined until it has been read twice. @param {Race["lanes"][number]} lane */
    function read(lane) {
      const { setup, player } = lane;
      if (!setup || !player) return undefined;
      const untilSolution = race.settings.until === "solution";
      const entry = gauges.get(lane) ?? { gauge: openGauge(setup, untilSolution, signal) };
      gauges.set(lane, entry);
      const share = entry.gauge(player.source.frame().path);
      if (share === undefined) return undefined;
      const last = { time: performance.now(), share };
      entry.first ??= last;
      return share > entry.first.share ? { first: entry.first, last } : undefined;
    }

    for (;;) {
      const startStep = race.step;
      const startTime = performance.now();
      await new Promise((resolve) => setTimeout(resolve, READ_EVERY_MS));
      if (signal.aborted || race.isOver) return;
      const { results } = race;
      const readings = race.lanes.filter((_, at) => !results[at].isFinished).map(read);
      const known = readings.filter((reading) => reading !== undefined);
      const rate = Math.round((1000 * (race.step - startStep)) / (performance.now() - startTime));
      this.#wait =
        known.length === readings.length
          ? waitFor(known)
          : { text: t("compare.waitUnknown", { rate: t.compact(rate) }) };
    }
  }
}
