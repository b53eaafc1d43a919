/** Playback of one source: the clock, the range, and moves that may take a while. */
import { prefersCalm, StepClock, speedLimits } from "../ui/pace.js";
import { breathe, nextTask } from "../engine/slices.js";

/** @import { Goal } from "../engine/setup.js" */

/** @typedef {{ from?: number, to?: number, rest?: () => Promise<unknown>, arrival?: boolean }} Manner */

/** How long a loop rests on its last step. */
const LOOP_REST_MS = 1200;
/** A glide takes this long for each step, and at most this long in all. */
const [GLIDE_STEP_MS, GLIDE_MS] = [200, 950];

export class Player {
  playing = false;
  /** Whether a reader, rather than autoplay, set it going. */
  byHand = false;
  /** @type {import("../ui/view.js").Playback["trip"]} */
  trip = null;
  /**
   * A solution that was reached and not yet reported.
   * @type {import("../engine/sources/source.js").AnyState | null}
   */
  solution = null;
  found = 0;
  /** Steps a second, while a clock outside moves it. */
  driven = 0;
  /** A trip that finds this changed has been interrupted. */
  #moves = 0;
  #clock = new StepClock(0);
  #rested = 0;
  /** A glide, which lasts while its move is the latest. */
  #glide = { move: -1, pace: 0 };
  #settings;
  #changed;

  /**
   * @param {import("../engine/sources/source.js").Source} source
   * @param {import("./attributes.js").Settings} settings Read live.
   * @param {(failure?: unknown) => void} changed
   */
  constructor(source, settings, changed) {
    this.source = source;
    this.first = source.frame();
    this.#settings = settings;
    this.#changed = changed;
  }

  get atStart() {
    return this.source.step <= this.#settings.from;
  }

  get atEnd() {
    return this.source.done || this.source.step >= this.#settings.to;
  }

  /** @returns {import("../ui/view.js").Playback} */
  get playback() {
    const { playing, byHand, atStart, atEnd, trip } = this;
    const carried = this.#glide.move === this.#moves ? this.#glide.pace : this.driven;
    const pace = trip ? Infinity : playing && !atEnd ? this.#settings.speed : carried;
    const [busy, blurred] = [playing || !!trip, pace > speedLimits(this.first)[1]];
    return { playing, busy, byHand, atStart, atEnd, pace, blurred, trip };
  }

  /** Solutions once found stay found, wherever it goes. */
  countFound() {
    this.found = Math.max(this.found, this.source.stats().solutions);
    return this.found;
  }

  /** Where it is, or is meant to be once it has arrived. */
  get place() {
    return this.trip?.arrival ? Number(this.trip.goal) : this.source.step;
  }

  play(byHand = true) {
    this.byHand = byHand;
    if (this.playing || this.first.mode) return;
    this.#glide.move = -1;
    [this.playing, this.#clock, this.#rested] = [true, new StepClock(byHand ? 1 : 0), 0];
    const outside = this.atEnd || this.source.step < this.#settings.from;
    if (outside && !this.trip) this.jump(this.#settings.from);
    this.#changed();
  }

  /** As `halt`, but a board that was to play from its first step still goes there. */
  pause() {
    if (!this.playing || !this.trip?.arrival) return this.halt();
    this.playing = false;
    this.#changed();
  }

  /** Stops the clock, and any trip where it has got to. @param {unknown} [failure] */
  halt(failure) {
    [this.playing, this.trip] = [false, null];
    this.#moves++;
    this.#changed(failure);
  }

  toggle() {
    this.byHand = true;
    if (this.playing || this.trip) this.halt();
    else this.play();
  }

  /** One step within the range. @param {1 | -1} direction */
  step(direction) {
    this.go(this.source.step + ((direction < 0 ? this.atStart : this.atEnd) ? 0 : direction));
  }

  /** Pauses, and goes to `goal`. @type {(goal: Goal, manner?: Manner) => Promise<boolean>} */
  go(goal, manner) {
    this.halt();
    this.byHand = true;
    return this.jump(goal, manner);
  }

  /** As `go`, by way of the steps between. @param {number} step */
  async glide(step) {
    this.halt();
    this.byHand = true;
    const [start, began] = [this.source.step, performance.now()];
    const distance = Math.min(step, this.source.frame().total ?? step) - start;
    const steps = Math.abs(distance);
    // The first step comes at once.
    const millis =
      steps < Infinity && !prefersCalm() ? Math.min(GLIDE_MS, (steps - 1) * GLIDE_STEP_MS) : 0;
    const glide = { move: -1, pace: (1000 * (steps - 1)) / millis };
    for (let share = 0; millis > 0 && share < 1; share = (performance.now() - began) / millis) {
      const moving = this.jump(start + Math.sign(distance) * Math.floor(1 + share * (steps - 1)));
      this.#glide = Object.assign(glide, { move: this.#moves });
      await moving;
      // Unlike a frame, a timer comes in a hidden tab too.
      await new Promise((resolve) => setTimeout(resolve, 15));
      if (glide.move !== this.#moves) return;
    }
    await this.jump(step);
  }

  /** As `go`, for a reader's controls, which stay inside the author's range. @param {Goal} goal */
  goInRange(goal) {
    const { from, to } = this.#settings;
    if (typeof goal === "number") return this.go(Math.min(Math.max(goal, from), to));
    return this.go(goal, { from, to });
  }

  /**
   * Goes to `goal`, leaving the clock as it is. Tells whether it moved forward onto a solution.
   * @type {(goal: Goal, manner?: Manner) => Promise<boolean>}
   */
  async jump(goal, { from, to, rest = nextTask, arrival } = {}) {
    const [move, start, began] = [++this.#moves, this.source.step, performance.now()];
    try {
      for (const fraction of this.source.seek(goal, from, to)) {
        this.trip = { goal, fraction, arrival, millis: performance.now() - began };
        this.#changed();
        await rest();
        if (move !== this.#moves) return false;
      }
    } catch (failure) {
      this.halt(failure);
      return false;
    }
    this.trip = null;
    const solved = this.#noteSolution(start);
    await breathe(began);
    return solved;
  }

  /**
   * Takes the steps that are due, in `budget` milliseconds.
   * @type {(now: number, budget: number) => void}
   */
  tick(now, budget) {
    const { source } = this;
    const { speed, from, to, loop, stop } = this.#settings;
    const { elapsed, steps } = this.#clock.tick(now, speed);
    if (this.trip) return;
    if (this.atEnd && loop) {
      this.#rested += elapsed;
      if (this.#rested < Math.max(LOOP_REST_MS, 1000 / speed)) return;
      this.#rested = 0;
      this.jump(from);
      return;
    }
    const [start, deadline] = [source.step, performance.now() + budget];
    const last = Math.min(start + steps, to);
    try {
      if (last > start) source.play(last - start, budget, true);
      if (last > start && this.#noteSolution(start)) {
        if (stop === "solution" && !loop) return this.halt();
        source.play(last - source.step, deadline - performance.now(), false);
      }
      if (this.atEnd && !loop) this.halt();
    } catch (failure) {
      this.halt(failure);
    }
  }

  /** After a move from `start`. @param {number} start */
  #noteSolution(start) {
    const solved = this.source.step > start && this.source.onSolution;
    if (solved) this.solution = this.source.state();
    this.#changed();
    return solved;
  }
}
