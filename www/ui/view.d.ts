// All that the figure is drawn from, and all that it may ask for.
import type { Square } from "../../types/index.js";
import type { Destination } from "../engine/handles.js";
import type { Mark } from "../engine/marks.js";
import type { Feedback, Frame } from "../engine/sources/source.js";
import type { Status } from "../engine/time-limit.js";
import type { Names } from "../i18n/names.js";
import type { Phrase, Translator } from "../i18n/translator.js";
import type { Removals } from "./removals.js";

/** The element's attributes, as values. Only their type comes from there. */
type Settings = import("../element/attributes.js").Settings;

export interface View {
  t: Translator;
  frame: Frame;
  /** The frame of step 0. It is another object for each new search. */
  firstFrame: Frame;
  /** What the board shows: `frame`, or `firstFrame` while counts by square are on. */
  boardFrame: Frame;
  names: Names;
  settings: Settings;
  playback: Playback;
  /** The panels that have a tab, the chosen one, and those on show. */
  panels: { tabs: string[]; chosen?: string; shown: string[] };
  /** How many solutions the gallery holds. */
  found: number;
  pointed: Pointed;
  /** What choosing a square does on an editable board. */
  tool: "pin" | "block";
  removals: Removals;
  /** What many starts of a local search have come to. */
  trials?: string;
  counts?: Counts;
  quiz?: Quiz;
  marks: Mark[];
  /** Whether a puzzle has a move to undo. */
  canUndo: boolean;
  /** What a puzzle has to say, in place of its sentence. */
  advice?: { text: string; marks?: Mark[] };
  actions: Actions;
  /** Each measurement lays the page out afresh, so none is made for a figure that nobody sees. */
  isOutOfSight?: boolean;
}

export interface Playback {
  playing?: boolean;
  /** Whether it is playing or seeking. */
  busy?: boolean;
  /** Whether a reader, rather than autoplay, set it going. */
  byReader?: boolean;
  atStart?: boolean;
  atEnd?: boolean;
  /** The steps that are passing each second. */
  pace: number;
  /** Whether that is too fast to follow. */
  blurred?: boolean;
  pendingSeek?: PendingSeek | null;
}

/** A seek that is taking a while. */
export interface PendingSeek {
  destination: Destination;
  fraction: number | null;
  millis: number;
  /** Whether it goes to the step that the attributes name. */
  isNamedStep?: boolean;
}

/** What the reader is looking at. */
export interface Pointed {
  /** The path of a node in the tree. */
  node?: Square[];
  /** A cell of the algorithm's data. */
  cell?: Square | null;
  /** A page of the gallery. */
  page?: number;
  /** A blocked square, or a puzzle's given queen, that they chose. */
  refused?: Square;
  /** The square under the pointer. */
  square?: Square | null;
  /** The queen that is being dragged there. */
  held?: Square | null;
}

/** Solutions by square: under way, failed, or for each square in row order. */
export interface Counts {
  status?: Status;
  problem?: Phrase;
  total?: number;
  squares?: number[];
}

export interface Quiz {
  /** While true, the board gives nothing away. */
  isAsking: boolean;
  answer?: Answer;
}

/** The reader's last answer. Unless it was right, the search is still where it asked. */
export interface Answer {
  feedback: Feedback;
  /** The line that was being filled. */
  line: number;
  /** As `Actions.guess` takes it. */
  guess?: Square | null;
  isRight: boolean;
}

export interface Actions {
  go(destination: Destination): void;
  step(direction: 1 | -1): void;
  /** Plays or pauses. */
  toggle(): void;
  /** Sets an attribute, by the value of its property. */
  set(name: keyof Settings, value: unknown): void;
  /** Changes the board. The search starts afresh, paused. */
  edit(lists: { pins?: Square[]; blocked?: Square[]; start?: Square[] }): void;
  /** A click on a square. */
  choose(square: Square, blocks?: boolean): void;
  /** Ends the drag of a queen. */
  drop(held: Square, square: Square): void;
  switchTool(): void;
  point(pointed: Pointed): void;
  /** Shows the step's removals up to this one; 0 shows all. */
  showRemoval(removal: number): void;
  /** Answers the quiz, or goes on: null is "turn back", and nothing is "show me". */
  guess(square?: Square | null): void;
  countAnyway(): void;
  // For a local search.
  reseed(): void;
  runTrials(): void;
  // For a puzzle.
  undo(): void;
  reset(): void;
  hint(): void;
}
