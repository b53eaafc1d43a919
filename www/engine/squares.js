/** Small questions about squares. Nothing here needs the wasm. */

/** @import { Square } from "../../types/index.js" */

/** @type {(a: Square, b: Square) => boolean} */
export const sameSquare = (a, b) => a.row === b.row && a.col === b.col;

/** @type {(list: Square[], square: Square) => boolean} */
export const hasSquare = (list, square) => list.some((each) => sameSquare(each, square));

/** @type {(list: Square[], square: Square) => Square[]} */
export const withoutSquare = (list, square) => list.filter((each) => !sameSquare(each, square));

/** Every square of a board, in row order. @type {(n: number) => Square[]} */
export const allSquares = (n) =>
  Array.from({ length: n * n }, (_, index) => ({ row: Math.floor(index / n), col: index % n }));

/** @type {(frame: { attacked: number[] }, square: Square) => boolean} */
export const isAttacked = ({ attacked }, { row, col }) => ((attacked[row] >>> col) & 1) === 1;

export const isDark = (/** @type {Square} */ { row, col }) => (row + col) % 2 === 1;

/** How many moves of a king lead from one square to the other. @type {(a: Square, b: Square) => number} */
export const distance = (a, b) => Math.max(Math.abs(a.row - b.row), Math.abs(a.col - b.col));

/** Whether two squares share a row, a column or a diagonal. @type {(a: Square, b: Square) => boolean} */
export const areInLine = (a, b) =>
  a.row === b.row || a.col === b.col || Math.abs(a.row - b.row) === Math.abs(a.col - b.col);

/** For a board that no search is at, and so has no `attacked`. @type {(queens: Square[], square: Square) => boolean} */
export const isSafeFrom = (queens, square) => !queens.some((queen) => areInLine(queen, square));
