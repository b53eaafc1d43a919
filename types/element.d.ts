import type { NQueensAttributes } from "./attributes.js";
import type { Count, CountOptions, Square, State } from "./index.js";
import type { NQueensRaceElement } from "./race.js";

export type { NQueensAttributes, NQueensRaceElement };

export interface NQueensEventMap {
  /** The step or the board changed. At most once a frame. */
  "nqueens-change": CustomEvent<State>;
  /** The search reached a solution, or a reader solved the puzzle. At most once a frame. */
  "nqueens-solution": CustomEvent<State>;
  /** A reader chose a square. Cancel it to prevent a pin, a block or a move. */
  "nqueens-square": CustomEvent<Square>;
  "nqueens-error": CustomEvent<{ message: string }>;
}

/** With a local search as its `algorithm`, the element's state is a `LocalState`. */
export interface NQueensMembers<S = State> {
  /** Settles when the current attributes are on screen. */
  readonly ready: Promise<void>;
  /** Null until the solver has loaded. */
  readonly state: S | null;
  readonly playing: boolean;
  /** The message on show. */
  readonly error: string | null;
  play(): Promise<void>;
  pause(): void;
  next(): Promise<void>;
  back(): Promise<void>;
  /** Resolves on arrival, or when another move interrupts it. */
  seek(step: number): Promise<void>;
  /** As `seek`, but plays the moves between, in about a second at most. */
  playTo(step: number): Promise<void>;
  /** Whether it stands on a new solution. */
  nextSolution(): Promise<boolean>;
  /** Counts this board's solutions. It is aborted if the board changes or is removed. */
  count(options?: CountOptions): Promise<Count>;
  /** The board as shown, or the tree at this step. */
  export(format: "svg" | "png", options?: { of?: "board" | "tree" }): Promise<Blob>;
}

export interface NQueensElement<S = State>
  extends HTMLElement,
    NQueensAttributes,
    NQueensMembers<S> {}

declare global {
  interface HTMLElementTagNameMap {
    "n-queens": NQueensElement;
    "n-queens-race": NQueensRaceElement;
  }
  interface GlobalEventHandlersEventMap extends NQueensEventMap {}
}
