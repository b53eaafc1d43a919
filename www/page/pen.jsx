/** The tools that draw marks on a board. Any of them picks squares, and a drag draws an arrow. */
import "./pen.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import PEN from "../../lang/en/pen.json" with { type: "json" };
import { toChess } from "../engine/board.js";
import { TONES } from "../engine/marks.js";
import { sameSquare } from "../engine/squares.js";
import { Button } from "../ui/button.jsx";
import { isUndo, onKeys } from "../ui/keys.js";
import { Field, optionsOf, Select } from "./controls.jsx";
import { toggleMark, toLabel, withMark, withoutMark, withTone } from "./pen-marks.js";
import { translatorFor } from "./text.js";

/** @import { NQueensElement } from "../../types/element.js" */
/** @import { Square } from "../../types/index.js" */

/**
 * One step of Undo.
 * @typedef {{ attribute: "marks" | "pins", before: string, after: string }} Stroke
 */

/**
 * What has been begun on one board, and is not finished.
 * @typedef {object} Unfinished
 * @property {NQueensElement} [board]
 * @property {number} [n] That board's size.
 * @property {Square} [dragStart]
 * @property {string} [labelSquare] The name of the square whose label is being typed.
 */

const t = translatorFor(PEN);

const MARK_TOOLS = /** @type {const} */ (["square", "arrow", "rays", "label"]);
const ALL_TOOLS = /** @type {const} */ (["queen", ...MARK_TOOLS]);

/** @type {(event: Event) => Square | undefined} */
function squareUnder(event) {
  const target = /** @type {Element} */ (event.composedPath()[0]);
  const match = /^squares-(\d+)-(\d+)$/.exec(target.id);
  return match ? { row: Number(match[1]), col: Number(match[2]) } : undefined;
}

/**
 * It sets the board's `marks`, and if it `placesQueens` its `pins` too. While no tool is chosen,
 * the board acts as usual.
 * @param {{ findBoard: () => NQueensElement, firstTool?: string, placesQueens?: boolean }} props
 */
