/** The board's drawing. It uses only `g`, `path` and `text`, which is all that picture.js copies. */
import { useMemo } from "preact/hooks";
import { allSquares, hasSquare, isAttacked, isSafeFrom } from "../engine/squares.js";
import { marksInWords } from "../i18n/positions.js";
import { sentence } from "../i18n/sentences.js";
import { joinSentences } from "../i18n/translator.js";
import { MarksOverQueens, MarksUnderQueens } from "./marks.jsx";
import { Layer, NeighbourAttacks, Overlays } from "./overlays.jsx";
import { speedLimits } from "./pace.js";
import { MotionBlur, Queens } from "./queens.jsx";
import { removalsOf } from "./removals.js";
import { box, hatch, insetTile, roundBox, SIDE } from "./shapes.js";
import { LitSquares, PlainBoard, UnlitBoard } from "./squares.jsx";

/** @import { Square } from "../../types/index.js" */
/** @import { Frame, Threat } from "../engine/sources/source.js" */
/** @import { Names } from "../i18n/names.js" */

/**
 * @typedef {object} Props
 * @property {Frame} frame
 * @property {Names} names
 * @property {number} [pace] The steps that are passing each second.
 * @property {Square[]} [preview] Placed queens to show instead of the frame's.
 * @property {boolean} [isBare] Whether it shows the queens alone, with nothing of the search.
 * @property {boolean} [hidesAnswer] Whether it hides what would give the next move away.
 * @property {boolean} [hidesLine] Whether the line that the search fills next goes unmarked.
 * @property {boolean} [showsCosts] Whether a local search shows what each move would leave.
 * @property {number[]} [counts] A number for each square in row order, shown on the safe ones.
 * @property {{ square: Square, text: string }[]} [digits] A mask's bits.
 * @property {import("./removals.js").Removals} [removals] By default, all of them.
 * @property {import("../engine/marks.js").Mark[]} [marks] An author's.
 * @property {Square[]} [ray] The squares that a cell of the algorithm's data is about.
 * @property {Square[]} [rings] The right move, after a wrong guess.
 * @property {Threat[]} [threats] Attacks to draw, beyond the frame's own.
 */

// Room around the squares. styles/board.css places the grid for pointers to match.
const LABEL_MARGIN = 32;
const PLAIN_MARGIN = 6;

/** Where the squares begin, and the side of each. Chess has its letters underneath. @type {(n: number, names: Names) => { left: number, top: number, side: number }} */
function geometryOf(n, { labels }) {
  const left = labels === "none" ? PLAIN_MARGIN : LABEL_MARGIN;
  const top = labels === "chess" ? PLAIN_MARGIN : left;
  return { left, top, side: (SIDE - left - PLAIN_MARGIN) / n };
}

/** Text that is centred on a point. @type {(text: string, x: number, y: number, size: number, className?: string) => import("preact").VNode} */
const centredText = (text, x, y, size, className) => (
  <text x={x} y={y + size * 0.35} font-size={size} class={className}>
    {text}
  </text>
);

/** A small drawing of a large board labels only about this many of its lines. */
const FEW_LABELS = 12;

/** @param {{ n: number, names: Names, size: number }} props */
function AxisLabels({ n, names, size }) {
  const { left, top, side } = geometryOf(n, names);
  const columnsY = names.labels === "chess" ? SIDE - 15 : left / 2 - 1;
  const stride = Math.ceil(n / FEW_LABELS);
  const labels = Array.from({ length: names.labels === "none" ? 0 : n }, (_, index) => {
    const className = index % stride ? "minor" : undefined;
    const along = (index + 0.5) * side;
    return [
      centredText(names.rowLabel(index), left / 2 - 1, top + along, size, className),
      centredText(names.colLabel(index), left + along, columnsY, size, className),
    ];
  });
  const areDigits = n < 10 && names.labels !== "chess";
  return (
    <g
      class={areDigits ? "labels single-digits" : "labels"}
      style={{ "--size": `${size}px`, "--large-size": `${n < 10 ? 27 : 22}px` }}
    >
      {labels}
    </g>
  );
}

/** A local search's moves. Hill climbing takes the best of all, and min-conflicts the best of one line. @type {(frame: Frame, names: Names) => { square: Square, pairs: number, isBest: boolean }[]} */
function rankedCosts({ n, local, solved }, names) {
  if (!local || solved) return [];
  const groupOf = (/** @type {Square} */ square) =>
    local.isHillClimbing ? 0 : names.lineIndex(square);
  const least = Array(n).fill(Infinity);
  for (const { square, pairs } of local.costs) {
    least[groupOf(square)] = Math.min(least[groupOf(square)], pairs);
  }
  return local.costs.map((cost) => ({
    ...cost,
    isBest: cost.pairs === least[groupOf(cost.square)],
  }));
}

/** The title of an exported picture. @param {Props} props */
function titleOf({ frame, names, marks = [] }) {
  const hasSteps = frame.kind !== "diagram" && frame.kind !== "puzzle";
  return names.t(hasSteps ? "picture" : "stillPicture", {
    n: frame.n,
    step: frame.step,
    sentence: joinSentences(sentence(frame, names), marksInWords(marks, names)),
  });
}

