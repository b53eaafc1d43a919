/** The algorithm's arrays or masks. Pointing at a cell lights its line on the board. */
import { set, setText } from "../dom.js";
import { CellGrid } from "./cell-grid.js";
import { oriented } from "./listing.js";

/** @import { Square } from "../../../types/index.js" */
/** @import { Register } from "../../engine/shapes.js" */
/** @import { Actions, View } from "../snapshot.js" */

/**
 * With bitmask, each diagonal mask is shown as the last line left it, and after its shift.
 * @type {Record<string, string>}
 */
const HEADINGS = {
  "diag | bit": "diag was",
  diag: "diag <<1",
  "anti | bit": "anti was",
  anti: "anti >>1",
};

/**
 * @param {Actions} actions
 * @returns {View}
 */
export function registerView(actions) {
  /** The first row is the indices. @type {(Register | null)[]} */
  let rows = [];
  let masks = false;
  const grid = new CellGrid("registers", {
    point(cell) {
      const register = cell && (rows[cell.row] ?? rows[1]);
      if (!cell || !register) return actions.point({});
      const { origin, stride, direction } = register;
      /** @type {(index: number) => Square} */
      const place = (index) => ({
        row: origin[0] + index * stride[0],
        col: origin[1] + index * stride[1],
      });
      /** @type {[Square, string][]} */
      const digits = register.cells.map((bit, index) => [place(index), `${bit}`]);
      const { row, col } = place(cell.col);
      const onBoard = masks && register.name !== "squares";
      actions.point({ ray: { at: [row, col], direction }, digits: onBoard ? digits : [] });
    },
  });
  set(grid.node, { "aria-label": "The algorithm's data" });

  return {
    node: grid.node,
    draw({ player, puzzle }) {
      /** @type {Register[]} */
      const registers = player.walker.registers();
      masks = puzzle.algorithm === "bitmask";
      const flags = puzzle.algorithm === "branch-and-bound";
      const longest = Math.max(...registers.map(({ cells }) => cells.length));
      rows = [null, ...registers];
      grid.shape([
        { length: longest, heading: flags ? "index" : oriented(masks ? "col" : "row", puzzle) },
        ...registers.map(({ name, cells }) => ({
          length: cells.length,
          heading: oriented((masks && HEADINGS[name]) || name, puzzle),
        })),
      ]);
      grid.node.style.setProperty("--cells", `${longest}`);
      set(grid.node, { "data-wide": longest > 10 });
      for (const [index, cell] of grid.cells[0].entries()) setText(cell, `${index}`);
      for (const [row, { name, cells, active }] of registers.entries()) {
        for (const [index, value] of cells.entries()) {
          const cell = grid.cells[row + 1][index];
          const lit = masks || flags ? value === 1 : name === "options" && value === 0;
          const square = name === "squares" && (lit ? "attacked" : "safe");
          setText(cell, square ? (lit ? "•" : "") : `${value ?? "·"}`);
          set(cell, {
            "data-lit": square || (lit && name),
            "data-active": index === active,
            "aria-label": square,
          });
        }
      }
    },
  };
}
