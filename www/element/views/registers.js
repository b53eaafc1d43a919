/** The algorithm's arrays or masks. Pointing at a cell lights its line on the board. */
import { set, setText } from "../dom.js";
import { CellGrid } from "./cell-grid.js";
import { oriented } from "./listing.js";

/** @import { Register } from "../../engine/shapes.js" */
/** @import { Actions, View } from "../snapshot.js" */

/** With bitmask, these masks are the row above them, shifted. @type {Record<string, string>} */
const SHIFTED = { diag: "diag  <<", anti: "anti  >>" };

/**
 * @param {Actions} actions
 * @returns {View}
 */
export function registerView(actions) {
  /** The first row is the indices. @type {(Register | null)[]} */
  let rows = [];
  const grid = new CellGrid("registers", {
    point(cell) {
      const register = cell && (rows[cell.row] ?? rows[1]);
      if (!cell || !register) return actions.point({});
      const { origin, stride, direction } = register;
      const along = (/** @type {0 | 1} */ axis) => origin[axis] + cell.col * stride[axis];
      actions.point({ ray: { at: [along(0), along(1)], direction } });
    },
  });
  set(grid.node, { "aria-label": "The algorithm's data" });

  return {
    node: grid.node,
    draw({ player, puzzle, n }) {
      /** @type {Register[]} */
      const registers = player.walker.registers();
      const masks = puzzle.algorithm === "bitmask";
      const flags = puzzle.algorithm === "branch-and-bound";
      rows = [null, ...registers];
      grid.shape([
        { length: n, heading: oriented(masks || flags ? "col" : "row", puzzle) },
        ...registers.map(({ name, cells }) => ({
          length: cells.length,
          heading: oriented((masks && SHIFTED[name]) || name, puzzle),
        })),
      ]);
      grid.node.style.setProperty("--cells", `${n}`);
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
