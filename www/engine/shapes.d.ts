// What src/wasm/snapshot.rs sends, beyond the public types.
import type { Algorithm, Order, SearchEvent, Square } from "../../types/index.js";

/** Everything that decides a search's events. */
export interface Puzzle {
  n: number;
  algorithm: Algorithm;
  order: Order;
  pins: Square[];
}

export interface Threat {
  square: Square;
  by: Square;
  along: "row" | "column" | "diagonal";
}

export interface Scene {
  /** The row or column being filled; null on a full board. */
  line: number | null;
  /** Whether the queens on the board are a solution. */
  solved: boolean;
  /** Whether that line has nothing left to try. */
  exhausted: boolean;
  /** Whether the search has just learned that it has no safe square at all. */
  deadEnd: boolean;
  /** For each row, bit `col` is set where a queen attacks or stands. */
  attacked: number[];
  /** The line's squares that have been tried and left again. */
  tried: Square[];
  threats: Threat[];
  /** Attacks among the pins. */
  conflicts: Threat[];
  /** The highest step reached, and the last step if that is known. */
  furthest: number;
  total: number | null;
  /** How many solutions' steps are known. */
  marks: number;
}

/** The next event that isn't a rejection. */
export interface Move {
  event: SearchEvent;
  /** The step that shows its outcome. */
  step: number;
  /** The attacks on the line being filled. */
  threats: Threat[];
}

export interface TreeNode {
  parent: number | null;
  square: Square | null;
  status: "ahead" | "path" | "finished";
  /** Nodes and solutions in its subtree, where known. */
  size: number | null;
  solutions: number | null;
}

export interface Tree {
  nodes: TreeNode[];
  whole: boolean;
  /** Whether asking again will fill in more sizes. */
  pending: boolean;
}

export type Vector = [rows: number, cols: number];

/** Cell i is about the line through `origin + i × stride` that runs in `direction`. */
export interface Register {
  name: string;
  cells: (number | null)[];
  active: number | null;
  origin: Vector;
  stride: Vector;
  direction: Vector;
}

export interface Gallery {
  entries: { number: number; step: number; queens: Square[]; members: number }[];
  /** Entries on all pages, and the solutions that they stand for. */
  length: number;
  members: number;
}
