/** Several boards on one clock: at each step of the race, each that hasn't finished takes one step. */
import { dequal } from "dequal/lite";
import { featuresOf, isLocal } from "../../engine/algorithms.js";
import { nextTask, SLICE_MS } from "../../engine/slices.js";
import { CALM_SPEED, StepClock } from "../../ui/pace.js";

/** @import { LaneResult } from "../../i18n/race.js" */
/** @import { Player } from "../store/player.js" */
/** @import { BoardStore } from "../store/store.js" */

/** The searches' time in each animation frame. Only a blur needs it all, and a blur needs few frames. */
const FRAME_BUDGET_MS = 20;
/** The fewest steps between two readings of the time. */
const SHORTEST_STRIDE = 64;
/** Ends a slice even if the page has frozen the clock, as test tools do. */
const MOST_STEPS_IN_A_SLICE = 4e6;

/** A race that paces itself goes from this speed straight to the top one. */
const TOP_NAMED_SPEED = 4e6;

/**
 * The speed of a race that paces itself. Its first 40 steps can be followed, its first 150 take
 * 9 seconds, and after 15 seconds it goes as fast as the machine can.
 * @param {number} step
 */
function naturalSpeed(step) {
  const speed = Math.max(CALM_SPEED, Math.round((step / 5) ** 1.3));
  return speed > TOP_NAMED_SPEED ? Infinity : speed;
}

export class Race {
  playing = false;
  /** @type {BoardStore[]} */
  lanes = [];

  /** The step that the lanes are at, or on their way to. */
  #goal = 0;
  /** The lanes' players. It is empty until all can run. @type {Player[]} */
  #players = [];
  /** What was raced when the lanes were last looked at. @type {unknown} */
  #course;
  /** @type {Promise<void> | undefined} */
  #pursuit;
  #clock = new StepClock(0);
  #host;

  /**
   * @param {import("./attributes.js").RaceSettings} settings Read live.
   * @param {{ onChange: () => void, prefersReducedMotion: () => boolean }} host
   */
  constructor(settings, host) {
    this.settings = settings;
    this.#host = host;
  }