/**
 * Colour says that a square is safe. A board that doesn't tell is drawn as a plain chessboard.
 * @param {Props} props
 */
const isPlain = ({ frame, isBare, hidesAnswer, showsCosts }) =>
  isBare || hidesAnswer || (!!frame.local && !frame.solved && !showsCosts);

/**
 * Makes the test of whether a square is lit: whether the next queen could go there.
 * @type {(props: Props, removed: Square[], costs: ReturnType<typeof rankedCosts>) => (square: Square) => boolean}
 */
function litTest({ frame, preview }, removed, costs) {
  if (frame.local) {
    const best = costs.flatMap(({ square, isBest }) => (isBest ? square : []));
    return (square) => hasSquare(best, square);
  }
  if (preview) {
    const queens = [...frame.pins, ...preview];
    return (square) => isSafeFrom(queens, square);
  }
  const ruledOut = frame.done ? removed : [...removed, ...frame.tried];
  return (square) => !isAttacked(frame, square) && !hasSquare(ruledOut, square);
}

/** @param {Props} props */
export function Board(props) {
  const { frame, names, pace = 0, preview, counts = [], digits = [], marks = [] } = props;
  const { n } = frame;
  const { left, top, side } = geometryOf(n, names);
  const squares = useMemo(() => allSquares(n), [n]);
  const unlit = useMemo(() => <UnlitBoard n={n} squares={squares} />, [squares]);
  const plain = useMemo(() => <PlainBoard n={n} squares={squares} />, [squares]);
  const labels = useMemo(
    () => <AxisLabels n={n} names={names} size={Math.min(17, side * 0.56)} />,
    [n, names.labels],
  );

  const { calm, vivid, followable } = speedLimits(frame);
  const isBlurred = pace > followable;
  const showsStep = !isBlurred && !preview;
  const showsSearch = showsStep && !props.isBare;
  const removals = props.removals ?? removalsOf(frame, names);
  const removed = removals.shown.map(({ square }) => square);
  const costs = !isBlurred && props.showsCosts ? rankedCosts(frame, names) : [];
  const isLit = litTest(props, removed, costs);
  const isCelebrating = showsSearch && frame.solved && frame.event?.type !== "place";
  const outline = roundBox(-1, -1, n * 100 + 2, n * 100 + 2, 14);

  /** @type {(square: Square, text: string, className: string) => unknown} */
  function textOn({ row, col }, text, className) {
    const size = side * Math.min(0.42, 1.25 / text.length);
    return centredText(text, left + (col + 0.5) * side, top + (row + 0.5) * side, size, className);
  }
  /** @type {(count: number, index: number) => unknown} */
  function countOn(count, index) {
    const square = squares[index];
    if (isAttacked(frame, square) || hasSquare(frame.blocked, square)) return null;
    return textOn(
      square,
      count < 10_000 ? `${count}` : names.t.compact(count),
      count ? "some" : "none",
    );
  }

  return (
    <svg
      class="board"
      viewBox={`0 0 ${SIDE} ${SIDE}`}
      aria-hidden="true"
      data-fast={pace > calm || null}
      data-pale={pace > vivid || null}
      data-title={titleOf(props)}
      // Strokes thicken on large boards, so that they stay visible.
      style={{ "--pen": `${Math.min(14, 1.4 + n * 0.42)}px` }}
    >
      <path class="paper" d={box(0, 0, SIDE, SIDE)} />
      <g transform={`matrix(${side / 100} 0 0 ${side / 100} ${left} ${top})`}>
        {unlit}
        {!isBlurred && isPlain(props) && plain}
        {!isBlurred && !isPlain(props) && (
          <LitSquares
            key={n}
            n={n}
            squares={squares}
            isLit={isLit}
            queens={preview ? undefined : frame.queens}
            isStill={pace > calm}
          />
        )}
        <Layer name="wall" shapes={frame.blocked.map(insetTile)} />
        <Layer name="hatch" shapes={frame.blocked.map(hatch)} />
        <MarksUnderQueens marks={marks} frame={frame} />
        {showsSearch && <Overlays {...props} removals={removals} />}
        {preview && <path class="frame preview" d={outline} />}
        {isCelebrating && <path class="frame solved" d={outline} />}
        {isBlurred && <MotionBlur key={n} frame={frame} squares={squares} />}
        <Queens frame={frame} preview={isBlurred ? [] : preview} />
        {showsSearch && !props.hidesAnswer && <NeighbourAttacks frame={frame} />}
        <MarksOverQueens marks={marks} frame={frame} />
      </g>
      {labels}
      <g class="hints">
        {showsSearch && counts.map(countOn)}
        {costs.map(({ square, pairs, isBest }) =>
          textOn(square, `${pairs}`, isBest ? "cost least" : "cost"),
        )}
      </g>
      <g class="digits">
        {digits.map(({ square, text }) => textOn(square, text, text === "0" ? "zero" : "one"))}
      </g>
    </svg>
  );
}
