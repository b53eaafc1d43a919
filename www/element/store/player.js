/** Playback of one source: the clock, the range, and moves that may take a while. */
import { nextTask, yieldIfDue } from "../../engine/slices.js";
import { StepClock, speedLimits } from "../../ui/pace.js";

/** @import { Destination } from "../../engine/handles.js" */
/** @import { AnyState, Source } from "../../engine/sources/source.js" */
/** @import { PendingSeek, Playback } from "../../ui/view.js" */

/**
 * @typedef {object} JumpOptions
 * @property {number} [from] With `to`, the range of steps in which it must end.
 * @property {number} [to]
 * @property {() => Promise<unknown>} [betweenSlices] What a long seek waits for.
 * @property {boolean} [isNamedStep] Whether it goes to the step that the attributes name.
 */

/** How long a loop rests on its last step. */
const LOOP_REST_MS = 1200;
/** A glide takes this long for each step. */
const GLIDE_STEP_MS = 200;
const LONGEST_GLIDE_MS = 950;

export class Player {
  playing = false;
  /** Whether a reader, rather than autoplay, set it going. */
  byReader = false;
  /** @type {PendingSeek | null} */
  pendingSeek = null;
  /** How many solutions the gallery holds. */
  found = 0;

  /** A solution that was reached and not yet reported. @type {AnyState | null} */
  #solution = null;
  /** Steps a second, while a clock outside moves it. */
  #outsidePace = 0;
  /** A seek or a glide that finds this changed has been interrupted. */
  #moveCount = 0;
  /** A glide lasts while its move is the latest. */
  #glide = { move: -1, pace: 0 };
  #clock = new StepClock(0);
  #restedMs = 0;
  #settings;
  #listener;

  /**
   * @param {Source} source
   * @param {import("../attributes.js").Settings} settings Read live.
   * @param {{ onChange: () => void, onFailure: (error: unknown) => void }} listener
   */
  constructor(source, settings, listener) {
    this.source = source;
    this.firstFrame = source.frame();
    this.#settings = settings;
    this.#listener = listener;
  }

  /** A diagram and a puzzle have none. */
  get hasSteps() {
    return !["diagram", "puzzle"].includes(this.firstFrame.kind);
  }

  get atStart() {
    return this.source.step <= this.#settings.from;
  }

  get atEnd() {
    return this.source.done || this.source.step >= this.#settings.to;
  }

  /** Where it is, or the step that the attributes name while it is on its way there. */
  get targetStep() {
    const seek = this.pendingSeek;
    return seek?.isNamedStep ? Number(seek.destination) : this.source.step;
  }

