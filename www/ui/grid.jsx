/** An ARIA grid with one tab stop, through which arrows or the pointer move. */
import { useRef } from "preact/hooks";
import { same } from "./shapes.js";
import { onKeys, useOwn } from "./widgets.jsx";

/** @import { Square } from "../../types/index.js" */

/**
 * @typedef {object} Props
 * @property {string} name Its class, and the start of its cells' ids.
 * @property {string} label
 * @property {{ heading?: string, cells: object[] }[]} rows With the attributes of each cell.
 * @property {(cell: Square, shifted?: true) => void} [choose]
 * @property {(cell: Square | null, held?: Square | null) => void} [point]
 * @property {(held: Square, cell: Square) => void} [drop] Ends the drag of a cell that has `data-grab`.
 */

/** @param {Event} event */
function cellOf({ target }) {
  const place = /-(\d+)-(\d+)$/.exec(/** @type {Element} */ (target).id);
  return place && { row: +place[1], col: +place[2] };
}

/** @type {import("./widgets.jsx").Part<Props>} */
export function Grid({ name, label, rows, choose, point, drop }) {
  const held = useRef(/** @type {Square | null} */ (null));
  const [wanted, setCursor] = useOwn({ row: 0, col: 0 });
  /** @type {(row: number, col: number) => Square} */
  function nearest(row, col) {
    const within = Math.max(0, Math.min(row, rows.length - 1));
    return { row: within, col: Math.max(0, Math.min(col, rows[within].cells.length - 1)) };
  }
  const cursor = nearest(wanted.row, wanted.col);
  /** @type {(down: number, across: number) => () => void} */
  const move = (down, across) => () => {
    const cell = nearest(cursor.row + down, cursor.col + across);
    setCursor(cell);
    point?.(cell);
  };
  const press =
    choose &&
    ((/** @type {KeyboardEvent} */ { shiftKey }) => choose(cursor, shiftKey || undefined));
  return (
    <div
      class={name}
      role="grid"
      tabIndex={0}
      aria-label={label}
      aria-activedescendant={`${name}-${cursor.row}-${cursor.col}`}
      onClick={(event) => {
        const cell = cellOf(event);
        if (!cell || (event.detail > 1 && same(cell)(cursor))) return;
        setCursor(cell);
        choose?.(cell, event.shiftKey || undefined);
      }}
      onPointerDown={(event) => {
        const target = /** @type {Element} */ (event.target);
        held.current = target.matches("[data-grab]") ? cellOf(event) : null;
        // A finger would otherwise stay with the cell that it came down on.
        if (held.current) target.releasePointerCapture(event.pointerId);
      }}
      onPointerOver={(event) => point?.(cellOf(event), held.current)}
      onPointerUp={(event) => {
        const [from, to] = [held.current, cellOf(event)];
        held.current = null;
        if (from && to && !same(from)(to)) drop?.(from, to);
      }}
      onPointerLeave={() => {
        held.current = null;
        point?.(null);
      }}
      onFocus={({ currentTarget }) => currentTarget.matches(":focus-visible") && point?.(cursor)}
      onBlur={({ currentTarget }) => currentTarget.matches(":hover") || point?.(null)}
      onKeyDown={onKeys({
        ArrowUp: move(-1, 0),
        ArrowDown: move(1, 0),
        ArrowLeft: move(0, -1),
        ArrowRight: move(0, 1),
        Home: move(0, -Infinity),
        End: move(0, Infinity),
        Enter: press,
        " ": press,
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
              data-cursor={same(cursor)({ row, col }) || null}
              {...cell}
            />
          ))}
        </div>
      ))}
    </div>
  );
}
