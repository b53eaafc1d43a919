/** A search in the wasm. The public classes and the element's sources are all built on it. */
import { SearchHandle } from "built:bindings";
import { isLocal } from "./algorithms.js";
import { board, places, toBytes } from "./validate.js";
import { inWasm } from "./errors.js";
import { Climber } from "./local.js";
import { SLICE_MS } from "./slices.js";

/** @import { Lines, Order, Square, Squares } from "../../types/index.js" */
/** @import { Algorithm } from "./algorithms.js" */

/** @typedef {{ n: number, pins: Square[], blocked: Square[] }} Board */
/** @typedef {{ algorithm: Algorithm, order: Order, lines: Lines, squares: Squares, seed: number, sideways: number, restarts: boolean, mode?: "search" | "diagram" | "puzzle" }} Tactics */
/** @typedef {Board & Tactics & { start: Square[] }} Puzzle All that decides a search's steps. */

/**
 * A step, the node at the end of a path, or a place with a meaning.
 * @typedef {number | Square[] | "solution" | "first-solution" | "dead-end" | "past-subtree"} Goal
 */

/** Whether it shows one position, rather than a search. @param {Pick<Tactics, "mode">} options */
export const isStill = ({ mode = "search" }) => mode !== "search";

/**
 * Reads the lists of squares in some options, whose other values have been checked.
 * @type {(options: Tactics & { n: number, pins?: unknown, blocked?: unknown, start?: unknown }) => Puzzle}
 */
export function puzzleOf(options) {
  const { n, algorithm, order, lines, squares, seed, sideways, restarts, mode } = options;
  const given = board(n, options);
  const starts = isStill(options) ? mode === "puzzle" : isLocal(algorithm);
  const start = places("start", (starts && options.start) || [], n).filter(
    ({ row, col }) =>
      mode !== "puzzle" || !given.pins.some((pin) => pin.row === row && pin.col === col),
  );
  return {
    ...given,
    mode,
    algorithm,
    order,
    lines,
    squares,
    seed,
    start,
    sideways,
    restarts,
  };
}

/** @param {Puzzle} puzzle */
export function openSearch({ n, algorithm, order, pins, blocked, lines, squares }) {
  const [mrv, lcv] = [lines === "fewest-options", squares === "least-constraining"];
  return inWasm(
    () =>
      new SearchHandle(
        n,
        algorithm,
        order === "columns",
        toBytes(pins),
        toBytes(blocked),
        mrv,
        lcv,
      ),
  );
}

/**
 * The quickest search that goes on from the pins and some more queens.
 * @type {(puzzle: Puzzle, queens: Square[]) => SearchHandle}
 */
export const openPosition = (puzzle, queens) =>
  openSearch({
    ...puzzle,
    algorithm: "fewest-options",
    squares: "in-order",
    pins: [...puzzle.pins, ...queens],
  });

/** Any kind of search. @param {Puzzle} puzzle */
export function openAny(puzzle) {
  if (isStill(puzzle)) return openPosition(puzzle, puzzle.start);
  if (!isLocal(puzzle.algorithm)) return openSearch(puzzle);
  // It refuses the orderings as any other algorithm that doesn't look ahead does.
  openSearch({ ...puzzle, algorithm: "bitmask" }).free();
  return new Climber(puzzle);
}

/**
 * Moves toward `goal`, to end on a step from `from` to `to`. Between slices it yields the
 * fraction done, or null where the distance isn't known.
 * @param {SearchHandle | Climber} handle
 * @param {Goal} goal
 */
export function* seeking(handle, goal, from = 0, to = Infinity) {
  const [step, path] = [typeof goal === "number" ? goal : Infinity, Array.isArray(goal) && goal];
  handle.aim(path ? "node" : `${goal}`, step, toBytes(path || []));
  while (!inWasm(() => handle.travel(SLICE_MS, from, to))) {
    yield step < Infinity ? Math.min(handle.step / step, step / handle.step) : null;
  }
}
