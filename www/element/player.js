/** Playback of one search: the clock, the range, and moves that may take a while. */

import { StepClock } from "./pace.js";
import { isAbort, Run } from "./run.js";

/** @import { State } from "../../types/index.js" */
/** @import { Goal } from "../engine/handle.js" */
/** @import { Manner } from "./run.js" */
/** @import { Puzzle } from "../engine/handle.js" */
/** @import { Settings } from "./settings.js" */

/** How long a loop rests on its last step. */
const LOOP_REST_MS = 1200;

export class Player {
  playing = false;
  /** Whether a screen reader should hear of this playback. Autoplay keeps quiet. */
  narrated = false;
  /**
   * A move that is taking a while. An arrival is the way to the step that attributes name.
   * @type {{ goal: Goal, fraction: number | null, arrival: boolean } | null}
   */
  trip = null;
  /** A solution that was reached and not yet reported. @type {State | null} */
  solution = null;
  #clock = new StepClock(0);
  #rested = 0;
  #settings;
  #changed;

  /**
   * @param {Puzzle} puzzle
   * @param {Settings} settings Read live.
   * @param {() => void} changed
   */
  constructor(puzzle, settings, changed) {
    this.run = new Run(puzzle);
    this.walker = this.run.walker;
    this.#settings = settings;
    this.#changed = changed;
  }

  get atStart() {
    return this.walker.step <= this.#settings.from;
  }

  get atEnd() {
    return this.walker.done || this.walker.step >= this.#settings.to;
  }

  /** The steps that are passing each second. */
  get pace() {
    if (this.trip) return Infinity;
    return this.playing && !this.atEnd ? this.#settings.speed : 0;
  }

  play(narrated = true) {
    this.narrated = narrated;
    if (this.playing) return;
    this.playing = true;
    this.#clock = new StepClock(narrated ? 1 : 0);
    this.#rested = 0;
    const outside = this.atEnd || this.walker.step < this.#settings.from;
    if (outside && !this.trip) this.jump(this.#settings.from);
    this.#changed();
  }

  /** As `halt`, but a board that was to play from its first step still goes there. */
  pause() {
    if (!this.playing || !this.trip?.arrival) return this.halt();
    this.playing = false;
    this.#changed();
  }

  /** Stops the clock, and any trip where it has got to. */
  halt() {
    this.playing = false;
    this.trip = null;
    this.run.interrupt();
    this.#changed();
  }

  toggle() {
    this.narrated = true;
    if (this.playing || this.trip) this.halt();
    else this.play();
  }

  /**
   * One step within the range.
   * @param {1 | -1} direction
   */
  step(direction) {
    this.halt();
    this.narrated = true;
    if (direction < 0 ? this.atStart : this.atEnd) return;
    if (direction < 0) this.walker.back();
    else if (this.walker.next() && this.walker.onSolution) this.solution = this.run.state;
  }

  /**
   * Pauses, and goes to `goal`.
   * @param {Goal} goal
   * @param {Manner} [manner]
   */
  go(goal, manner) {
    this.halt();
    this.narrated = true;
    return this.jump(goal, manner);
  }

  /**
   * As `go`, for a reader's controls, which stay inside the author's range.
   * @param {Goal} goal
   */
  goInRange(goal) {
    const { from, to } = this.#settings;
    if (typeof goal === "number") return this.go(Math.min(Math.max(goal, from), to));
    return this.go(goal, { from, to });
  }

  /**
   * Goes to `goal`, leaving the clock as it is.
   * @param {Goal} goal
   * @param {Manner & { arrival?: boolean }} [manner]
   * @returns {Promise<boolean>} Whether it moved forward onto a solution.
   */
  async jump(goal, manner = {}) {
    /** @type {NonNullable<Player["trip"]>} */
    const trip = { goal, fraction: null, arrival: !!manner.arrival };
    this.trip = null;
    try {
      const onProgress = (/** @type {{ fraction: number | null }} */ { fraction }) => {
        this.trip = Object.assign(trip, { fraction });
        this.#changed();
      };
      const solution = await this.run.travel(goal, { onProgress }, manner);
      this.solution = solution ?? this.solution;
      return solution !== null;
    } catch (error) {
      if (isAbort(error)) return false;
      throw error;
    } finally {
      if (this.trip === trip) this.trip = null;
      this.#changed();
    }
  }

  /**
   * Takes the steps that are due.
   * @param {number} now
   * @param {number} budget Milliseconds that it may use.
   */
  tick(now, budget) {
    const { speed, from, to, loop, stop } = this.#settings;
    const { elapsed, steps: due } = this.#clock.tick(now, speed);
    if (this.trip) return;
    if (this.atEnd && loop) {
      this.#rested += elapsed;
      if (this.#rested < Math.max(LOOP_REST_MS, 1000 / speed)) return;
      this.#rested = 0;
      this.jump(from);
      return;
    }
    const steps = Math.min(due, to - this.walker.step);
    const pauses = stop === "solution" && !loop;
    const solved = steps > 0 && this.advance(steps, budget, pauses);
    if ((solved && pauses) || (this.atEnd && !loop)) this.halt();
  }

  /**
   * Walks on, step by step. Returns whether it met a solution.
   * @param {number} steps
   * @param {number} budget
   * @param {boolean} untilSolution
   */
  advance(steps, budget, untilSolution) {
    const { walker } = this;
    const start = walker.step;
    const deadline = performance.now() + budget;
    walker.play(steps, budget, true);
    const solved = walker.step > start && walker.onSolution;
    if (solved) this.solution = this.run.state;
    if (solved && !untilSolution) {
      walker.play(start + steps - walker.step, deadline - performance.now(), false);
    }
    this.#changed();
    return solved;
  }
}
