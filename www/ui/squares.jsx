/** The squares. Those that are safe are lit, and a queen puts out those that she attacks. */
import { useRef } from "preact/hooks";
import { distance, hasSquare, isDark } from "../engine/squares.js";
import { gridLines, tileFor } from "./shapes.js";

/** @import { Square } from "../../types/index.js" */

/**
 * The squares that changed when one queen came or went.
 * @typedef {object} Wave
 * @property {number} id
 * @property {boolean} putsOut Whether she came.
 * @property {Square[][]} rings By their distance from her.
 */

/**
 * Light squares and dark ones, each as one path, which is far quicker to draw.
 * @param {{ n: number, squares: Square[] }} props
 */
export function Chequers({ n, squares }) {
  const pathOf = (/** @type {Square[]} */ some) => some.map(tileFor(n)).join("");
  return (
    <>
      <path class="light" d={pathOf(squares.filter((square) => !isDark(square)))} />
      <path class="dark" d={pathOf(squares.filter(isDark))} />
    </>
  );
}

/** What shows where a square is out. @param {{ n: number, squares: Square[] }} props */
export const UnlitBoard = ({ n, squares }) => (
  <>
    <g class="unlit">
      <Chequers n={n} squares={squares} />
    </g>
    <path class="grid-lines" d={gridLines(n)} />
  </>
);

/** @param {{ n: number, squares: Square[] }} props */
export const PlainBoard = ({ n, squares }) => (
  <g class="plain">
    <Chequers n={n} squares={squares} />
  </g>
);

/** @type {(list: Square[], others: Square[]) => Square[]} */
const without = (list, others) => list.filter((square) => !hasSquare(others, square));

/** @type {(squares: Square[], origin: Square) => Square[][]} */
function ringsAround(squares, origin) {
  /** @type {Square[][]} */
  const rings = [];
  for (const square of squares) {
    const radius = distance(square, origin);
    rings[radius] = [...(rings[radius] ?? []), square];
  }
  return rings;
}

/**
 * The wave of the latest change, if that was one queen coming or going. It outlasts steps that
 * change nothing, such as a reject.
 * @type {(squares: Square[], lit: boolean[], queens?: Square[]) => Wave | undefined}
 */
function useWave(squares, lit, queens) {
  const last = useRef({ lit, queens, id: 0, wave: /** @type {Wave | undefined} */ (undefined) });
  const before = last.current;
  const changed = squares.filter((_, index) => lit[index] !== before.lit[index]);
  if (changed.length === 0) {
    before.queens = queens;
    return before.wave;
  }
  const id = before.id + 1;
  last.current = { lit, queens, id, wave: undefined };
  if (!queens || !before.queens) return undefined;
  const moved = [...without(queens, before.queens), ...without(before.queens, queens)];
  if (moved.length !== 1) return undefined;
  const putsOut = queens.length > before.queens.length;
  last.current.wave = { id, putsOut, rings: ringsAround(changed, moved[0]) };
  return last.current.wave;
}

/** The squares as they were, fading ring by ring. At rest it shows nothing. @param {Wave & { n: number }} wave */
const Fading = ({ n, putsOut, rings }) =>
  rings.map((ring, radius) => (
    <g
      key={radius}
      class={putsOut ? "wave lit" : "wave covering"}
      style={{ "--turn": radius / rings.length }}
    >
      <Chequers n={n} squares={ring} />
    </g>
  ));

/**
 * @param {{ n: number, squares: Square[], isLit: (square: Square) => boolean, queens?: Square[], isStill: boolean }} props
 *   Without `queens`, or if it `isStill`, squares change at once.
 */
export function LitSquares({ n, squares, isLit, queens, isStill }) {
  const lit = squares.map(isLit);
  const wave = useWave(squares, lit, isStill ? undefined : queens);
  const out = squares.filter((_, index) => !lit[index]);
  return (
    <>
      <path class="shade" d={out.map(tileFor(n)).join("")} />
      <g class="lit">
        <Chequers n={n} squares={squares.filter((_, index) => lit[index])} />
      </g>
      {wave && <Fading key={wave.id} n={n} {...wave} />}
    </>
  );
}
