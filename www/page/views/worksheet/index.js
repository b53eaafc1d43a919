/** The Worksheet view: blank boards on which to trace a search, and the answer key. */

/** @type {import("../view.js").ViewEntry} */
export default {
  name: "worksheet",
  label: "Worksheet",
  hasTab: false,
  linkNames: [],
  load: () => import("./view.jsx"),
};
