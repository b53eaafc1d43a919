import { svg } from "../dom.js";

/** Outlines on a 20-unit square. */
export const ICONS = {
  restart: "M5 4.5v11M15 5v10l-7-5z",
  back: "M12.5 4.5 7 10l5.5 5.5",
  step: "M7.5 4.5 13 10l-5.5 5.5",
  play: "M6.5 4.5v11L15.5 10z",
  pause: "M7 4.5v11M13 4.5v11",
  solution: "M3.5 5.5 8 10l-4.5 4.5M14 6l4 4-4 4-4-4z",
};

/** @param {string} d */
export const icon = (d) =>
  svg("svg", { class: "icon", viewBox: "0 0 20 20", "aria-hidden": "true" }, svg("path", { d }));
