/** The two public searches: their options, and their events. */
import { BACKTRACKERS, CLIMBERS } from "./algorithms.js";
import { say } from "../i18n/translator.js";
import * as check from "./validate.js";
import { refusal } from "./errors.js";
import { openSearch, puzzleOf } from "./setup.js";
import { Climber } from "./local.js";
import { Steps } from "./steps.js";
import { requireInit } from "./wasm.js";

/** @import * as Public from "../../types/index.js" */

/**
 * The inverse of `pack` in src/wasm/events.rs.
 * @type {(bits: number) => Public.SearchEvent | undefined}
 */
function unpack(bits) {
  const [kind, row, col] = [bits >> 24, (bits >> 18) & 63, (bits >> 12) & 63];
  if (kind === 2)
    return { type: "reject", row, col, by: { row: (bits >> 6) & 63, col: bits & 63 } };
  if (kind === 4) return { type: "solution" };
  return kind ? { type: kind === 1 ? "place" : "backtrack", row, col } : undefined;
}

/** What a class has no option for. @type {Omit<import("./setup.js").Tactics, "algorithm" | "order">} */
const USUAL = { lines: "in-order", squares: "in-order", seed: 1, sideways: 0, restarts: true };

/**
 * The options that both have. The first of the `algorithms` is the default.
 * @param {Public.SearchOptions | Public.LocalSearchOptions} options
 * @param {readonly import("./algorithms.js").Algorithm[]} algorithms
 */
function shared(options, algorithms) {
  requireInit();
  const {
    n = 8,
    algorithm = algorithms[0],
    order = "rows",
    pins,
    blocked,
  } = check.object("options", options);
  return {
    ...USUAL,
    n: check.size(n),
    algorithm: check.oneOf("algorithm", algorithm, algorithms),
    order: check.oneOf("order", order, check.ORDERS),
    pins,
    blocked,
  };
}

/** @extends {Steps<Public.SearchEvent>} @implements {Public.Search} */
export class Search extends Steps {
  /** @param {Public.SearchOptions} [options] */
  constructor(options = {}) {
    const common = shared(options, BACKTRACKERS);
    const { lines = USUAL.lines, squares = USUAL.squares } = options;
    check.oneOf("lines", lines, check.LINES);
    check.oneOf("squares", squares, check.SQUARES);
    const handle = openSearch(puzzleOf({ ...common, lines, squares }));
    super(handle, (forward) => unpack(forward ? handle.next() : handle.back()));
  }
}

/** @extends {Steps<Public.LocalEvent>} @implements {Public.LocalSearch} */
export class LocalSearch extends Steps {
  /** @param {Public.LocalSearchOptions} [options] */
  constructor(options = {}) {
    const common = shared(options, CLIMBERS);
    const { seed = USUAL.seed, sideways = USUAL.sideways, restarts = USUAL.restarts } = options;
    check.wholeNumber("seed", seed, 0);
    check.wholeNumber("sideways", sideways, 0);
    if (typeof restarts !== "boolean") throw refusal("restarts", say("aBoolean"), restarts);
    const start = check.places("start", options.start ?? [], common.n);
    const handle = new Climber(puzzleOf({ ...common, seed, start, sideways, restarts }));
    super(handle, (forward) => {
      const { step, done, event } = handle.state();
      if (forward ? done : !event) return undefined;
      handle.go(step + (forward ? 1 : -1));
      return (forward ? handle.state().event : event) ?? undefined;
    });
  }
}
