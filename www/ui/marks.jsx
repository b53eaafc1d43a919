/** An author's marks: highlights and lines of attack under the queens, arrows and labels over them. */
import { allSquares, areInLine, hasSquare, withoutSquare } from "../engine/squares.js";
import { centre, cross, insetTile, onSquare, PLINTH, rays, roundBox } from "./shapes.js";

/** @import { Square } from "../../types/index.js" */
/** @import { Mark } from "../engine/marks.js" */
/** @import { Frame } from "../engine/sources/source.js" */

/** So that a highlight's tone doesn't rest on its colour alone. */
const TONE_SIGNS = { accent: "", conflict: cross(81, 19, 5), success: "M74 19l5 5 8-10" };

/** The squares that a queen attacks, and her lines through them. @param {{ from: Square, n: number }} props */
function Attacks({ from, n }) {
  const squares = withoutSquare(allSquares(n), from).filter((square) => areInLine(square, from));
  return (
    <>
      <path class="wash" d={squares.map(insetTile).join("")} />
      <path d={rays(from, n)} transform={onSquare(from)} />
    </>
  );
}

/** @param {{ square: Square, tone: Mark["tone"] }} props */
const Highlight = ({ square, tone }) => (
  <g transform={onSquare(square)}>
    <path class="wash" d={PLINTH} />
    <path d={PLINTH + TONE_SIGNS[tone]} />
  </g>
);

/** @param {{ marks: Mark[], frame: Frame }} props */
export const MarksUnderQueens = ({ marks, frame }) => (
  <g>
    {marks.map(({ square, to, label, rays: showsAttacks, tone }, at) => {
      if (to || label) return null;
      return (
        <g key={at} class={`mark ${tone}`}>
          {showsAttacks ? (
            <Attacks from={square} n={frame.n} />
          ) : (
            <Highlight square={square} tone={tone} />
          )}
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
