/** An author's marks: highlights and lines of attack under the queens, arrows and labels over them. */
import { hasSquare } from "../engine/squares.js";
import { centre, cross, insetTile, onSquare, roundBox, tile } from "./shapes.js";

/** @import { Square } from "../../types/index.js" */
/** @import { Mark } from "../engine/marks.js" */
/** @import { Frame } from "../engine/sources/source.js" */

const OUTLINE = insetTile({ row: 0, col: 0 });
/** So that a highlight's tone doesn't rest on its colour alone. */
const TONE_SIGNS = { accent: "", conflict: cross(81, 19, 5), success: "M74 19l5 5 8-10" };
const DIRECTIONS = [-1, 0, 1]
  .flatMap((down) => [-1, 0, 1].map((across) => ({ down, across })))
  .filter(({ down, across }) => down || across);

/** The squares that a queen attacks, and its lines through them. @type {(from: Square, n: number) => { area: string, lines: string }} */
function raysFrom(from, n) {
  const [x, y] = centre(from);
  let area = "";
  let lines = "";
  for (const { down, across } of DIRECTIONS) {
    const squares = Array.from({ length: n }, (_, index) => ({
      row: from.row + (index + 1) * down,
      col: from.col + (index + 1) * across,
    })).filter(({ row, col }) => Math.min(row, col) >= 0 && Math.max(row, col) < n);
    if (squares.length === 0) continue;
    const length = squares.length * 100 - 22;
    area += squares.map(tile).join("");
    lines += `M${x + 44 * across} ${y + 44 * down}l${length * across} ${length * down}`;
  }
  return { area, lines };
}

/** @param {{ marks: Mark[], frame: Frame }} props */
export const MarksUnderQueens = ({ marks, frame }) => (
  <g>
    {marks.map(({ square, to, label, rays, tone }, at) => {
      if (to || label) return null;
      const highlight = { area: OUTLINE, lines: OUTLINE + TONE_SIGNS[tone] };
      const { area, lines } = rays ? raysFrom(square, frame.n) : highlight;
      return (
        <g key={at} class={`mark ${tone}`} transform={rays ? undefined : onSquare(square)}>
          <path class="wash" d={area} />
          <path d={lines} />
        </g>
      );
    })}
  </g>
);

/** @param {{ from: Square, to: Square }} props */
function Arrow({ from, to }) {
  const length = Math.hypot(to.col - from.col, to.row - from.row);
  const cos = (to.col - from.col) / length;
  const sin = (to.row - from.row) / length;
  return (
    <path
      class="arrow"
      transform={`matrix(${[cos, sin, -sin, cos, ...centre(from)].join(" ")})`}
      d={`M34 0H${length * 100 - 28}m-20-15 20 15-20 15`}
    />
  );
}

/**
 * A label keeps clear of a queen. One that overflows its square outlines that square.
 * @param {{ square: Square, text: string, frame: Frame }} props
 */
function Label({ square, text, frame: { n, queens } }) {
  // East Asian letters are twice as wide.
  const letters = text.replace(/[^\0-\u2e7f]/gu, "xx").length;
  const hasQueen = hasSquare(queens, square);
  const overflows = letters > 5;
  const size = Math.min(hasQueen || overflows ? 26 : 130 / letters, 44, (n * 150) / letters);
  const width = size * (0.7 + 0.62 * letters);
  const height = size * 1.3;
  const [centreX, centreY] = centre(square);
  const x = Math.max(width / 2, Math.min(centreX + (hasQueen ? 28 : 0), n * 100 - width / 2));
  const y = centreY + (hasQueen || overflows ? 32 : 0);
  return (
    <>
      {overflows && <path d={insetTile(square)} />}
      <path class="pill" d={roundBox(x - width / 2, y - height / 2, width, height, 14)} />
      <text x={x} y={y + size * 0.35} font-size={size}>
        {text}
      </text>
    </>
  );
}

/** @param {{ marks: Mark[], frame: Frame }} props */
export const MarksOverQueens = ({ marks, frame }) => (
  <g>
    {marks.map(
      ({ square, to, label, tone }, at) =>
        (to || label) && (
          <g key={at} class={`mark ${tone}`}>
            {to && <Arrow from={square} to={to} />}
            {label && <Label square={square} text={label} frame={frame} />}
          </g>
        ),
    )}
  </g>
);
