/** The Count view: the solutions of each size, counted on this machine or estimated. */

/** @type {import("../view.js").ViewEntry} */
export default {
  name: "count",
  hasTab: true,
  linkNames: ["up-to"],
  load: () => import("./view.jsx"),
};
