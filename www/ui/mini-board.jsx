/** A board that is too small for labels or motion, as in the gallery and the tree. */
import { allSquares, hasSquare, isSafeFrom, sameSquare } from "../engine/squares.js";
import { box, insetTile, onSquare, QUEEN, tile } from "./shapes.js";
import { Chequers } from "./squares.jsx";

/** @import { Square } from "../../types/index.js" */

/** On a larger board a crown would be a speck, and a gap between squares a blur. */
const LARGEST_IN_DETAIL = 10;

/**
 * A `g` of n × 100 units.
 * @param {{ n: number, queens: Square[], blocked?: Square[], newest?: Square, isSolved?: boolean }} props
 */
export function MiniBoard({ n, queens, blocked = [], newest, isSolved }) {
  const isDetailed = n <= LARGEST_IN_DETAIL;
  const shape = isDetailed ? insetTile : tile;
  const squares = isDetailed ? allSquares(n) : [];
  const safe = squares.filter(
    (square) => !hasSquare(blocked, square) && isSafeFrom(queens, square),
  );
  const older = queens.filter((queen) => !newest || !sameSquare(queen, newest));
  return (
    <g class={isSolved ? "mini is-solved" : "mini"}>
      <g class="unlit">
        {isDetailed ? (
          <Chequers n={n} squares={squares} />
        ) : (
          <path class="dark" d={box(0, 0, n * 100, n * 100)} />
        )}
      </g>
      {safe.length > 0 && (
        <g class="lit">
          <Chequers n={n} squares={safe} />
        </g>
      )}
      {blocked.length > 0 && <path class="wall" d={blocked.map(shape).join("")} />}
      <path class="plinth" d={older.map(shape).join("")} />
      {newest && <path class="plinth now" d={shape(newest)} />}
      {isDetailed &&
        queens.map((queen, at) => (
          <path key={at} class="emblem" d={QUEEN} transform={onSquare(queen)} />
        ))}
    </g>
  );
}
