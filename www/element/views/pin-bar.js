/** The tools of an editable board. */
import { button, html, set, setText } from "../dom.js";
import { counted } from "../names.js";

/** @import { Actions, View } from "../snapshot.js" */

/**
 * @param {Actions} actions
 * @returns {View}
 */
export function pinBar(actions) {
  const note = html("span", { role: "status" });
  const clear = button("Clear pins", () => actions.pin([]), {
    part: "button",
    hidden: true,
  });
  const toggle = button(
    "Solutions by square",
    () => {
      actions.showHints(toggle.getAttribute("aria-pressed") !== "true");
      // On a phone, the board is a screen above this button.
      toggle.closest(".layout")?.firstElementChild?.scrollIntoView({ block: "nearest" });
    },
    { part: "button", title: "Show how many solutions have a queen on each square" },
  );
  return {
    node: html("div", { class: "pin-bar", part: "pins" }, note, clear, toggle),
    draw({ pins, hints }) {
      const ways = hints.counts && `${counted(hints.counts.total, "way")} to finish.`;
      const pinned = pins.length
        ? `${counted(pins.length, "pin")}.`
        : "Pick a square to pin a queen.";
      setText(note, hints.problem || ways || pinned);
      clear.hidden = pins.length === 0;
      set(toggle, { "aria-pressed": `${hints.on}` });
    },
  };
}
