/** The algorithms, as JavaScript knows them. */

/**
 * @typedef {object} Traits
 * @property {string} [listing] The name of its programs in listings/.
 * @property {boolean} [rejects] Whether it takes a step for each attacked square that it tries.
 * @property {boolean} [usesMasks] Whether those programs hold a line's squares as bits.
 * @property {boolean} [looksAhead] Whether it keeps a domain for each open line.
 * @property {boolean} [isBaseline] Whether it places queens untested, and tests only a full board.
 * @property {boolean} [isLocal] Whether it is a local search, which never backtracks.
 */

/**
 * In the order of `Algorithm::ALL` in Rust, then the two of local search.
 * @satisfies {Record<string, Traits>}
 */
const TABLE = {
  backtracking: { listing: "backtracking", rejects: true },
  "branch-and-bound": { listing: "branch-and-bound", rejects: true },
  bitmask: { listing: "bitmask", usesMasks: true },
  "forward-checking": { listing: "lookahead", usesMasks: true, looksAhead: true },
  "fewest-options": { listing: "lookahead", usesMasks: true, looksAhead: true },
  "arc-consistency": { listing: "domains", usesMasks: true, looksAhead: true },
  "brute-force": { listing: "baseline", isBaseline: true },
  permutations: { listing: "baseline", isBaseline: true },
  "hill-climbing": { isLocal: true },
  "min-conflicts": { isLocal: true },
};

/** @typedef {keyof typeof TABLE} Algorithm */

/** @type {Record<Algorithm, Traits>} */
export const ALGORITHMS = TABLE;

export const ALGORITHM_NAMES = /** @type {Algorithm[]} */ (Object.keys(ALGORITHMS));

export const isLocal = (/** @type {Algorithm} */ name) => !!ALGORITHMS[name].isLocal;

export const LOCAL_ALGORITHMS = ALGORITHM_NAMES.filter(isLocal);
export const BACKTRACKING_ALGORITHMS = ALGORITHM_NAMES.filter((name) => !isLocal(name));

/**
 * What a search does, in an AI course's terms.
 * @typedef {object} Features
 * @property {boolean} rejects
 * @property {boolean} isBaseline
 * @property {boolean} permutes Whether it is the baseline that never uses a place twice.
 * @property {boolean} looksAhead
 * @property {boolean} ac Arc consistency.
 * @property {boolean} mrv Minimum remaining values: the line with the fewest options is next.
 * @property {boolean} lcv Least constraining value: the square that rules out fewest is first.
 */

/** @type {(options: { algorithm: Algorithm, lines: string, squares: string }) => Features} */
export const featuresOf = ({ algorithm, lines, squares }) => ({
  rejects: !!ALGORITHMS[algorithm].rejects,
  isBaseline: !!ALGORITHMS[algorithm].isBaseline,
  permutes: algorithm === "permutations",
  looksAhead: !!ALGORITHMS[algorithm].looksAhead,
  ac: algorithm === "arc-consistency",
  mrv: [algorithm, lines].includes("fewest-options"),
  lcv: squares === "least-constraining",
});
