/** How much of a value the recorder gets. */

/**
 * Programs declare arrays far larger than they need, so it gets only the corner that a board could
 * use: this much of a list, and this many rows and columns of a table.
 */
export const MAX_LIST = 64;
export const MAX_SIDE = 18;
/** A value with more items than this in all is not followed. */
export const MAX_ITEMS = 450;
export const MAX_TEXT = 100;
/** Pointers and references may form a circle. */
export const MAX_DEPTH = 4;
