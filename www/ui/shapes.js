/** SVG path data for the board, on which a square is 100 units wide. */
import { allSquares } from "../engine/squares.js";

/** @import { Square } from "../../types/index.js" */

/** The side of the whole picture, labels included, in its own units. */
export const SIDE = 640;

/** @type {(x: number, y: number, r: number) => string} */
export const circle = (x, y, r) =>
  `M${x - r} ${y}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0z`;

/** @type {(x: number, y: number, r: number) => string} */
export const cross = (x, y, r) =>
  `M${x - r} ${y - r}l${2 * r} ${2 * r}m0 ${-2 * r}l${-2 * r} ${2 * r}`;

/** @type {(x: number, y: number, width: number, height: number) => string} */
export const box = (x, y, width, height) => `M${x} ${y}h${width}v${height}h${-width}z`;

/** @type {(x: number, y: number, width: number, height: number, r: number) => string} */
export function roundBox(x, y, width, height, r) {
  const arc = `a${r} ${r} 0 0 1`;
  const w = width - 2 * r;
  const h = height - 2 * r;
  return `M${x + r} ${y}h${w}${arc} ${r} ${r}v${h}${arc} ${-r} ${r}h${-w}${arc} ${-r} ${-r}v${-h}${arc} ${r} ${-r}z`;
}

/** A five-pointed crown on a band. */
export const QUEEN =
  "M27 68 16.5 36 34 51 31.5 26 43.5 47 50 21l6.5 26 12-21L66 51l17.5-15L73 68z" +
  roundBox(25, 72.5, 50, 9.5, 3.5) +
  circle(16, 34, 5) +
  circle(31.5, 24, 5) +
  circle(50, 19.5, 5.5) +
  circle(68.5, 24, 5) +
  circle(84, 34, 5);

/** @type {(square: Square) => [number, number]} */
export const centre = ({ row, col }) => [col * 100 + 50, row * 100 + 50];

/** @type {(square: Square) => string} */
export const tile = ({ row, col }) => box(col * 100, row * 100, 100, 100);

/** @type {(square: Square) => string} */
export const insetTile = ({ row, col }) => roundBox(col * 100 + 5, row * 100 + 5, 90, 90, 14);

/** Diagonal stripes across a square. @type {(square: Square) => string} */
export const hatch = ({ row, col }) =>
  `M${col * 100 + 12} ${row * 100 + 38}l26-26m26 0-52 52m0 24 76-76m0 24-52 52m26 0 26-26`;

/** The transform that moves a drawing onto a square. @type {(square: Square) => string} */
export const onSquare = ({ row, col }) => `matrix(1 0 0 1 ${col * 100} ${row * 100})`;

/**
 * A line from one square toward another, stopping short of what stands on them.
 * @type {(from: Square, to: Square) => string}
 */
export function link(from, to) {
  const [x1, y1] = centre(from);
  const [x2, y2] = centre(to);
  const dx = Math.sign(x2 - x1);
  const dy = Math.sign(y2 - y1);
  return `M${x1 + dx * 34} ${y1 + dy * 36}L${x2 - dx * 26} ${y2 - dy * 26}`;
}

/** @param {number} n */
export const darkSquares = (n) =>
  allSquares(n)
    .filter(({ row, col }) => (row + col) % 2)
    .map(tile)
    .join("");
