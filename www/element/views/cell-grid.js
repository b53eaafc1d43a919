/** An ARIA grid with one tab stop, through which arrows or the pointer move. */
import { consume, fill, html, isShortcut, set } from "../dom.js";

/** @import { Square } from "../../../types/index.js" */

/** @type {Record<string, [number, number]>} */
const MOVES = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

export class CellGrid {
  /** @type {HTMLElement[][]} */
  cells = [];
  #cursor = { row: 0, col: 0 };
  #name;
  #shape = "";

  /**
   * @param {string} name Its class, and the start of its cells' ids.
   * @param {{ choose?: (cell: Square) => void, point?: (cell: Square | null) => void }} handlers
   */
  constructor(name, { choose, point }) {
    this.#name = name;
    this.node = html("div", {
      class: name,
      role: "grid",
      tabindex: 0,
      onclick: (/** @type {Event} */ event) => {
        const cell = this.#cellOf(event);
        if (!cell) return;
        this.#moveTo(cell);
        choose?.(cell);
      },
      onpointerover: (/** @type {Event} */ event) => point?.(this.#cellOf(event)),
      onpointerleave: () => point?.(null),
      onfocus: () => this.node.matches(":focus-visible") && point?.(this.#cursor),
      onblur: () => point?.(null),
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        if (isShortcut(event) || this.cells.length === 0) return;
        if (Object.hasOwn(MOVES, event.key)) {
          const [down, across] = MOVES[event.key];
          this.#moveTo({ row: this.#cursor.row + down, col: this.#cursor.col + across });
          point?.(this.#cursor);
        } else if (choose && (event.key === "Enter" || event.key === " ")) choose(this.#cursor);
        else return;
        consume(event);
      },
    });
  }

  /**
   * Makes the rows, unless they are there already.
   * @param {{ length: number, heading?: string }[]} rows
   */
  shape(rows) {
    const shape = JSON.stringify(rows);
    if (shape === this.#shape) return;
    this.#shape = shape;
    this.cells = rows.map(({ length }, row) =>
      Array.from({ length }, (_, col) =>
        html("div", { role: "gridcell", id: `${this.#name}-${row}-${col}` }),
      ),
    );
    const rowNodes = rows.map(({ heading }, row) =>
      html(
        "div",
        { role: "row" },
        heading && html("div", { role: "rowheader" }, heading),
        ...this.cells[row],
      ),
    );
    fill(this.node, rowNodes);
    this.#moveTo(this.#cursor);
  }

  /** @param {Square} to */
  #moveTo(to) {
    const row = Math.max(0, Math.min(to.row, this.cells.length - 1));
    const col = Math.max(0, Math.min(to.col, this.cells[row].length - 1));
    this.node.querySelector("[data-cursor]")?.removeAttribute("data-cursor");
    this.#cursor = { row, col };
    const cell = set(this.cells[row][col], { "data-cursor": true });
    set(this.node, { "aria-activedescendant": cell.id });
  }

  /** @param {Event} event */
  #cellOf({ target }) {
    const place = /-(\d+)-(\d+)$/.exec(/** @type {Element} */ (target).id);
    return place && { row: +place[1], col: +place[2] };
  }
}
