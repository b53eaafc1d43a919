/** The algorithms, in the order of `Algorithm::ALL` in Rust. */

const PLAIN = "Fill the {line}s in order, {first}. {place} If none is left";
const AHEAD = "{place} If none is left, or any empty {line} has no safe square";

/**
 * `listing` names its programs in source/listings, which may use `masks`. For the page, `note` says what a race shows
 * of it, and `rule` tells a worksheet's reader where to put a queen and when to lift one.
 */
export const ALGORITHMS = {
  backtracking: {
    label: "Backtracking",
    listing: "backtracking",
    masks: false,
    prunes: false,
    rule: PLAIN,
    note: "",
  },
  "branch-and-bound": {
    label: "Branch and bound (flag arrays)",
    listing: "branch-and-bound",
    masks: false,
    prunes: false,
    rule: PLAIN,
    note: "Branch and bound walks the same tree as backtracking, with the same tries and placements. What it saves is checks: one for each square, not one for each queen.",
  },
  bitmask: {
    label: "Bitmask",
    listing: "bitmask",
    masks: true,
    prunes: false,
    rule: PLAIN,
    note: "Bitmask walks the same tree as backtracking, but one check finds a whole line's safe squares.",
  },
  "forward-checking": {
    label: "Forward checking",
    listing: "lookahead",
    masks: true,
    prunes: true,
    rule: `Fill the {line}s in order, {first}. ${AHEAD}`,
    note: "Forward checking really prunes: fewer placements, paid for with a check of every open line.",
  },
  "fewest-options": {
    label: "Fewest options",
    listing: "lookahead",
    masks: true,
    prunes: true,
    rule: `Fill next the {line} with the fewest safe squares (the first, on a tie). ${AHEAD}`,
    note: "Fewest options really prunes, by looking ahead and filling the tightest line first.",
  },
};

/** @typedef {keyof typeof ALGORITHMS} Algorithm */

export const ALGORITHM_NAMES = /** @type {Algorithm[]} */ (Object.keys(ALGORITHMS));
