/** Properties that mirror the attributes of the same names. */
export interface NQueensRaceAttributes {
  /** Play while visible. */
  autoplay: boolean;
  /** Steps a second. With `auto`, the race starts slowly and speeds up. */
  speed: number | "auto" | "max";
  /** Where each lane finishes: at its first solution, or at the end. */
  until: "solution" | "end";
  controls: "minimal" | "full";
  theme: "auto" | "light" | "dark";
}

export interface NQueensRaceMembers {
  readonly playing: boolean;
  /** A race that is over starts again. */
  play(): Promise<void>;
  pause(): void;
  /** Pauses, and goes to a step: `Infinity` is the finish. Resolves once the race rests. */
  seek(step: number): Promise<void>;
}

/** Runs the `<n-queens>` elements that are its children on one clock. */
export interface NQueensRaceElement
  extends HTMLElement,
    NQueensRaceAttributes,
    NQueensRaceMembers {}
