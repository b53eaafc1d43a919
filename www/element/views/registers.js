/** The algorithm's arrays or masks. Pointing at a cell lights its line on the board. */
import { set, setText } from "../dom.js";
import { CellGrid } from "./cell-grid.js";
import { oriented } from "./listing.js";

/** @import { Square } from "../../../types/index.js" */
/** @import { Register } from "../../source/source.js" */
/** @import { Actions, View } from "../snapshot.js" */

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
      actions.withPlayer(({ walker }) => {
        /** @type {import("../../source/source.js").Cell} */
        const { line, places } = walker.cell(Math.max(0, cell.row - 1), cell.col);
        /** @type {[Square, string][]} */
        const digits = places.flatMap((at, index) =>
          at ? [[at, `${register.cells[index]}`]] : [],
        );
        actions.point({ ray: line, digits: masks && register.name ? digits : [] });
      });
    },
  });
  set(grid.node, { "aria-label": "The algorithm's data" });

  return {
    node: grid.node,
    draw({ player, puzzle }) {
      /** @type {Register[]} */
      const registers = player.walker.data().registers;
      masks = puzzle.algorithm === "bitmask";
      const flags = puzzle.algorithm === "branch-and-bound";
      const longest = Math.max(...registers.map(({ cells }) => cells.length));
      rows = [null, ...registers];
      grid.shape([
        { length: longest, heading: flags ? "index" : oriented(masks ? "col" : "row", puzzle) },
        ...registers.map(({ name, kind, cells }) => ({
          length: cells.length,
          heading: oriented(kind === "was" ? `${name} was` : name || kind, puzzle),
        })),
      ]);
      grid.node.style.setProperty("--cells", `${longest}`);
      set(grid.node, { "data-wide": longest > 10 });
      for (const [index, cell] of grid.cells[0].entries()) setText(cell, `${index}`);
      for (const [row, { name, kind, cells, active }] of registers.entries()) {
        for (const [index, value] of cells.entries()) {
          const cell = grid.cells[row + 1][index];
          const lit = masks || flags ? value === 1 : name === "options" && value === 0;
          const square = kind === "squares" && (lit ? "attacked" : "safe");
          setText(cell, square ? (lit ? "•" : "") : `${value ?? "·"}`);
          set(cell, {
            "data-lit": square || (lit && (kind === "was" ? "| bit" : name)),
            "data-active": index === active,
            "aria-label": square,
          });
        }
      }
    },
  };
}
