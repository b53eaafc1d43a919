/** The timeline, with the solutions marked. Where the total isn't known, it grows. */
import { html, set, setText, svg } from "../dom.js";
import { brief, figure } from "../names.js";

/** @import { Actions, View } from "../snapshot.js" */

/** The next of 1, 2, 5, 10, 20, 50 and so on that leaves room ahead. @param {number} step */
function roomAfter(step) {
  const wanted = Math.max(100, step * 1.25);
  const decade = 10 ** Math.floor(Math.log10(wanted));
  return decade * ([1, 2, 5].find((factor) => decade * factor >= wanted) ?? 10);
}

/**
 * @param {Actions} actions
 * @returns {View}
 */
export function timeline(actions) {
  let dragging = false;
  const letGo = () => {
    dragging = false;
    actions.redraw();
  };
  const input = html("input", {
    type: "range",
    "aria-label": "Timeline",
    oninput: () => actions.withPlayer((player) => player.goInRange(input.valueAsNumber)),
    onpointerdown: () => {
      dragging = true;
    },
    onpointerup: letGo,
    onpointercancel: letGo,
    onchange: letGo,
  });
  const ticks = svg("path");
  const marks = svg("svg", { viewBox: "0 0 1000 1", preserveAspectRatio: "none" }, ticks);
  const readout = html("span", { class: "readout" });
  const track = html("div", { class: "track" }, set(marks, { "aria-hidden": "true" }), input);
  let marked = "";
  return {
    node: html("div", { class: "timeline", part: "timeline" }, track, readout),
    draw({ step, total, furthest, marks, settings: { from, to }, puzzle }) {
      const known = Math.min(to, total ?? Infinity);
      const end = known < Infinity ? known : from + roomAfter(furthest - from);
      const place = (/** @type {number} */ at) => (at - from) / (end - from || 1);
      const of = known < Infinity ? ` of ${brief(known, 1e7)}` : "";
      setText(readout, `Step ${brief(step, of ? 1e7 : 1e13)}${of}`);
      set(input, { "aria-valuetext": `Step ${figure(step)}${of}` });
      // The scale holds still under a finger.
      if (dragging) return;
      set(input, { min: from, max: end }).valueAsNumber = step;
      const key = JSON.stringify([marks.length, from, end, puzzle]);
      if (key === marked) return;
      marked = key;
      const steps = marks.filter((at) => at >= from && at <= end);
      set(ticks, { d: steps.map((at) => `M${(1000 * place(at)).toFixed(1)} 0v1`).join("") });
    },
  };
}
