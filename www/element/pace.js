/** Speed: the limits at which the drawing changes so that it never flashes, and the clock. */

/** A flash takes two steps, and WCAG 2.3.1 allows three a second. Above this, large marks are faint. */
export const CALM_SPEED = 6;

/** Above this, steps are blended into a long exposure. */
export const FOLLOWABLE_SPEED = 16;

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
    [this.#last, this.#owed] = [now, due % 1];
    return { elapsed, steps: Math.floor(due) };
  }
}
