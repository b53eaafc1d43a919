// All that the figure is drawn from, and all that it may ask for.
import type { Square } from "../../types/index.js";
import type { Settings } from "../element/attributes.js";
import type { Annotation } from "../engine/marks.js";
import type { Goal } from "../engine/setup.js";
import type { Status } from "../engine/time-limit.js";
import type { Frame, Verdict } from "../engine/sources/source.js";
import type { Names } from "../i18n/names.js";

export interface View {
  frame: Frame;
  /** The frame of step 0. It is another object for each new search. */
  first: Frame;
  names: Names;
  settings: Settings;
  playback: Playback;
  /** The panels that have a tab, the chosen one, and those on show. */
  panels: { tabs: string[]; chosen: string; shown: string[] };
  /** How many solutions the gallery holds. */
  found: number;
  pointed: Pointed;
  /** Whether choosing a square blocks it, rather than pins a queen. */
  blocking: boolean;
  removals: import("./removals.js").Removals;
  /** What many starts of a local search have come to. */
  trials?: string;
  counts?: Counts;
  quiz?: Quiz;
  marks: Annotation[];
  game?: import("../element/puzzle.js").Game;
  /** What a puzzle has to say, in place of its sentence. */
  advice?: { text: string; marks?: Annotation[] };
  act: Actions;
}

export interface Playback {
  playing?: boolean;
  /** Whether it is playing or on a trip. */
  busy?: boolean;
  /** Whether a reader, rather than autoplay, set it going. */
  byHand?: boolean;
  atStart?: boolean;
  atEnd?: boolean;
  /** The steps that are passing each second, and whether that is too fast to follow. */
  pace: number;
  blurred?: boolean;
  /** A move that is taking a while. An arrival is the way to the step that attributes name. */
  trip?: { goal: Goal; fraction: number | null; millis: number; arrival?: boolean } | null;
}

/** What a reader is looking at: a node's path, a cell of the data, a page of the gallery. */
export interface Pointed {
  node?: Square[];
  cell?: Square | null;
  page?: number;
  /** A blocked square, or a puzzle's given, that they chose. */
  refused?: Square;
  /** The square under the pointer, and the queen who is being dragged there. */
  square?: Square | null;
  held?: Square | null;
}

/** Solutions by square: under way, refused, or for each square in row order. */
export interface Counts {
  status?: Status;
  problem?: string;
  total?: number;
  squares?: number[];
}

export interface Quiz {
  /** While true, the board gives nothing away. */
  asking: boolean;
  /** The last answer. Unless it was accepted, the search is still where it was asked. */
  last?: {
    verdict: Verdict;
    line: number;
    guess?: Square | null;
    guessed: boolean;
    accepted: boolean;
  };
}

export interface Actions {
  go(goal: Goal): void;
  step(direction: 1 | -1): void;
  toggle(): void;
  /** Sets an attribute, by the value of its property. */
  set(name: keyof Settings, value: unknown): void;
  edit(lists: { pins?: Square[]; blocked?: Square[]; start?: Square[] }): void;
  choose(square: Square, block?: boolean): void;
  /** Ends the drag of a queen. */
  drop(held: Square, square: Square): void;
  switchTool(): void;
  /** Shows the step's removals up to this one; 0 shows all. */
  walk(removal: number): void;
  reseed(): void;
  runStarts(): void;
  point(pointed: Pointed): void;
  /** Answers the quiz, or goes on: null is "turn back", and nothing is "show me". */
  guess(square?: Square | null): void;
  countAnyway(): void;
}
