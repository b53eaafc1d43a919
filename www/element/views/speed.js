import { html, set, setText } from "../dom.js";
import { brief } from "../names.js";

/** @import { Actions } from "../snapshot.js" */

/** Steps a second. They double while the eye can follow, and quadruple after that. */
const SPEEDS = [0.5, 1, 2, 4, 8, 16, 32, 64, 250, 1e3, 4e3, 16e3, 64e3, 25e4, 1e6, 4e6, Infinity];

const notchOf = (/** @type {number} */ speed) => SPEEDS.findIndex((notch) => notch >= speed);

/** The `speed` attribute for a notch of the slider. @param {number} notch */
const attributeAt = (notch) =>
  notch < SPEEDS.length - 1 ? `${SPEEDS[Math.max(notch, 0)]}` : "max";

/** @type {(speed: number, notches: number) => string} */
export const nudgeSpeed = (speed, notches) => attributeAt(notchOf(speed) + notches);

/** @param {Pick<Actions, "setSpeed">} actions */
export function speedSlider(actions) {
  const input = html("input", {
    type: "range",
    max: SPEEDS.length - 1,
    "aria-label": "Speed",
    oninput: () => actions.setSpeed(attributeAt(input.valueAsNumber)),
  });
  const readout = html("span", { class: "readout" });
  return {
    node: html("label", { class: "speed", part: "speed" }, "Speed", input, readout),
    /** @param {{ settings: { speed: number } }} snapshot */
    draw({ settings: { speed } }) {
      const top = speed === Infinity;
      if (input.valueAsNumber !== notchOf(speed)) input.valueAsNumber = notchOf(speed);
      set(input, { "aria-valuetext": top ? "maximum" : `${speed} steps a second` });
      setText(readout, top ? "max" : `${brief(speed)}/s`);
    },
  };
}
