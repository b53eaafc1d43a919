/** An author's marks: highlights and lines of attack under the queens, arrows and labels over them. */
import { centre, cross, insetTile, onSquare, roundBox, same, tile } from "./shapes.js";

/** @import { Square } from "../../types/index.js" */
/** @import { Frame } from "../engine/sources/source.js" */
/** @import { Annotation } from "../engine/marks.js" */

/** @typedef {import("./widgets.jsx").Part<{ marks: Annotation[], frame: Frame }>} Part */

const CORNER = { row: 0, col: 0 };
/** So that a highlight's tone doesn't rest on its colour alone. */
const SIGNS = { accent: "", conflict: cross(81, 19, 5), success: "M74 19l5 5 8-10" };

/** The squares that a queen attacks, and her lines through them. @type {(from: Square, n: number) => string[]} */
function attacksFrom(from, n) {
  let [tiles, lines] = ["", ""];
  for (const way of [0, 1, 2, 3, 5, 6, 7, 8]) {
    const [down, across, [x, y]] = [Math.floor(way / 3) - 1, (way % 3) - 1, centre(from)];
    let far = 1;
    for (; ; far++) {
      const [row, col] = [from.row + far * down, from.col + far * across];
      if (Math.min(row, col) < 0 || Math.max(row, col) >= n) break;
      tiles += tile({ row, col });
    }
    const length = far * 100 - 122;
    if (far > 1)
      lines += `M${x + 44 * across} ${y + 44 * down}l${length * across} ${length * down}`;
  }
  return [tiles, lines];
}

/** @type {Part} */
export const Highlights = ({ marks, frame }) => (
  <g>
    {marks.map(({ square, to, label, rays, tone }, at) => {
      const [area, lines] = rays
        ? attacksFrom(square, frame.n)
        : [insetTile(CORNER), insetTile(CORNER) + SIGNS[tone]];
      return to || label ? null : (
        <g key={at} class={`mark ${tone}`} transform={rays ? undefined : onSquare(square)}>
          <path class="wash" d={area} />
          <path d={lines} />
        </g>
      );
    })}
  </g>
);

/** @type {(from: Square, to: Square) => import("preact").VNode} */
function arrow(from, to) {
  const [across, down] = [to.col - from.col, to.row - from.row];
  const length = Math.hypot(across, down);
  const [cos, sin] = [across / length, down / length];
  return (
    <path
      class="arrow"
      transform={`matrix(${[cos, sin, -sin, cos, ...centre(from)].join(" ")})`}
      d={`M34 0H${length * 100 - 28}m-20-15 20 15-20 15`}
    />
  );
}

/** @type {(square: Square, text: string, frame: Frame) => unknown[]} */
function tag(square, text, { n, queens }) {
  // East Asian letters are twice as wide.
  const letters = text.replace(/[^\0-\u2e7f]/gu, "xx").length;
  const [taken, spills] = [queens.some(same(square)), letters > 5];
  const size = Math.min(taken || spills ? 26 : 130 / letters, 44, (n * 150) / letters);
  const [width, height] = [size * (0.7 + 0.62 * letters), size * 1.3];
  // It keeps clear of queens, and one that spills over its square shows which that is.
  const [middle, centred] = centre(square);
  const x = Math.max(width / 2, Math.min(middle + (taken ? 28 : 0), n * 100 - width / 2));
  const y = centred + (taken || spills ? 32 : 0);
  return [
    spills && <path key="own" d={insetTile(square)} />,
    <path key="pill" class="pill" d={roundBox(x - width / 2, y - height / 2, width, height, 14)} />,
    <text key="text" x={x} y={y + size * 0.35} font-size={size}>
      {text}
    </text>,
  ];
}

/** @type {Part} */
export const Pointers = ({ marks, frame }) => (
  <g>
    {marks.map(
      ({ square, to, label, tone }, at) =>
        (to || label) && (
          <g key={at} class={`mark ${tone}`}>
            {to ? arrow(square, to) : tag(square, `${label}`, frame)}
          </g>
        ),
    )}
  </g>
);
