/** The Worksheet view: a search to trace on blank boards or as a tree, and the answer key. */

/** @type {import("../view.js").ViewEntry} */
export default {
  name: "worksheet",
  hasTab: false,
  linkNames: ["sheet"],
  load: () => import("./view.jsx"),
};
