/** The Learn view: a contents page, and lessons whose slides set the attributes of a board. */

/** @type {import("../view.js").ViewEntry} */
export default {
  name: "learn",
  hasTab: true,
  linkNames: ["lesson", "slide", "contents", "data"],
  impliedBy: "lesson",
  load: () => import("./view.jsx"),
};
