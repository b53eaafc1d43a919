/** The board for pointers, keyboards and screen readers: a grid laid over the drawing. */
import { focusFigure, set } from "../dom.js";
import { counted } from "../names.js";
import { isAttacked } from "./board.js";
import { CellGrid } from "./cell-grid.js";

/** @import { Actions, View } from "../snapshot.js" */

/**
 * @param {Actions} actions
 * @returns {View}
 */
export function squareGrid(actions) {
  const grid = new CellGrid("squares", { choose: actions.choose });
  grid.node.addEventListener("mousedown", (event) => {
    event.preventDefault();
    focusFigure(grid.node);
  });
  let drawnSize = 0;
  return {
    node: grid.node,
    draw({ n, pins, path, attacked, names, blurred, step, hints, settings }) {
      if (blurred && n === drawnSize) return;
      drawnSize = n;
      grid.shape(Array(n).fill({ length: n }));
      const help = settings.editable ? ". Enter pins or unpins a queen" : "";
      set(grid.node, { "aria-label": `${n} by ${n} board${help}` });
      const queens = new Map();
      for (const { row, col } of pins) queens.set(row * n + col, "pinned queen");
      for (const { row, col } of path) queens.set(row * n + col, "queen");
      const counts = step === 0 ? hints.counts?.squares : undefined;
      for (const [row, cells] of grid.cells.entries()) {
        for (const [col, cell] of cells.entries()) {
          const index = row * n + col;
          const safe = counts ? `safe, ${counted(counts[index], "solution")}` : "safe";
          const what =
            queens.get(index) ?? (isAttacked(attacked, { row, col }) ? "attacked" : safe);
          set(cell, { "aria-label": `${names.square({ row, col })}: ${what}` });
        }
      }
    },
  };
}
