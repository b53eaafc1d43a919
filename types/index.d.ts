import type { Algorithm, LocalAlgorithm } from "./attributes.js";

/** A square, counted from 0 at the top left. */
export interface Square {
  row: number;
  col: number;
}

export type { Algorithm, LocalAlgorithm };

/** Which line to fill next. `fewest-options` is MRV. */
export type Lines = "in-order" | "fewest-options";

/** Which of its squares to try first. `least-constraining` is LCV. */
export type Squares = "in-order" | "least-constraining";

export type Order = "rows" | "columns";

/** Squares, or chess squares separated by spaces or commas, such as `"b4 d5"`. */
export type Pins = string | readonly Square[];

/** `brute-force` and `permutations` also place queens on attacked squares, and never reject one. */
export type SearchEvent =
  | { type: "place"; row: number; col: number }
  | { type: "reject"; row: number; col: number; by: Square }
  | { type: "solution" }
  | { type: "backtrack"; row: number; col: number };

export interface Stats {
  /** Placements and rejections. */
  tries: number;
  placements: number;
  backtracks: number;
  solutions: number;
  /** Tests of a line and two diagonals. */
  checks: number;
}

/** A plain snapshot. Later moves don't change it. */
export interface State {
  n: number;
  /** The number of events so far. */
  step: number;
  /** Whether no event is left. */
  done: boolean;
  /** The last event; null at step 0. */
  event: SearchEvent | null;
  pins: Square[];
  /** The placed queens, oldest first. */
  path: Square[];
  /** Pinned and placed queens, in row order. */
  queens: Square[];
  stats: Stats;
}

export interface SearchOptions {
  /** 1 to 32; 8 by default. */
  n?: number;
  algorithm?: Algorithm;
  order?: Order;
  pins?: Pins;
  /** Squares on which no queen may stand. Attacks pass through them. */
  blocked?: Pins;
  /** These two are for the algorithms that look ahead. */
  lines?: Lines;
  squares?: Squares;
}

export interface LocalSearchOptions extends Omit<SearchOptions, "algorithm" | "lines" | "squares"> {
  algorithm?: LocalAlgorithm;
  /** A whole number; 1 by default. It gives the same run on every platform and in every release. */
  seed?: number;
  /** The first board, with a queen in each line. Otherwise the seed gives one. */
  start?: Pins;
  /** The most level moves that hill climbing makes in a row; 0 by default. */
  sideways?: number;
  /** Whether a search that is stuck starts again from a random board; true by default. */
  restarts?: boolean;
}

export type LocalEvent =
  { type: "move"; from: Square; to: Square } | { type: "restart" } | { type: "solution" };

export interface LocalState {
  n: number;
  step: number;
  done: boolean;
  event: LocalEvent | null;
  /** In row order, with the pins. */
  queens: Square[];
  /** The pairs of queens that share a line, whether or not others stand between them. */
  conflicts: number;
  stats: { moves: number; restarts: number };
}

export interface SeekOptions {
  signal?: AbortSignal;
  /** `fraction` is null when the number of steps to go isn't known. */
  onProgress?: (progress: { step: number; fraction: number | null }) => void;
}

export interface CountOptions {
  pins?: Pins;
  blocked?: Pins;
  method?: "fast" | "plain";
  /** All cores by default; 0 counts on this thread, in slices. */
  workers?: number;
  signal?: AbortSignal;
  onProgress?: (progress: { fraction: number; found: number }) => void;
}

export interface Count {
  total: number;
  /** Up to rotation and reflection; null with pinned queens or blocked squares. */
  unique: number | null;
}

export interface EstimateOptions extends Omit<CountOptions, "method" | "onProgress"> {
  /** How long to run; 2 by default. */
  seconds?: number;
  /** Follow this many random paths instead, however long that takes. */
  samples?: number;
  /** A whole number. With `samples`, the result repeats exactly. */
  seed?: number;
  onProgress?: (progress: Estimate & { fraction: number }) => void;
}

/** If no path reached a solution, `total` and `low` are 0, and `high` is a certain bound. */
export interface Estimate {
  total: number;
  /** The ends of a 95% interval. */
  low: number;
  high: number;
}

export interface Position {
  n: number;
  queens: Square[];
}

export type Format = "matrix" | "grid" | "chess" | "fen" | "permutation" | "pairs";

/** Loads the solver. Safe to call many times, also at once. */
export function init(): Promise<void>;

/** A search that yields one event at a time. Leaving a loop over it leaves it usable. */
export class Search {
  constructor(options?: SearchOptions);
  get state(): State;
  next(): IteratorResult<SearchEvent, undefined>;
  /** Undoes one event and returns it; undefined at step 0. */
  back(): SearchEvent | undefined;
  /** Goes to any step, in either direction; stops at the end. */
  seek(step: number, options?: SeekOptions): Promise<void>;
  /** True, standing on the solution event; false at the end. */
  nextSolution(options?: SeekOptions): Promise<boolean>;
  [Symbol.iterator](): this;
  /** Returns its memory now, without waiting for the garbage collector. */
  [Symbol.dispose](): void;
}

/** Hill climbing or min-conflicts, with the methods of `Search`. It stops after 100 n² steps. */
export class LocalSearch {
  constructor(options?: LocalSearchOptions);
  get state(): LocalState;
  next(): IteratorResult<LocalEvent, undefined>;
  back(): LocalEvent | undefined;
  seek(step: number, options?: SeekOptions): Promise<void>;
  nextSolution(options?: SeekOptions): Promise<boolean>;
  [Symbol.iterator](): this;
  [Symbol.dispose](): void;
}

declare global {
  interface SymbolConstructor {
    readonly dispose: unique symbol;
  }
}

/** Counts the solutions of a board with at most 22 open lines. */
export function count(n: number, options?: CountOptions): Promise<Count>;

/** Estimates the solutions of any board up to 32×32. */
export function estimate(n: number, options?: EstimateOptions): Promise<Estimate>;

/** Reads a position. `n` is needed only where the text doesn't give it. */
export function parsePosition(text: string, options?: { n?: number; format?: Format }): Position;

export function formatPosition(
  position: { n: number; queens: readonly Square[] },
  format: Format,
): string;

export interface PrintedBoard {
  queens: Square[];
  /** The line that it starts on, from 1. */
  line: number;
  verdict: "solution" | "attack" | "incomplete" | "repeat";
}

export interface OutputReport {
  n: number;
  boards: PrintedBoard[];
  /** The number of solutions; null where counting would take long. */
  expected: number | null;
  /** The first 100 solutions that weren't given. */
  missing: Square[][];
}

/** Finds and judges every board in a program's output. Of several sizes, `n` chooses one. */
export function checkOutput(text: string, options?: { n?: number }): Promise<OutputReport>;
