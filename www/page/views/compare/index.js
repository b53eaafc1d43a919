/** The Compare view: ready-made races, and any algorithms on the main board. */

/** @type {import("../view.js").ViewEntry} */
export default {
  name: "compare",
  hasTab: true,
  linkNames: ["question", "compare", "until", "over", "race", "race-speed"],
  load: () => import("./view.jsx"),
};
