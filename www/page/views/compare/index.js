/** The Compare view: algorithms side by side, on the main board. */

/** @type {import("../view.js").ViewEntry} */
export default {
  name: "compare",
  label: "Compare",
  hasTab: true,
  linkNames: ["compare", "until", "over", "race", "race-speed"],
  load: () => import("./view.jsx"),
};
