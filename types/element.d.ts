import type { Count, CountOptions, Square, State } from "./index.js";

export interface NQueensEventMap {
  /** The step or the board changed. At most once a frame. */
  "nqueens-change": CustomEvent<State>;
  /** The search reached a solution. At most once a frame. */
  "nqueens-solution": CustomEvent<State>;
  /** A reader chose a square. Cancel it to prevent a pin. */
  "nqueens-square": CustomEvent<Square>;
  "nqueens-error": CustomEvent<{ message: string }>;
}

/** Properties that mirror the attributes of the same names. */
export interface NQueensAttributes {
  n: number;
  algorithm: string;
  order: string;
  pins: string;
  editable: boolean;
  step: number;
  speed: number | "max";
  autoplay: boolean;
  from: number;
  to: number;
  loop: boolean;
  stop: string;
  panels: string;
  controls: string;
  labels: string;
  theme: string;
}

export interface NQueensMembers {
  /** Settles when the current attributes are on screen. */
  readonly ready: Promise<void>;
  /** Null until the solver has loaded. */
  readonly state: State | null;
  readonly playing: boolean;
  /** The message on show. */
  readonly error: string | null;
  play(): Promise<void>;
  pause(): void;
  next(): Promise<void>;
  back(): Promise<void>;
  /** Resolves on arrival, or when another move interrupts it. */
  seek(step: number): Promise<void>;
  /** Whether it stands on a new solution. */
  nextSolution(): Promise<boolean>;
  /** Counts this board's solutions. It is aborted if the board changes or is removed. */
  count(options?: CountOptions): Promise<Count>;
  /** The board as shown. */
  export(format: "svg" | "png"): Promise<Blob>;
}

export interface NQueensElement extends HTMLElement, NQueensAttributes, NQueensMembers {}

declare global {
  interface HTMLElementTagNameMap {
    "n-queens": NQueensElement;
  }
  interface GlobalEventHandlersEventMap extends NQueensEventMap {}
}