  /** The steps that are passing each second. */
  get #pace() {
    if (this.pendingSeek) return Infinity;
    if (this.playing && !this.atEnd) return this.#settings.speed;
    return this.#glide.move === this.#moveCount ? this.#glide.pace : this.#outsidePace;
  }

  /** @returns {Playback} */
  get playback() {
    const { playing, byReader, atStart, atEnd, pendingSeek } = this;
    const pace = this.#pace;
    const busy = playing || !!pendingSeek;
    const blurred = pace > speedLimits(this.firstFrame).followable;
    return { playing, busy, byReader, atStart, atEnd, pace, blurred, pendingSeek };
  }

  /** Solutions once found stay found, wherever it goes. */
  countFound() {
    this.found = Math.max(this.found, this.source.stats().solutions);
    return this.found;
  }

  /** Takes up to `count` solutions as found, of those that are known. @param {number} count */
  assumeFound(count) {
    this.found = Math.min(count, this.source.frame().solutionSteps.length);
  }

  /** Keeps the present board as a solution to report. */
  noteSolution() {
    this.#solution = this.source.state();
  }

  takeSolution() {
    const solution = this.#solution;
    this.#solution = null;
    return solution;
  }

  play({ byReader = true } = {}) {
    this.byReader = byReader;
    if (this.playing || !this.hasSteps) return;
    this.playing = true;
    this.#glide.move = -1;
    // A reader who presses Play sees the first step at once.
    this.#clock = new StepClock(byReader ? 1 : 0);
    this.#restedMs = 0;
    const isOutOfRange = this.atEnd || this.source.step < this.#settings.from;
    if (isOutOfRange && !this.pendingSeek) this.jump(this.#settings.from);
    this.#listener.onChange();
  }

  /** As `halt`, but a board that was to play from its first step still goes there. */
  pause() {
    if (!this.playing || !this.pendingSeek?.isNamedStep) return this.halt();
    this.playing = false;
    this.#listener.onChange();
  }

  /** For a board that is put out of sight. It still goes to the step that the attributes name. */
  pauseOutOfSight() {
    const isSeeking = this.pendingSeek && !this.pendingSeek.isNamedStep;
    if (this.playing || isSeeking) this.pause();
  }

  /** Stops the clock, and any seek where it has got to. */
  halt() {
    this.playing = false;
    this.pendingSeek = null;
    this.#moveCount++;
    this.#listener.onChange();
  }

  toggle() {
    this.byReader = true;
    if (this.playing || this.pendingSeek) this.halt();
    else this.play();
  }

  /** One step within the range. @param {1 | -1} direction */
  step(direction) {
    const isAtLimit = direction < 0 ? this.atStart : this.atEnd;
    this.go(this.source.step + (isAtLimit ? 0 : direction));
  }

  /** Pauses, and jumps. @type {(destination: Destination, options?: JumpOptions) => Promise<boolean>} */
  go(destination, options) {
    this.halt();
    this.byReader = true;
    return this.jump(destination, options);
  }

  /** As `go`, for a reader's controls, which stay inside the author's range. @param {Destination} destination */
  goInRange(destination) {
    const { from, to } = this.#settings;
    if (typeof destination === "number") return this.go(Math.min(Math.max(destination, from), to));
    return this.go(destination, { from, to });
  }

  /** As `go`, by way of the steps between. @param {number} step */
  async glide(step) {
    this.halt();
    this.byReader = true;
    const startStep = this.source.step;
    const startTime = performance.now();
    const distance = Math.min(step, this.source.frame().total ?? step) - startStep;
    // The first step comes at once, and the others are spread over the time.
    const laterSteps = Math.abs(distance) - 1;
    const millis = Math.min(LONGEST_GLIDE_MS, laterSteps * GLIDE_STEP_MS);
    let share = millis > 0 && laterSteps < Infinity ? 0 : 1;
    while (share < 1) {
      const jump = this.jump(startStep + Math.sign(distance) * Math.floor(1 + share * laterSteps));
      const move = this.#moveCount;
      this.#glide = { move, pace: (1000 * laterSteps) / millis };
      await jump;
      // Unlike an animation frame, a timer comes in a hidden tab too.
      await new Promise((resolve) => setTimeout(resolve, 15));
      if (this.#glide.move !== move || move !== this.#moveCount) return;
      share = (performance.now() - startTime) / millis;
    }
    await this.jump(step);
  }

  /**
   * Keeps up with a clock outside, as in a race. It goes at once, so the step must be near, or behind.
   * @type {(step: number, untilSolution: boolean) => void}
   */
  follow(step, untilSolution) {
    const startStep = this.source.step;
    try {
      if (step < startStep) Array.from(this.source.seek(step));
      else this.source.play(step - startStep, Infinity, untilSolution);
      this.#finishMove(startStep);
    } catch (error) {
      this.#fail(error);
    }
  }

  /** @param {number} pace The steps that the clock outside takes each second. */
  setOutsidePace(pace) {
    if (pace === this.#outsidePace) return;
    this.#outsidePace = pace;
    this.#listener.onChange();
  }

  /**
   * Seeks, leaving the clock as it is. Tells whether it moved forward onto a solution.
   * @type {(destination: Destination, options?: JumpOptions) => Promise<boolean>}
   */
  async jump(destination, { from, to, betweenSlices = nextTask, isNamedStep } = {}) {
    const move = ++this.#moveCount;
    const startStep = this.source.step;
    const startTime = performance.now();
    try {
      for (const fraction of this.source.seek(destination, from, to)) {
        const millis = performance.now() - startTime;
        this.pendingSeek = { destination, fraction, isNamedStep, millis };
        this.#listener.onChange();
        await betweenSlices();
        if (move !== this.#moveCount) return false;
      }
    } catch (error) {
      this.#fail(error);
      return false;
    }
    this.pendingSeek = null;
    const isSolved = this.#finishMove(startStep);
    await yieldIfDue(startTime);
    return isSolved;
  }

  /**
   * Takes the steps that are due, in `budget` milliseconds.
   * @type {(now: number, budget: number) => void}
   */
  tick(now, budget) {
    const { speed, from, loop } = this.#settings;
    const { elapsed, steps } = this.#clock.tick(now, speed);
    if (this.pendingSeek) return;
    if (this.atEnd && loop) {
      this.#restedMs += elapsed;
      if (this.#restedMs < Math.max(LOOP_REST_MS, 1000 / speed)) return;
      this.#restedMs = 0;
      this.jump(from);
      return;
    }
    try {
      this.#advance(steps, budget);
      if (this.atEnd && !loop) this.halt();
    } catch (error) {
      this.#fail(error);
    }
  }

  /** @type {(steps: number, budget: number) => void} */
  #advance(steps, budget) {
    const { source } = this;
    const { to, loop, stop } = this.#settings;
    const startStep = source.step;
    const lastStep = Math.min(startStep + steps, to);
    if (lastStep <= startStep) return;
    const deadline = performance.now() + budget;
    // It stops at the frame's first solution, to report it, even if it then goes on.
    source.play(lastStep - startStep, budget, true);
    if (!this.#finishMove(startStep)) return;
    if (stop === "solution" && !loop) this.halt();
    else source.play(lastStep - source.step, deadline - performance.now(), false);
  }

  /** Tells whether the move went forward onto a solution. @param {number} startStep */
  #finishMove(startStep) {
    const isSolved = this.source.step > startStep && this.source.onSolution;
    if (isSolved) this.noteSolution();
    this.#listener.onChange();
    return isSolved;
  }

  /** @param {unknown} error */
  #fail(error) {
    this.halt();
    this.#listener.onFailure(error);
  }
}