export function Pen({ findBoard, firstTool = "", placesQueens }) {
  const tools = placesQueens ? ALL_TOOLS : MARK_TOOLS;
  const [chosenTool, setChosenTool] = useState(firstTool);
  const tool = tools.find((name) => name === chosenTool);
  const [tone, setTone] = useState("accent");
  const [label, setLabel] = useState("1");
  const [arrowStart, setArrowStart] = useState(/** @type {Square | undefined} */ (undefined));
  const [strokes, setStrokes] = useState(/** @type {Stroke[]} */ ([]));
  const unfinished = useRef(/** @type {Unfinished} */ ({}));

  const nameOf = (/** @type {Square} */ square) => toChess([square], Number(findBoard().state?.n));

  /** @type {(attribute: Stroke["attribute"], edit: (before: string) => string) => void} */
  function addStroke(attribute, edit) {
    const board = findBoard();
    const before = `${board[attribute]}`;
    const after = edit(before);
    board[attribute] = after;
    setStrokes((earlier) => [...earlier, { attribute, before, after }]);
    setArrowStart(undefined);
  }

  const draw = (/** @type {string} */ mark) =>
    addStroke("marks", (marks) => toggleMark(marks, withTone(mark, tone)));

  /** @type {(from: Square, to: Square) => void} */
  const drawArrow = (from, to) => draw(`${nameOf(from)}-${nameOf(to)}`);

  function undo() {
    const board = findBoard();
    const last = strokes.at(-1);
    unfinished.current.labelSquare = undefined;
    // On another slide's board, there is nothing to undo.
    if (!last || board[last.attribute] !== last.after) return setStrokes([]);
    board[last.attribute] = last.before;
    setStrokes(strokes.slice(0, -1));
  }

  /** Puts the last label's text on a square, and selects it, so that typing replaces it. @param {string} name */
  function startLabel(name) {
    if (toLabel(label)) draw(`${name}=${toLabel(label)}`);
    else addStroke("marks", (marks) => marks);
    // The click that picked the square gives the board the focus first.
    setTimeout(() => {
      const field = /** @type {HTMLInputElement | null} */ (document.querySelector("#pen-text"));
      field?.focus();
      field?.select();
      unfinished.current.labelSquare = name;
    });
  }

  /** Typing adds to the stroke that started the label, so that one Undo takes all of it. @param {string} text */
  function typeLabel(text) {
    setLabel(text);
    const { labelSquare } = unfinished.current;
    if (!labelSquare) return;
    const board = findBoard();
    const mark = withTone(`${labelSquare}=${toLabel(text)}`, tone);
    const after = toLabel(text) ? withMark(board.marks, mark) : withoutMark(board.marks, mark);
    board.marks = after;
    setStrokes((all) => [...all.slice(0, -1), { ...all[all.length - 1], after }]);
  }

  /** @param {CustomEvent<Square>} event */
  function onSquare(event) {
    event.preventDefault();
    const square = event.detail;
    const name = nameOf(square);
    if (tool === "queen") addStroke("pins", (pins) => toggleMark(pins, name));
    else if (tool === "square") draw(name);
    else if (tool === "rays") draw(`${name}*`);
    else if (tool === "label") startLabel(name);
    else if (!arrowStart) setArrowStart(square);
    else if (sameSquare(arrowStart, square)) setArrowStart(undefined);
    else drawArrow(arrowStart, square);
  }

  /** @param {PointerEvent} event */
  function onPointerDown(event) {
    unfinished.current.dragStart = squareUnder(event);
    if (!unfinished.current.dragStart) return;
    // The board would drag the queen on this square.
    event.stopPropagation();
    // A finger's events would all go to the square on which it came down.
    /** @type {Element} */ (event.composedPath()[0]).releasePointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  function onPointerUp(event) {
    const from = unfinished.current.dragStart;
    const to = squareUnder(event);
    unfinished.current.dragStart = undefined;
    if (from && to && !sameSquare(from, to)) drawArrow(from, to);
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const isInOtherField =
      event.target instanceof HTMLInputElement && !unfinished.current.labelSquare;
    if (!isUndo(event) || isInOtherField) return;
    event.preventDefault();
    undo();
  }

  useLayoutEffect(() => {
    const board = findBoard();
    if (!board || !tool) return;
    // A square that was picked on another board may not exist on this one.
    const n = board.state?.n;
    if (board !== unfinished.current.board || n !== unfinished.current.n) {
      unfinished.current = { board, n };
      setArrowStart(undefined);
    }
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    board.addEventListener("nqueens-square", onSquare, options);
    board.addEventListener("pointerdown", onPointerDown, options);
    board.addEventListener("pointerup", onPointerUp, options);
    addEventListener("keydown", onKeyDown, options);
    board.toggleAttribute("data-drawing", true);
    return () => {
      listening.abort();
      board.toggleAttribute("data-drawing", false);
    };
  });

  /** @param {string} name */
  function toggleTool(name) {
    setChosenTool(name === tool ? "" : name);
    setArrowStart(undefined);
  }

  return (
    <div class="row pen" role="group" aria-label={t("pen.name")}>
      {tools.map((name) => (
        <Button
          key={name}
          label={t(name === "arrow" && arrowStart ? "pen.arrowTo" : `pen.${name}`)}
          pressed={name === tool}
          onPress={() => toggleTool(name)}
        />
      ))}
      {tool === "label" && (
        <Field
          isText
          id="pen-text"
          label={t("pen.text")}
          value={label}
          onChange={typeLabel}
          onBlur={() => {
            unfinished.current.labelSquare = undefined;
          }}
          onKeyDown={onKeys({ Enter: () => findBoard().focus() })}
        />
      )}
      <Select
        label={t("pen.colour")}
        value={tone}
        options={optionsOf(TONES, (name) => t(`pen.${name}`))}
        onChange={setTone}
      />
      <Button label={t("pen.undo")} disabled={strokes.length === 0} onPress={undo} />
      <Button label={t("menu.clearMarks")} onPress={() => addStroke("marks", () => "")} />
    </div>
  );
}