  /** On the way to a far step, the race is where its slowest lane is. */
  get step() {
    const running = this.#running();
    if (running.length > 0) return Math.min(...running.map(({ source }) => source.step));
    return Math.max(0, ...this.#players.map(({ source }) => source.step));
  }

  /** Where it is, or the step that it was sent to while it is on its way there. */
  get targetStep() {
    return this.#goal < Infinity ? this.#goal : this.step;
  }

  get isOver() {
    return this.#players.length > 0 && this.#running().length === 0;
  }

  /** Whether it is on its way to a far step, or to the finish. */
  get isSeeking() {
    return this.#running().some(({ source }) => source.step < this.#goal);
  }

  get isBusy() {
    return (this.playing && this.#players.length > 0) || this.isSeeking;
  }

  /** In steps a second. At the finish it is that of the next run's start. */
  get speed() {
    const { speed } = this.settings;
    return speed === "auto" ? naturalSpeed(this.isOver ? 0 : this.step) : speed;
  }

  /** Lanes that share a board share its errors too, so each message is given once. */
  get errors() {
    const errorsOf = (/** @type {BoardStore} */ { errors, settings, t }) =>
      settings.mode === "search" ? errors : [...errors, t("laneWithoutSearch")];
    return [...new Set(this.lanes.flatMap(errorsOf))];
  }

  /** @returns {LaneResult[]} */
  get results() {
    return this.lanes.map(({ settings }, index) => {
      const player = this.#players.at(index);
      return {
        algorithm: settings.algorithm,
        features: featuresOf(settings),
        isLocal: isLocal(settings.algorithm),
        step: player?.source.step ?? 0,
        stats: player?.source.stats() ?? { tries: 0, checks: 0, placements: 0, solutions: 0 },
        isFinished: !!player && this.#isFinished(player),
      };
    });
  }

  /** @param {BoardStore[]} lanes */
  setLanes(lanes) {
    // A board that leaves the race is no longer drawn as a blur.
    for (const { player } of this.lanes) player?.setOutsidePace(0);
    this.lanes = lanes;
    this.refresh();
  }

  /** Takes in any change to the lanes or the settings. With another course, it starts again. */
  refresh() {
    const players = this.lanes.flatMap((lane) => lane.flush() ?? []);
    const canRun = players.length === this.lanes.length && this.errors.length === 0;
    this.#players = canRun ? players : [];
    if (this.#players.length === 0) return;

    const course = [this.settings.until, ...this.lanes.map(({ setup }) => setup)];
    const isNewCourse = this.#course !== undefined && !dequal(course, this.#course);
    this.#course = course;
    if (isNewCourse) {
      this.#goal = 0;
      this.followAutoplay();
    }
    for (const player of players) {
      if (player.playing || player.pendingSeek) player.halt();
      if (player.source.step > this.#goal) player.follow(this.#goal, false);
    }
    if (this.isSeeking) this.#pursuit ??= this.#pursue();
    this.#settle();
  }

  /** Plays or pauses, as the attribute says. */
  followAutoplay() {
    this.playing = this.settings.autoplay && !this.#host.prefersReducedMotion();
    this.#clock = new StepClock(0);
    this.#host.onChange();
  }

  play() {
    this.refresh();
    if (this.isOver) this.seek(0);
    // A reader who presses Play sees the first step at once.
    if (!this.playing) this.#clock = new StepClock(1);
    this.playing = true;
    this.#host.onChange();
  }

  /** Stops the clock, and any seek where it has got to. */
  pause() {
    this.refresh();
    if (this.isSeeking) this.#goal = this.step;
    this.playing = false;
    this.#settle();
    this.#host.onChange();
  }

  toggle() {
    if (this.isBusy) this.pause();
    else this.play();
  }

  /** Pauses, and goes to a step. Resolves once the race rests. @param {number} step */
  async seek(step) {
    this.refresh();
    this.playing = false;
    this.#goal = Math.max(0, step);
    // A near step is reached before this returns.
    this.#catchUp(SLICE_MS);
    this.refresh();
    this.#host.onChange();
    await this.#pursuit;
  }

  /** Takes the steps that are due. Those that don't fit in the frame aren't owed. @param {number} now */
  tick(now) {
    const { steps } = this.#clock.tick(now, this.speed);
    if (!this.playing || !this.isBusy || this.isSeeking) return;
    this.#goal = this.step + steps;
    this.#catchUp(FRAME_BUDGET_MS);
    this.#goal = this.step;
    this.#settle();
  }

  /** @param {Player} player */
  #isFinished({ source }) {
    return source.done || (this.settings.until === "solution" && source.onSolution);
  }

  #running() {
    return this.#players.filter((player) => !this.#isFinished(player));
  }

  /** Goes on to the goal in slices. */
  async #pursue() {
    do {
      await nextTask();
      this.refresh();
      this.#catchUp(SLICE_MS);
      this.#settle();
      this.#host.onChange();
    } while (this.isSeeking);
    this.#pursuit = undefined;
  }

  /** Moves the lanes forward together, so that they are level when the time is up. @param {number} millis */
  #catchUp(millis) {
    const deadline = performance.now() + millis;
    const untilSolution = this.settings.until === "solution";
    let taken = 0;
    while (this.isSeeking && taken < MOST_STEPS_IN_A_SLICE) {
      // Strides grow with the work done, so that neither quick steps nor slow ones overrun by much.
      const stride = SHORTEST_STRIDE + Math.floor(taken / 4);
      const next = Math.min(this.#goal, this.step + stride);
      for (const player of this.#running()) {
        if (player.source.step < next) player.follow(next, untilSolution);
      }
      taken += stride;
      if (performance.now() >= deadline) return;
    }
  }

  /** Stops at the finish, and tells each lane how fast it goes, for it to be drawn without flashes. */
  #settle() {
    if (this.isOver) {
      this.playing = false;
      this.#goal = this.step;
    }
    const playingPace = this.playing ? this.speed : 0;
    const pace = this.isSeeking ? Infinity : playingPace;
    for (const player of this.#players) player.setOutsidePace(this.#isFinished(player) ? 0 : pace);
  }
}
