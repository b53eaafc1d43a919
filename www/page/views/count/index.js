/** The Count view: the solutions of each size, counted on this machine or estimated. */

/** @type {import("../view.js").ViewEntry} */
export default {
  name: "count",
  label: "Count",
  hasTab: true,
  linkNames: ["up-to"],
  load: () => import("./view.jsx"),
};
