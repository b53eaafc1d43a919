/** Drawing marks on a board: by picking squares in any way, or by dragging for an arrow. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { same } from "../ui/shapes.js";
import { Button, isUndo, onKeys } from "../ui/widgets.jsx";
import { LONGEST_LABEL, TONES, wordsOf } from "../engine/marks.js";
import { toChess } from "../engine/validate.js";
import { Field, optionsOf, Select } from "./ui.jsx";

/** @import { NQueensElement } from "../../types/element.js" */
/** @import { Square } from "../../types/index.js" */

const TOOLS = { square: "Highlight", arrow: "Arrow", rays: "Attacks", label: "Label" };

/** @type {(event: Event) => Square | undefined} */
function squareUnder(event) {
  const place = /^squares-(\d+)-(\d+)$/.exec(/** @type {Element} */ (event.composedPath()[0]).id);
  return place ? { row: +place[1], col: +place[2] } : undefined;
}

/** A mark without its tone or its label's text: a square has one of each such. @param {string} word */
const kindOf = (word) => word.replace(/(=).*|:.*/, "$1").toLowerCase();

/** With the same mark there already, it is rubbed out. @type {(marks: string, mark: string) => string} */
function toggled(marks, mark) {
  const words = wordsOf(marks);
  const others = words.filter((word) => kindOf(word) !== kindOf(mark));
  return [...others, ...(words.includes(mark) ? [] : [mark])].join(" ");
}

/** As a label can hold it: with no plain space, and no comma that would end the mark. @param {string} text */
const asLabel = (text) =>
  [
    ...text
      .trim()
      .replace(/\s/g, "\u00a0")
      .replace(/,(?=[a-z]|$)/gi, ",\u00a0"),
  ]
    .slice(0, LONGEST_LABEL)
    .join("");

/**
 * It sets the `marks` of the element that `find` gives, and with `queens` its `pins` too.
 * While no tool is chosen, the board acts as usual.
 * @type {import("../ui/widgets.jsx").Part<{ find: () => NQueensElement | null, first?: string, queens?: boolean }>}
 */
export function Pen({ find, first = "", queens }) {
  const [chosen, setTool] = useState(first);
  const tool = chosen === "queen" && !queens ? "" : chosen;
  const [tone, setTone] = useState("accent");
  const [label, setLabel] = useState("1");
  const [tail, setTail] = useState(/** @type {Square | undefined} */ (undefined));
  /** Each change, as the marks before and after it. */
  const [strokes, setStrokes] = useState(/** @type {string[][]} */ ([]));
  /** Where the pointer came down, and the square whose label is being typed. @type {{ pressed?: Square, typing?: string }} */
  const hand = useRef({}).current;

  /** @param {string} marks */
  function show(marks) {
    const board = /** @type {NQueensElement} */ (find());
    const before = board.marks;
    board.marks = marks;
    setStrokes((strokes) => [...strokes, [before, marks]]);
    setTail(undefined);
  }
  /** A label's own colon would otherwise be read as the start of a tone. @param {string} mark */
  const toned = (mark) => (tone === "accent" && !mark.includes(":") ? mark : `${mark}:${tone}`);
  const draw = (/** @type {string} */ mark) => show(toggled(find()?.marks ?? "", toned(mark)));
  function undo() {
    const [board, last] = [find(), strokes.at(-1)];
    // On another slide's board, there is nothing to undo.
    if (!board || board.marks !== last?.[1]) return setStrokes([]);
    board.marks = last[0];
    setStrokes(strokes.slice(0, -1));
  }
  /** @param {string} text */
  function retype(text) {
    setLabel(text);
    const others = wordsOf(find()?.marks ?? "").filter((word) => kindOf(word) !== hand.typing);
    if (hand.typing)
      show([...others, ...(asLabel(text) ? [toned(hand.typing + asLabel(text))] : [])].join(" "));
  }
  /** What is typed next replaces the text. @param {string} name */
  function startLabel(name) {
    if (asLabel(label)) draw(`${name}=${asLabel(label)}`);
    // The click that picked the square gives the board the focus first.
    setTimeout(() => {
      const field = /** @type {HTMLInputElement | null} */ (document.querySelector("#pen-text"));
      field?.focus();
      field?.select();
      hand.typing = `${name}=`;
    });
  }

  useLayoutEffect(() => {
    const board = find();
    if (!board || !tool) return;
    const name = (/** @type {Square} */ square) => toChess([square], Number(board.state?.n));
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    /** @param {CustomEvent<Square>} event */
    const pick = (event) => {
      event.preventDefault();
      const square = event.detail;
      if (tool === "queen") board.pins = toggled(`${board.pins}`, name(square));
      else if (tool === "square") draw(name(square));
      else if (tool === "rays") draw(`${name(square)}*`);
      else if (tool === "label") startLabel(name(square));
      else if (tail && !same(tail)(square)) draw(`${name(tail)}-${name(square)}`);
      else setTail(tail ? undefined : square);
    };
    /** @param {PointerEvent} event */
    function press(event) {
      hand.pressed = squareUnder(event);
      // A queen stays put while she is drawn on.
      if (hand.pressed) event.stopPropagation();
    }
    /** @param {PointerEvent} event */
    function release(event) {
      const [from, to] = [hand.pressed, squareUnder(event)];
      hand.pressed = undefined;
      if (from && to && !same(from)(to)) draw(`${name(from)}-${name(to)}`);
    }
    /** @param {KeyboardEvent} event */
    function undoKey(event) {
      if (!isUndo(event) || event.target instanceof HTMLInputElement) return;
      event.preventDefault();
      undo();
    }
    board.addEventListener("nqueens-square", pick, options);
    board.addEventListener("pointerdown", press, options);
    board.addEventListener("pointerup", release, options);
    addEventListener("keydown", undoKey, options);
    return () => listening.abort();
  });

  const choose = (/** @type {[string, string]} */ [name, text]) => (
    <Button
      label={name === "arrow" && tail ? "Arrow to…" : text}
      on={name === tool}
      act={() => [setTool(name === tool ? "" : name), setTail(undefined)]}
    />
  );
  return (
    <div class="row pen" role="group" aria-label="Draw marks">
      {queens && choose(["queen", "Queen"])}
      {Object.entries(TOOLS).map(choose)}
      {tool === "label" && (
        <Field
          long
          id="pen-text"
          label="Text"
          value={label}
          act={retype}
          onBlur={() => Object.assign(hand, { typing: undefined })}
          onKeyDown={onKeys({ Enter: () => find()?.focus() })}
        />
      )}
      <Select label="Colour" value={tone} options={optionsOf(TONES)} act={setTone} />
      <Button label="Undo mark" off={!strokes[0]} act={undo} />
      <Button label="Clear marks" act={() => show("")} />
    </div>
  );
}
