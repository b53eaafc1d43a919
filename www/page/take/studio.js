/** A board out of sight, which draws any step for an export just as the visible one would. */
import { html } from "../../element/dom.js";
import { sessionOf } from "../../element/element.js";
import { standalone } from "../../element/export.js";

/** @import { Settings } from "../../element/settings.js" */

/**
 * @param {Settings} settings
 * @param {string} [look] A class that themes the board.
 */
export function openStudio({ n, algorithm, order, pins, labels, theme }, look = "") {
  const board = html("n-queens", {
    n,
    algorithm,
    order,
    pins,
    labels,
    theme,
    controls: "none",
    panels: "",
  });
  const room = html("div", { class: `unseen studio ${look}`, inert: true }, board);
  document.body.append(room);
  return {
    /**
     * @param {number} step
     * @param {boolean} [bare] Whether to leave out the marks of the search.
     */
    async picture(step, bare = false) {
      await board.seek(step);
      const session = sessionOf(board);
      session.figure.overlay = { bare };
      return standalone(session.picture());
    },
    close: () => room.remove(),
  };
}
