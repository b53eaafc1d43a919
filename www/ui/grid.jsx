/** An ARIA grid with one tab stop, through which the arrow keys or the pointer move. */
import { useRef, useState } from "preact/hooks";
import { sameSquare } from "../engine/squares.js";
import { onKeys } from "./keys.js";

/** @import { Square } from "../../types/index.js" */

/**
 * @typedef {object} Props
 * @property {string} name Its class, and the start of its cells' ids.
 * @property {string} label
 * @property {{ heading?: string, cells: object[] }[]} rows With the attributes of each cell.
 * @property {(cell: Square, withShift?: true) => void} [onChoose]
 * @property {(cell: Square | null, held?: Square | null) => void} [onPoint]
 * @property {(held: Square, cell: Square) => void} [onDrop] Ends the drag of a cell that has `data-grab`.
 */

/** @param {Event} event */
function cellOf({ target }) {
  const match = /-(\d+)-(\d+)$/.exec(/** @type {Element} */ (target).id);
  return match && { row: +match[1], col: +match[2] };
}

/** @type {(index: number, length: number) => number} */
const clamp = (index, length) => Math.max(0, Math.min(index, length - 1));

/** @param {Props} props */
export function Grid({ name, label, rows, onChoose, onPoint, onDrop }) {
  const held = useRef(/** @type {Square | null} */ (null));
  const [lastCursor, setCursor] = useState({ row: 0, col: 0 });
  /** @type {(row: number, col: number) => Square} */
  function nearestCell(wantedRow, wantedCol) {
    const row = clamp(wantedRow, rows.length);
    return { row, col: clamp(wantedCol, rows[row].cells.length) };
  }
  // The grid may have shrunk since the cursor was set.
  const cursor = nearestCell(lastCursor.row, lastCursor.col);

  /** @type {(down: number, across: number) => () => void} */
  const moveBy = (down, across) => () => {
    const cell = nearestCell(cursor.row + down, cursor.col + across);
    setCursor(cell);
    onPoint?.(cell);
  };
  /** @type {((event: KeyboardEvent) => void) | undefined} */
  const chooseCursor = onChoose && (({ shiftKey }) => onChoose(cursor, shiftKey || undefined));
  return (
    <div
      class={name}
      role="grid"
      tabIndex={0}
      aria-label={label}
      aria-activedescendant={`${name}-${cursor.row}-${cursor.col}`}
      onClick={(event) => {
        const cell = cellOf(event);
        // The second half of a double click would undo the first.
        if (!cell || (event.detail > 1 && sameSquare(cell, cursor))) return;
        setCursor(cell);
        onChoose?.(cell, event.shiftKey || undefined);
      }}
      onPointerDown={(event) => {
        const target = /** @type {Element} */ (event.target);
        held.current = target.matches("[data-grab]") ? cellOf(event) : null;
        // A finger would otherwise stay with the cell that it came down on.
        if (held.current) target.releasePointerCapture(event.pointerId);
      }}
      onPointerOver={(event) => onPoint?.(cellOf(event), held.current)}
      onPointerUp={(event) => {
        const from = held.current;
        const to = cellOf(event);
        held.current = null;
        if (from && to && !sameSquare(from, to)) onDrop?.(from, to);
      }}
      onPointerLeave={() => {
        held.current = null;
        onPoint?.(null);
      }}
      onFocus={({ currentTarget }) => {
        if (currentTarget.matches(":focus-visible")) onPoint?.(cursor);
      }}
      onBlur={({ currentTarget }) => {
        if (!currentTarget.matches(":hover")) onPoint?.(null);
      }}
      onKeyDown={onKeys({
        ArrowUp: moveBy(-1, 0),
        ArrowDown: moveBy(1, 0),
        ArrowLeft: moveBy(0, -1),
        ArrowRight: moveBy(0, 1),
        Home: moveBy(0, -Infinity),
        End: moveBy(0, Infinity),
        Enter: chooseCursor,
        " ": chooseCursor,
      })}
    >
      {rows.map(({ heading, cells }, row) => (
        <div key={row} role="row">
          {heading && <div role="rowheader">{heading}</div>}
          {cells.map((cell, col) => (
            <div
              key={col}
              role="gridcell"
              id={`${name}-${row}-${col}`}
              data-cursor={sameSquare(cursor, { row, col }) || null}
              {...cell}
            />
          ))}
        </div>
      ))}
    </div>
  );
}
