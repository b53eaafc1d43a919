/** The element's board: its drawing, and over it a grid for pointers and screen readers. */
import { hasSquare, isAttacked, sameSquare } from "../engine/squares.js";
import { Board } from "./board.jsx";
import { Grid } from "./grid.jsx";
import { keyOf } from "./tree-nodes.js";

/** @import { Square } from "../../types/index.js" */
/** @import { View } from "./view.js" */

/** The kinds of register whose bits are shown on the board when one is pointed at. */
const BIT_REGISTERS = ["mask", "was", "free"];

/** The queens to show in place of the step's: those of a drag, or of a node in the tree. @param {View} view */
function previewOf({ frame, names, pointed: { held, square, node } }) {
  if (!held || !square) return node && keyOf(node) !== keyOf(frame.path) ? node : undefined;
  // In a local search, a queen keeps to its line.
  const target =
    frame.kind === "puzzle" ? square : names.at(names.lineIndex(held), names.placeIndex(square));
  return frame.path.map((queen) => (sameSquare(queen, held) ? target : queen));
}

/** The bits of the mask that is pointed at, each on its square. @param {View} view */
function digitsOf({ frame: { code }, pointed }) {
  const register = pointed.cell && code?.registers[pointed.cell.row];
  if (!register || !code.cell || !BIT_REGISTERS.includes(register.kind)) return [];
  return code.cell.places.flatMap((square, at) =>
    square ? { square, text: `${register.cells[at]}` } : [],
  );
}

/** @param {View} view */
export function LiveBoard(view) {
  const { frame, settings, counts, quiz } = view;
  const correction = quiz?.answer && !quiz.answer.isRight ? quiz.answer.feedback : undefined;
  const rightMove = correction?.answer;
  const isReaderSolving = !frame.event && settings.editable && settings.controls === "none";
  return (
    <Board
      frame={view.boardFrame}
      names={view.names}
      pace={view.playback.pace}
      preview={previewOf(view)}
      marks={[...view.marks, ...(view.advice?.marks ?? [])]}
      isBare={frame.kind === "diagram"}
      removals={counts ? undefined : view.removals}
      showsCosts={settings.costs}
      hidesAnswer={quiz?.isAsking}
      hidesLine={!!counts || isReaderSolving}
      counts={counts?.squares}
      digits={digitsOf(view)}
      ray={frame.code?.cell?.line}
      rings={rightMove && "row" in rightMove ? [rightMove] : []}
      threats={correction?.threats}
    />
  );
}

/** Makes the function that says what is on a square. @type {(view: View) => (square: Square) => string} */
function describerOf({ t, boardFrame: frame, names, counts, quiz, removals }) {
  const indexOf = (/** @type {Square} */ { row, col }) => row * frame.n + col;
  /** In row order. A later entry replaces an earlier one. @type {string[]} */
  const contents = [];
  for (const { square, empties } of quiz || counts ? [] : removals.shown) {
    contents[indexOf(square)] = t("removedSquare", { line: names.line(empties) });
  }
  for (const { square, pairs } of frame.local?.costs ?? []) {
    contents[indexOf(square)] = t("leaves", { pairs: t("pairs", { count: pairs }) });
  }
  /** @type {Record<string, import("../i18n/translator.js").Key>} */
  const pinKeys = { puzzle: "given", diagram: "queen" };
  for (const queen of frame.path) contents[indexOf(queen)] = t("queen");
  for (const pin of frame.pins) contents[indexOf(pin)] = t(pinKeys[frame.kind] ?? "pin");
  for (const square of frame.blocked) contents[indexOf(square)] = t("blockedSquare");

  return (square) => {
    const content = contents[indexOf(square)];
    if (content) return content;
    if (isAttacked(frame, square)) return t("unsafe");
    if (!counts?.squares) return t("safe");
    return t("safeWith", { solutions: t("solutions", { count: counts.squares[indexOf(square)] }) });
  };
}

/** The key of the grid's name, which says what Enter does. @param {View} view */
function gridKey({ frame, settings }) {
  if (frame.kind === "puzzle") return "puzzleGrid";
  if (!settings.editable) return "grid";
  return frame.kind === "local" ? "climbingGrid" : "editableGrid";
}

/** @param {View} view */
export function SquareGrid(view) {
  const { t, boardFrame: frame, names, settings, removals, pointed, tool, actions } = view;
  const describe = describerOf(view);
  const canDrag =
    frame.kind === "puzzle" || (frame.kind === "local" && settings.editable && tool === "pin");
  /** @param {Square} square */
  const cellAt = (square) => ({
    "aria-label": t("labelled", { name: names.square(square), what: describe(square) }),
    "data-grab": (canDrag && hasSquare(frame.path, square)) || null,
  });
  const indices = [...Array(frame.n).keys()];
  return (
    <Grid
      name="squares"
      label={t(gridKey(view), { n: frame.n })}
      rows={indices.map((row) => ({ cells: indices.map((col) => cellAt({ row, col })) }))}
      onChoose={actions.choose}
      onPoint={(square, held) => {
        // Pointing redraws the figure, so it is passed on only where it can show something.
        if (held || pointed.square || removals.shown.length > 0) actions.point({ square, held });
      }}
      onDrop={actions.drop}
    />
  );
}
