/** Speeds, in steps a second, at which the drawing changes so that it never flashes. */

/** A flash takes two steps, and WCAG 2.3.1 allows three a second. Above this, large marks are faint. */
export const CALM_SPEED = 6;

/** Above this, steps are blended into a long exposure. */
export const FOLLOWABLE_SPEED = 16;
