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
  "M31 65 22.5 38 36.5 51 35 30 44.5 48 50 26l5.5 22L65 30l-1.5 21 14-13L69 65q-19-3.5-38 0z" +
  roundBox(29.5, 68.5, 41, 8, 3) +
  circle(22, 36.5, 4) +
  circle(35, 28.5, 4) +
  circle(50, 24.5, 4.4) +
  circle(65, 28.5, 4) +
  circle(78, 36.5, 4);

/** @type {(square: Square) => [number, number]} */
export const centre = ({ row, col }) => [col * 100 + 50, row * 100 + 50];

/** @type {(square: Square) => string} */
export const tile = ({ row, col }) => box(col * 100, row * 100, 100, 100);

/** A square as the board shows it, with a gap around it. @type {(square: Square) => string} */
export const insetTile = ({ row, col }) => roundBox(col * 100 + 3, row * 100 + 3, 94, 94, 10);

/** On a larger board, round corners can't be seen, and would take most of the time to draw. */
const LARGEST_ROUNDED = 16;

/** The shape of a square on a board of this size. @type {(n: number) => (square: Square) => string} */
export const tileFor = (n) =>
  n <= LARGEST_ROUNDED ? insetTile : ({ row, col }) => box(col * 100 + 3, row * 100 + 3, 94, 94);

/** The edges of all squares. @param {number} n */
export function gridLines(n) {
  if (n <= LARGEST_ROUNDED) return allSquares(n).map(insetTile).join("");
  const side = n * 100;
  return Array.from(
    { length: n + 1 },
    (_, at) => `M0 ${at * 100}h${side}M${at * 100} 0v${side}`,
  ).join("");
}

/** @type {(x: number, y: number, r: number) => string} */
export const diamond = (x, y, r) => `M${x - r} ${y}l${r} ${-r}l${r} ${r}l${-r} ${r}z`;

/** A queen's own square, in her own coordinates. */
export const PLINTH = insetTile({ row: 0, col: 0 });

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

const DIRECTIONS = [-1, 0, 1]
  .flatMap((down) => [-1, 0, 1].map((across) => ({ down, across })))
  .filter(({ down, across }) => down || across);

/** A queen's lines to the board's edges, in her own coordinates. @type {(from: Square, n: number) => string} */
export function rays({ row, col }, n) {
  /** @type {(index: number, direction: number) => number} */
  const room = (index, direction) => [index, Infinity, n - 1 - index][direction + 1];
  const lines = DIRECTIONS.map(({ down, across }) => {
    const squares = Math.min(room(row, down), room(col, across));
    if (squares === 0) return "";
    const length = squares * 100 - 22;
    return `M${50 + 44 * across} ${50 + 44 * down}l${length * across} ${length * down}`;
  });
  return lines.join("");
}
