// A source is what a board plays: a search, one position, or a recording. It gives frames, which
// are plain data to be drawn. The types from `built:solver` are explained in wasm/.
import type * as Solver from "built:solver";
import type { LocalState, Order, Square, State, Stats } from "../../../types/index.js";
import type { Translator } from "../../i18n/translator.js";
import type { Features } from "../algorithms.js";
import type { Destination } from "../handles.js";
import type { Code, Language } from "./code.js";

export type { Feedback, Threat, Tree, TreeNode } from "built:solver";

/** The public `state` of either kind of search. */
export type AnyState = State | LocalState;

export interface Source {
  /** The panels that its frames can fill. */
  readonly panels: readonly string[];
  readonly step: number;
  readonly done: boolean;
  readonly onSolution: boolean;
  /** Takes up to `steps`, for at most `millis`. */
  play(steps: number, millis: number, untilSolution: boolean): void;
  /** Seeks within a range of steps. A long seek yields its progress between slices. */
  seek(destination: Destination, from?: number, to?: number): Iterable<number | null>;
  state(): AnyState;
  /** The work so far. A local search counts each queen that it sets down as a placement. */
  stats(): Stats;
  frame(extras?: Extras): Frame;
  /** Answers a guess at the next queen's square. Null is the guess that the search turns back. */
  feedback?(guess: Square | null): Solver.Feedback;
  free(): void;
}

/** The costly parts of a frame, which are filled in only on request. */
export interface Extras {
  tree?: boolean;
  /** Whether the tree has the rejected squares too, and numbers. */
  rejected?: boolean;
  /** Whether it leaves out the nodes that lie ahead. It is then never folded, but may be missing. */
  visitedOnly?: boolean;
  code?: CodeRequest;
  gallery?: { count: number; grouped: boolean; page: number };
}

export interface CodeRequest {
  language: Language;
  /** Whether a program with masks is wanted, where there is pseudocode too. */
  fast?: boolean;
  /** Whether the program should stop at its first solution. */
  firstOnly: boolean;
  /** The cell of the data that is pointed at: the row is its register. */
  cell?: Square | null;
  t: Translator;
}

/** One step, with all that is needed to draw it. */
export interface Frame extends State, Solver.Scene {
  /**
   * A `search` backtracks. In a `local` search the path is all queens but the pins, and in a
   * `puzzle` it is the reader's queens. A `recording` is the search of a learner's program.
   */
  kind: "search" | "local" | "diagram" | "puzzle" | "recording";
  order: Order;
  /** Only in a search. */
  features?: Features;
  /** Only in a local search. */
  local?: LocalScene;
  /** Only in a recording, which words its own steps. */
  sentence?: string;
  tree?: Solver.Tree;
  code?: Code;
  gallery?: Solver.Gallery & {
    pages: number;
    /** This page's entries, and those still to come if they are known, so that no card need move. */
    places: number;
    /** Whether the search has no more to find. */
    isComplete: boolean;
  };
}

export interface LocalScene extends Solver.LocalScene {
  isHillClimbing: boolean;
}
