/**
 * The algorithms, in the order of `Algorithm::ALL` in Rust, then the two of local search. One that
 * looks `ahead` keeps domains. `listing` names its programs in source/listings, which may use `masks`.
 * What only the page says of them is in page/algorithms.js.
 * @satisfies {Record<string, Traits>}
 */
const TABLE = {
  backtracking: { listing: "backtracking" },
  "branch-and-bound": { listing: "branch-and-bound" },
  bitmask: { listing: "bitmask", masks: true },
  "forward-checking": { listing: "lookahead", masks: true, ahead: true },
  "fewest-options": { listing: "lookahead", masks: true, ahead: true },
  "arc-consistency": { listing: "domains", masks: true, ahead: true },
  "hill-climbing": { local: true },
  "min-conflicts": { local: true },
};

/** @typedef {{ listing?: string, masks?: boolean, ahead?: boolean, local?: boolean }} Traits */
/** @typedef {keyof typeof TABLE} Algorithm */

/** @type {Record<Algorithm, Traits>} */
export const ALGORITHMS = TABLE;

export const ALGORITHM_NAMES = /** @type {Algorithm[]} */ (Object.keys(ALGORITHMS));

export const isLocal = (/** @type {Algorithm} */ name) => !!ALGORITHMS[name].local;

export const CLIMBERS = ALGORITHM_NAMES.filter(isLocal);
export const BACKTRACKERS = ALGORITHM_NAMES.filter((name) => !isLocal(name));

/** What a search does, in a course's terms. @param {{ algorithm: Algorithm, lines: string, squares: string }} tactics */
export const featuresOf = ({ algorithm, lines, squares }) => ({
  ahead: !!ALGORITHMS[algorithm].ahead,
  ac: algorithm === "arc-consistency",
  mrv: [algorithm, lines].includes("fewest-options"),
  lcv: squares === "least-constraining",
});
