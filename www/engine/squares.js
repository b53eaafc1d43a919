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
