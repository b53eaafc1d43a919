/** The board's drawing. It uses only `g`, `path` and `text`, which is all that picture.js copies. */
import { useMemo } from "preact/hooks";
import { marksInWords } from "../i18n/positions.js";
import { brief, say } from "../i18n/translator.js";
import { sentence } from "../i18n/sentences.js";
import { Highlights, Pointers } from "./marks.jsx";
import { Marks } from "./overlays.jsx";
import { speedLimits } from "./pace.js";
import { Exposure, Queens } from "./queens.jsx";
import * as shapes from "./shapes.js";
import { box, centre, isAttacked, SIDE, same } from "./shapes.js";

/** @import { Square } from "../../types/index.js" */
/** @import { Frame, Threat } from "../engine/sources/source.js" */
/** @import { Part } from "./widgets.jsx" */

/**
 * @typedef {object} Props
 * @property {Frame} frame
 * @property {import("../i18n/names.js").Names} names
 * @property {number} [pace] Steps a second.
 * @property {Square[]} [preview] The placed queens of another step.
 * @property {boolean} [bare] Queens alone, with none of the marks of the search.
 * @property {boolean} [secret] Whether to hide what would give the next move away.
 * @property {boolean} [anyLine] Whether the reader is the solver, and may fill any line.
 * @property {number[]} [counts] A number for each safe square.
 * @property {{ square: Square, text: string }[]} [digits] A mask's bits.
 * @property {import("./removals.js").Removals} [removals] By default, all of them.
 * @property {boolean} [costs] Whether a local search shows what each move would leave.
 * @property {import("../engine/marks.js").Annotation[]} [marks] An author's.
 * @property {Square[]} [ray]
 * @property {Square[]} [rings]
 * @property {Threat[]} [threats]
 */

/** Room for labels. styles/board.css places the grid of squares to match. */
const [LABEL_MARGIN, PLAIN_MARGIN] = [32, 6];

/** @type {(text: string, x: number, y: number, size: number, kind?: string) => import("preact").VNode} */
const label = (text, x, y, size, kind) => (
  <text x={x} y={y + size * 0.35} font-size={size} class={kind}>
    {text}
  </text>
);

/** @type {Part<Props>} */
export function Board(props) {
  const { frame, names, pace = 0, preview, counts = [], digits = [], marks = [] } = props;
  const { n, event } = frame;
  const [brisk, blurred] = speedLimits(frame).map((limit) => pace > limit);
  const detailed = !blurred && !preview && !props.bare;
  const chess = names.labels === "chess";
  const left = names.labels === "none" ? PLAIN_MARGIN : LABEL_MARGIN;
  const [top, cell] = [chess ? PLAIN_MARGIN : left, (SIDE - left - PLAIN_MARGIN) / n];
  const [all, chequer] = useMemo(() => [shapes.allSquares(n), shapes.chequer(n)], [n]);
  const largest = Math.min(n < 10 ? 29 : 21, cell * 0.58);
  const axes = all.slice(0, names.labels === "none" ? 0 : n).map(({ col: index }) => {
    const [along, size] = [(index + 0.5) * cell, Math.min(largest, 22)];
    return [
      label(names.rowLabel(index), left / 2 - 2, top + along, size),
      label(names.colLabel(index), left + along, chess ? SIDE - 15 : left / 2 - 1, size),
    ];
  });
  /** @type {(square: Square, text: string, kind: string) => unknown} */
  const onSquare = (square, text, kind) => {
    const [x, y] = centre(square).map((value) => (value * cell) / 100);
    return label(text, left + x, top + y, cell * Math.min(0.42, 1.25 / text.length), kind);
  };
  const hint = (/** @type {number} */ count, /** @type {number} */ at) =>
    isAttacked(frame, all[at]) ||
    frame.blocked.some(same(all[at])) ||
    onSquare(all[at], count < 10_000 ? `${count}` : brief(count), count ? "some" : "none");
  const open = detailed && !props.secret && !frame.solved ? all : [];
  const attacked = open.filter((square) => isAttacked(frame, square));
  const costs = (props.costs && !blurred && !preview && !frame.solved && frame.climb?.costs) || [];
  /** Min-conflicts takes the best of one line, and hill climbing the best of all. */
  const groupOf = (/** @type {Square} */ square) =>
    frame.climb?.greedy ? 0 : names.lineIndex(square);
  const least = Array(n).fill(Infinity);
  for (const { square, pairs } of costs)
    least[groupOf(square)] = Math.min(least[groupOf(square)], pairs);
  const best = costs.filter(({ square, pairs }) => pairs === least[groupOf(square)]);
  const look = preview
    ? "preview"
    : detailed && frame.solved && event?.type !== "place"
      ? "solved"
      : "";

  return (
    <svg
      class="board"
      viewBox={`0 0 ${SIDE} ${SIDE}`}
      aria-hidden="true"
      data-brisk={brisk || null}
      data-title={say(frame.mode ? "stillPicture" : "picture", {
        n,
        step: frame.step,
        sentence: `${sentence(frame, names)} ${marksInWords(marks, names)}`.trim(),
      })}
      // Strokes thicken on large boards, so that they stay visible.
      style={{ "--pen": `${Math.min(14, 2.5 + n * 0.36)}px`, "--largest": `${largest}px` }}
    >
      <path class="paper" d={box(0, 0, SIDE, SIDE)} />
      <g transform={`matrix(${cell / 100} 0 0 ${cell / 100} ${left} ${top})`}>
        <path class="light" d={box(0, 0, n * 100, n * 100)} />
        <path class="dark" d={chequer} />
        {detailed && <path class="shade" d={attacked.map(shapes.tile).join("")} />}
        <path class="wall" d={frame.blocked.map(shapes.tile).join("")} />
        <path class="hatch" d={frame.blocked.map(shapes.hatch).join("")} />
        <Highlights marks={marks} frame={frame} />
        {detailed && <Marks {...props} attacked={attacked} />}
        {!blurred && !preview && (
          <path class="best" d={best.map(({ square }) => shapes.insetTile(square)).join("")} />
        )}
        <path class={`frame ${look}`} d={box(0, 0, n * 100, n * 100)} />
        {blurred && <Exposure key={n} frame={frame} all={all} />}
        <Queens frame={frame} preview={blurred ? [] : preview} />
        <Pointers marks={marks} frame={frame} />
      </g>
      <g class="labels">{axes}</g>
      <g class="hints">
        {detailed && counts.map(hint)}
        {costs.map(({ square, pairs }) =>
          onSquare(square, `${pairs}`, pairs === least[groupOf(square)] ? "cost least" : "cost"),
        )}
      </g>
      <g class="digits">
        {digits.map(({ square, text }) => onSquare(square, text, text === "0" ? "zero" : "one"))}
      </g>
    </svg>
  );
}
