/** Speed: the limits at which the drawing changes so that it never flashes, and the clock. */

/**
 * A flash takes two steps, and WCAG 2.3.1 allows three a second. At six steps, one late frame
 * would be enough to pass that.
 */
export const VIVID_SPEED = 5;
/** Motion puts off some changes, which crowds them against the next ones. */
export const CALM_SPEED = 4;
const FOLLOWABLE_SPEED = 16;

/**
 * Above the `calm` speed, nothing slides or fades. Above the `vivid` one, the lit squares and the
 * large marks are pale. Above the `followable` one, steps are blurred together.
 *
 * A search that rejects squares stays vivid for longer: it tries a whole line between placing a queen
 * and lifting her. A local search with large queens blurs sooner: a sliding queen is a whole flash in
 * one step, and the queens keep returning to the same few squares.
 * @param {import("../engine/sources/source.js").Frame} frame
 */
export function speedLimits({ kind, n, features, blocked }) {
  const isSmallLocal = kind === "local" && n < 8;
  const stepsInFlash = features?.rejects && blocked.length === 0 ? n + 2 : 2;
  return {
    calm: isSmallLocal ? 2 : CALM_SPEED,
    vivid: isSmallLocal ? 2 : (VIVID_SPEED * stepsInFlash) / 2,
    followable: kind === "local" && n < 12 ? VIVID_SPEED : FOLLOWABLE_SPEED,
  };
}

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** The slider's notches. They double while the eye can follow, and quadruple after that. */
export const SPEEDS = [
  0.5,
  1,
  2,
  4,
  8,
  16,
  32,
  64,
  250,
  1e3,
  4e3,
  16e3,
  64e3,
  25e4,
  1e6,
  4e6,
  Infinity,
];

export const speedNotch = (/** @type {number} */ speed) =>
  SPEEDS.findIndex((notch) => notch >= speed);

/** @type {(speed: number, notches: number) => number} */
export const nudgeSpeed = (speed, notches) => SPEEDS[speedNotch(speed) + notches] ?? speed;

/** A longer gap between frames was a hidden tab or a stall, and isn't caught up. */
const LONGEST_FRAME_MS = 100;

/** Turns the time between frames into whole steps. Steps that aren't taken aren't owed. */
export class StepClock {
  /** @type {number | undefined} */
  #last;
  #owed;

  /** @param {number} owed Steps that are due at once. */
  constructor(owed) {
    this.#owed = owed;
  }

  /**
   * @param {number} now
   * @param {number} speed
   */
  tick(now, speed) {
    const elapsed = Math.min(now - (this.#last ?? now), LONGEST_FRAME_MS);
    const due = this.#owed + (Math.min(speed, 1e12) * elapsed) / 1000;
    this.#last = now;
    this.#owed = due % 1;
    return { elapsed, steps: Math.floor(due) };
  }
}
