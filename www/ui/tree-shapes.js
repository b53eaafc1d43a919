/** The signs of the tree and the plot: a cross for a dead end, a diamond for a solution, a triangle for a folded subtree. */
import { circle, cross, diamond } from "./shapes.js";

/** @satisfies {Record<string, (x: number, y: number, r: number) => string>} */
export const NODE_SHAPES = {
  path: circle,
  dead: (x, y, r) => cross(x, y, r * 0.8),
  solution: (x, y, r) => diamond(x, y, r * 1.4),
  folded: (x, y, r) => `M${x} ${y - r}l${r * 1.15} ${r * 2}h${-r * 2.3}z`,
};
