/** A small picture of each built-in lesson's idea, on a square of 400 units. */
import { MiniBoard } from "../../../ui/mini-board.jsx";
import { circle, cross, diamond, roundBox } from "../../../ui/shapes.js";

/** @typedef {[x: number, y: number]} Point */

/** Curves that go down through some points. @param {Point[]} points */
function branch(...points) {
  const curves = points.slice(1).map(([x, y], at) => {
    const [fromX, fromY] = points[at];
    const middle = (fromY + y) / 2;
    return `C${fromX} ${middle} ${x} ${middle} ${x} ${y}`;
  });
  return `M${points[0].join(" ")}${curves.join("")}`;
}

/**
 * A grid of tiles, from one string for each row. A tile is drawn wherever the row has `letter`.
 * @type {(rows: string[], letter: string) => string}
 */
function tiles(rows, letter) {
  const side = 400 / rows.length;
  const tileAt = (/** @type {number} */ row, /** @type {number} */ col) =>
    roundBox(col * side + 5, row * side + 5, side - 10, side - 10, side / 8);
  return rows
    .flatMap((text, row) => [...text].map((each, col) => (each === letter ? tileAt(row, col) : "")))
    .join("");
}

/** @param {{ rows: string[] }} props Each letter is a tile: out (.), safe (s), ink (#) or now (!). */
const Tiles = ({ rows }) => (
  <>
    <path class="faint" d={tiles(rows, ".")} />
    <path class="blue" d={tiles(rows, "s")} />
    <path class="ink" d={tiles(rows, "#")} />
    <path class="orange" d={tiles(rows, "!")} />
  </>
);

/** @param {{ rows: string[] }} props */
const Digits = ({ rows }) => (
  <>
    {rows.flatMap((text, row) =>
      [...text].map((digit, col) => (
        <text key={`${row} ${col}`} class={`bit-${digit}`} x={col * 100 + 50} y={row * 100 + 72}>
          {digit}
        </text>
      )),
    )}
  </>
);

const FIRST_QUEEN = { row: 1, col: 1 };
const STUCK_QUEENS = [
  { row: 0, col: 0 },
  { row: 1, col: 2 },
];
const CLASHING_QUEENS = [
  { row: 0, col: 3 },
  { row: 3, col: 0 },
];

/** By the lesson's id. @type {Record<string, () => import("preact").VNode>} */
const DRAWINGS = {
  puzzle: () => <MiniBoard n={4} queens={[FIRST_QUEEN]} />,
  backtracking: () => (
    <>
      <MiniBoard n={4} queens={STUCK_QUEENS} newest={STUCK_QUEENS[1]} />
      <path class="line red" d={[50, 150, 250, 350].map((x) => cross(x, 250, 18)).join("")} />
    </>
  ),
  recursion: () => (
    <>
      {[0, 1, 2, 3].map((depth) => (
        <path
          key={depth}
          class={depth === 3 ? "orange" : "blue"}
          d={roundBox(5 + depth * 60, 10 + depth * 100, 390 - depth * 60, 80, 16)}
        />
      ))}
    </>
  ),
  tree: () => (
    <>
      <path class="line" d={branch([200, 30], [70, 130], [30, 230])} />
      <path class="line" d={branch([70, 130], [110, 230], [110, 290])} />
      <path class="line green" d={branch([200, 30], [200, 130], [200, 340])} />
      <path class="line" d={branch([330, 130], [370, 230])} />
      <path class="line orange" d={branch([200, 30], [330, 130], [290, 250])} />
      <path class="line red" d={cross(30, 270, 16) + cross(110, 330, 16)} />
      <path class="green" d={diamond(200, 360, 30)} />
      <path class="orange" d={circle(200, 30, 18) + circle(290, 260, 26)} />
    </>
  ),
  flags: () => (
    <>
      {[70, 200, 330].map((x, at) => (
        <g key={x} transform={`translate(${x - 50} ${at === 1 ? 40 : 150})`}>
          <path class="line" d={`M0 0V${at === 1 ? 330 : 220}`} />
          <path class={at === 1 ? "orange" : "blue"} d="M6 0l110 50-110 50z" />
        </g>
      ))}
    </>
  ),
  bitmasks: () => (
    <>
      <Tiles rows={["#sss", "s#ss", "ss#s", "sss#"]} />
      <Digits rows={["1000", "0100", "0010", "0001"]} />
    </>
  ),
  pruning: () => (
    <>
      <path class="faint" d="M70 190l65 190H5zM330 190l65 190H265z" />
      <path class="line" d={branch([200, 30], [70, 130]) + branch([200, 30], [330, 130])} />
      <path class="line green" d={branch([200, 30], [200, 340])} />
      <path class="line red" d={cross(70, 170, 20) + cross(330, 170, 20)} />
      <path class="green" d={circle(200, 30, 18) + diamond(200, 360, 30)} />
    </>
  ),
  bugs: () => (
    <>
      <MiniBoard n={4} queens={CLASHING_QUEENS} />
      <path class="line red" d={`M295 105 240 160M160 240 105 295${circle(200, 200, 56)}`} />
      <path class="line red" d={cross(200, 200, 20)} />
    </>
  ),
  propagation: () => <Tiles rows={["#....", "..!..", "....s", ".s...", ".s.s."]} />,
  "local-search": () => (
    <>
      <path class="line" d="M10 10V385H395" />
      <path class="line orange" d="M50 40 110 150 170 215H260L320 290" />
      <path class="line green" d="M320 290 360 345" />
      <path class="green" d={diamond(362, 348, 30)} />
    </>
  ),
};

/** @param {{ id: string }} props */
export function LessonPicture({ id }) {
  const Drawing = DRAWINGS[id];
  return (
    <svg class="lesson-picture" viewBox="0 0 400 400" aria-hidden="true">
      <Drawing />
    </svg>
  );
}
