// What can be played, and the frames of plain data that it gives to be drawn.
import type {
  LocalEvent,
  LocalState,
  Order,
  SearchEvent,
  Square,
  State,
  Stats,
} from "../../../types/index.js";
import type { Goal } from "../setup.js";

export type AnyState = State | LocalState;

export interface Source {
  /** The panels that its frames can fill. */
  readonly offers: readonly string[];
  readonly step: number;
  readonly done: boolean;
  readonly onSolution: boolean;
  /** Takes up to `steps`, for at most `millis`. */
  play(steps: number, millis: number, untilSolution: boolean): void;
  /** Goes to `goal`, within a range of steps. A long way yields its progress between slices. */
  seek(goal: Goal, from?: number, to?: number): Iterable<number | null>;
  state(): AnyState;
  /** The work so far. A local search counts each queen that it sets down as a placement. */
  stats(): Stats;
  frame(wants?: Wants): Frame;
  /** Judges a guess at the next queen's square; null is the guess that the search turns back. */
  judge?(guess: Square | null): Verdict;
  free(): void;
}

/** The costly parts of a frame, which are filled in only on request. */
export interface Wants {
  tree?: boolean;
  /** The listing's language and form, and the cell of the data that is pointed at. */
  code?: { language: Language; fast?: boolean; first: boolean } | false;
  cell?: Square | null;
  solutions?: { count: number; grouped: boolean; start: number; length: number } | false;
}

export interface Frame extends State, Scene {
  order: Order;
  /** The sentence for this step, from a source that has its own. */
  says?: string;
  /** Only where no search runs. A puzzle's `path` is the reader's queens. */
  mode?: string;
  /** Only in a local search, whose `path` is all queens but the pins. */
  climb?: Climb;
  tree?: Tree;
  code?: Code;
  gallery?: Gallery;
}

export interface Threat {
  square: Square;
  by: Square;
  along: "row" | "column" | "diagonal";
}

export interface Scene {
  blocked: Square[];
  outlook: Outlook | null;
  /** The row or column being filled; null on a full board. */
  line: number | null;
  /** Whether the queens on the board are a solution. */
  solved: boolean;
  /** Whether that line has nothing left to try. */
  exhausted: boolean;
  /** Whether the search has just learned that it has no safe square at all. */
  deadEnd: boolean;
  /** Whether it knows that it can go no deeper from here. */
  atLeaf: boolean;
  /** For each row, bit `col` is set where a queen attacks or stands. */
  attacked: number[];
  /** The line's squares that have been tried and left again. */
  tried: Square[];
  threats: Threat[];
  /** Attacks among the pins. */
  conflicts: Threat[];
  /** The columns' letters in chess. */
  files: string[];
  /** The highest step reached, and the last step if that is known. */
  furthest: number;
  total: number | null;
  /** The steps of the solutions that are known. */
  marks: number[];
}

/** What a search that looks ahead has left. A place is a square's number along its line. */
export interface Outlook {
  /** Each open line, with masks of the places that are left, and that this step's queen attacked. */
  domains: { line: number; left: number; attacked: number }[];
  /** Squares that no queen attacks, but that attack the `victims`, which were all that another line had. */
  removals: { line: number; place: number; empties: number; victims: number }[];
  /** How many of those, at the end, this step removed, and how many squares its queen attacked. */
  fresh: number;
  ruledOut: number;
  ahead: boolean;
  ac: boolean;
  mrv: boolean;
  lcv: boolean;
}

export interface Climb {
  event: LocalEvent | null;
  /** Whether it is hill climbing. */
  greedy: boolean;
  /** The attacking pairs: their number, and as many as can be drawn. */
  pairs: number;
  attacks: Threat[];
  /** For each square that a queen could move to, the pairs that would be left. */
  costs: { square: Square; pairs: number }[];
  moves: number;
  restarts: number;
  /** The step at which it gives up. */
  limit: number;
  /** The steps around this one, from the `first`. */
  first: number;
  plot: { pairs: number; restart: boolean }[];
}

export interface Verdict {
  outcome:
    | "right"
    | "attacked"
    | "blocked"
    | "elsewhere"
    | "tried"
    | "removed"
    | "tooFar"
    | "tooSoon";
  /** The next event that isn't a rejection, and how many steps on its result shows. */
  answer: SearchEvent | null;
  steps: number;
  /** The attack on the guess, then those that force the search to turn back. */
  threats: Threat[];
}

export interface TreeNode {
  parent: number | null;
  square: Square | null;
  /** The step that places its queen, and the one that lifts her; null for none. */
  from: number | null;
  until: number | null;
  leaf: "dead" | "solution" | null;
  /** Nodes and solutions in its subtree, where known. */
  size: number | null;
  solutions: number | null;
}

export interface Tree {
  nodes: TreeNode[];
  /** Whether it has every node. Then it is the same object at every step. */
  whole: boolean;
  /** Whether asking again will fill in more sizes. */
  pending: boolean;
}

export type Language = "cpp" | "java" | "python" | "javascript" | "pseudocode";

export interface Register {
  name: string;
  /** Numbers, numbers of which 0 is a dead end, or bits: see the algorithms' `data` in Rust. */
  kind: "value" | "count" | "flag" | "squares" | "mask" | "was" | "free";
  cells: (number | null)[];
  active: number | null;
}

export interface Data {
  index: string;
  registers: Register[];
}

/** The squares that a cell of the data is about, and where its register's cells belong. */
export interface Cell {
  line: Square[];
  places: (Square | null)[];
}

export interface Call {
  /** The line that it fills, null for a full board, and the square of it that it tried last. */
  line: number | null;
  tried: number | null;
  /** The solutions that its own calls have returned; null while that is being worked out. */
  found: number | null;
  returned: boolean;
}

export interface Code extends Data {
  /** `turn` counts, from 1, the lines that ran in this step. An `aside` comes before the recursion. */
  lines: { text: string; turn: number; aside: boolean }[];
  note: string;
  /** The language on show, and all that this search has a program in. */
  language: Language;
  languages: Language[];
  /** Whether there is a form that stops at the first solution. */
  hasFirst: boolean;
  /** The names of a call's variables, and the calls, outermost first. */
  variables: string[];
  calls: { name: string; values: string[]; returned: string | null }[];
  pending: boolean;
  cell?: Cell;
}

export interface Gallery {
  entries: { number: number; step: number; queens: Square[]; members: number }[];
  /** Entries on all pages, and the solutions that they stand for. */
  length: number;
  members: number;
}
