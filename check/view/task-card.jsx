/** A task in words, with its board. */
import { readBoard, toChess } from "../../www/engine/board.js";
import { joinSentences } from "../../www/i18n/translator.js";
import { WithCode } from "../../www/page/controls.jsx";
import { errorText } from "../../www/page/task.jsx";
import { MiniBoard } from "../../www/ui/mini-board.jsx";
import { checkerOptions } from "./settings.js";
import { formatList, translate } from "./strings.js";

/** @import { Square } from "../../types/index.js" */
/** @import { Board } from "../../www/engine/board.js" */
/** @import { Checker } from "./checking.js" */
/** @import { Settings } from "./settings.js" */

/** The judge's size for a task that has pins or blocked squares, and no n. */
const USUAL_SIZE = 8;
const LARGEST_LABELLED = 12;

/** A task has a `board` if it is for one size, and a `problem` if it is wrong. @type {(settings: Settings, checker: Checker) => { board?: Board, problem?: string }} */
export function readTask(settings, checker) {
  try {
    const options = checkerOptions(settings);
    checker.assertTask(options);
    const n = options.n ?? (options.pins?.trim() || options.blocked?.trim() ? USUAL_SIZE : 0);
    return n ? { board: readBoard(n, options) } : {};
  } catch (error) {
    return { problem: errorText(error) };
  }
}

/** A program needs a square's numbers, and a teacher typed its name. @type {(board: Board, list: "pins" | "blocked") => string} */
function squaresSentence(board, list) {
  const names = board[list].map((square) =>
    translate("homework.square", { ...square, name: toChess([square], board.n) }),
  );
  return translate(`homework.${list}`, { count: names.length, squares: formatList(names) });
}

/** @param {Square} square */
const cross = ({ row, col }) => `M${col * 100 + 32} ${row * 100 + 32}l36 36m0-36-36 36`;

/** @param {{ board: Board, onSquare?: (square: Square) => void }} props */
function Picture({ board: { n, pins, blocked }, onSquare }) {
  const margin = n * 8;
  const side = n * 100;
  const lines = n > LARGEST_LABELLED ? [] : Array.from({ length: n }, (_, at) => at);
  /** @param {import("preact").TargetedMouseEvent<SVGSVGElement>} event */
  function press({ currentTarget, clientX, clientY }) {
    const toPicture = currentTarget.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toPicture);
    if (Math.min(x, y) < 0 || Math.max(x, y) >= side) return;
    onSquare?.({ row: Math.floor(y / 100), col: Math.floor(x / 100) });
  }
  return (
    <svg
      viewBox={`${-margin} ${-margin} ${side + margin} ${side + margin}`}
      aria-hidden="true"
      class={onSquare && "pressable"}
      onClick={press}
    >
      <MiniBoard n={n} queens={pins} blocked={blocked} />
      <path class="cross" d={blocked.map(cross).join("")} />
      {lines.map((at) => (
        <g key={at} class="edge" font-size={margin * 0.65}>
          <text x={-margin / 2} y={at * 100 + 50}>
            {at}
          </text>
          <text x={at * 100 + 50} y={-margin / 2}>
            {at}
          </text>
        </g>
      ))}
    </svg>
  );
}

/**
 * `onSquare` is a short cut for a pointer. The keyboard has the task's fields.
 * @param {{ settings: Settings, checker?: Checker, onSquare?: (square: Square) => void }} props
 */
export function TaskCard({ settings, checker, onSquare }) {
  if (!checker) return null;
  const { board, problem } = readTask(settings, checker);
  if (problem) return <p class="task-card card problem">{problem}</p>;
  const task = settings.task ?? "auto";
  const hasSquares = !!board && board.pins.length + board.blocked.length > 0;
  return (
    <div class="task-card card">
      <div class="words">
        <p class="goal">{translate(`homework.goal.${task}`, { n: board?.n })}</p>
        <p>
          <WithCode text={translate(`homework.answer.${task}`)} />
        </p>
        {!!board?.pins.length && <p>{squaresSentence(board, "pins")}</p>}
        {!!board?.blocked.length && <p>{squaresSentence(board, "blocked")}</p>}
        <p class="hint">
          {joinSentences(
            translate("homework.size", { n: board?.n }),
            hasSquares && translate("homework.numbering"),
          )}
        </p>
      </div>
      {board && <Picture board={board} onSquare={onSquare} />}
    </div>
  );
}
