/** Progress and Cancel, over the board, for a long seek or count. */
import { button, html, set, setText } from "../dom.js";
import { brief } from "../names.js";

/** @import { Actions, View } from "../snapshot.js" */

/**
 * @param {Actions} actions
 * @returns {View}
 */
export function progress(actions) {
  let cancel = () => {};
  const text = html("span");
  const bar = html("progress", { "aria-label": "Progress" });
  const stop = button("Cancel", () => cancel(), { part: "button" });
  const node = html("div", { class: "progress", part: "progress", hidden: true }, text, bar, stop);
  return {
    node,
    draw({ step, player, hints }) {
      const { trip } = player;
      node.hidden = !trip && hints.fraction === null;
      if (node.hidden) return;
      cancel = trip ? () => player.halt() : () => actions.showHints(false);
      const goal = trip?.goal;
      const far = typeof goal === "number" && goal < Infinity;
      const where = far ? `Going to step ${brief(goal, 1e7)}` : "Searching";
      setText(text, trip ? `${where}: at step ${brief(step, 1e7)}` : "Counting each square");
      set(bar, { value: trip ? trip.fraction : hints.fraction });
    },
  };
}
