/** The two public searches: their options, and their events. */
import { phrase } from "../i18n/translator.js";
import { BACKTRACKING_ALGORITHMS, LOCAL_ALGORITHMS } from "./algorithms.js";
import { readSquares } from "./board.js";
import { invalidValue } from "./errors.js";
import { readSetup } from "./setup.js";
import { requireSolver } from "./solver.js";
import { Steps } from "./steps.js";
import * as validate from "./validate.js";

/** @import * as Public from "../../types/index.js" */

const DEFAULTS = /** @type {const} */ ({
  mode: "search",
  lines: "in-order",
  squares: "in-order",
  seed: 1,
  sideways: 0,
  restarts: true,
});

/**
 * The inverse of `pack` in wasm/solver/src/events.rs.
 * @type {(bits: number) => Public.SearchEvent | undefined}
 */
function unpackEvent(bits) {
  const row = (bits >> 18) & 63;
  const col = (bits >> 12) & 63;
  switch (bits >> 24) {
    case 1:
      return { type: "place", row, col };
    case 2:
      return { type: "reject", row, col, by: { row: (bits >> 6) & 63, col: bits & 63 } };
    case 3:
      return { type: "backtrack", row, col };
    case 4:
      return { type: "solution" };
  }
}

/**
 * The options that both have. The first of the `algorithms` is the default.
 * @param {Public.SearchOptions | Public.LocalSearchOptions} options
 * @param {readonly import("./algorithms.js").Algorithm[]} algorithms
 */
function commonOptions(options, algorithms) {
  requireSolver();
  validate.object("options", options);
  const { n = 8, algorithm = algorithms[0], order = "rows", pins, blocked } = options;
  return {
    ...DEFAULTS,
    n: validate.size(n),
    algorithm: validate.oneOf("algorithm", algorithm, algorithms),
    order: validate.oneOf("order", order, validate.ORDERS),
    pins,
    blocked,
  };
}

/** @extends {Steps<Public.SearchEvent, Public.State>} @implements {Public.Search} */
export class Search extends Steps {
  /** @param {Public.SearchOptions} [options] */
  constructor(options = {}) {
    const common = commonOptions(options, BACKTRACKING_ALGORITHMS);
    const { lines = DEFAULTS.lines, squares = DEFAULTS.squares } = options;
    validate.oneOf("lines", lines, validate.LINE_ORDERS);
    validate.oneOf("squares", squares, validate.SQUARE_ORDERS);
    super(readSetup({ ...common, lines, squares }), unpackEvent);
  }
}

/** @extends {Steps<Public.LocalEvent, Public.LocalState>} @implements {Public.LocalSearch} */
export class LocalSearch extends Steps {
  /** @param {Public.LocalSearchOptions} [options] */
  constructor(options = {}) {
    const common = commonOptions(options, LOCAL_ALGORITHMS);
    const { seed = DEFAULTS.seed, sideways = DEFAULTS.sideways } = options;
    const { restarts = DEFAULTS.restarts } = options;
    validate.wholeNumber("seed", seed, 0);
    validate.wholeNumber("sideways", sideways, 0);
    if (typeof restarts !== "boolean") throw invalidValue("restarts", phrase("aBoolean"), restarts);
    const start = readSquares("start", options.start ?? [], common.n);
    super(readSetup({ ...common, seed, start, sideways, restarts }), (event) => event);
  }
}
