/** The Count view: both methods timed on this machine as n grows, then estimates. */

/** @type {import("../view.js").ViewEntry} */
export default {
  name: "count",
  label: "Count",
  hasTab: true,
  linkNames: ["up-to"],
  load: () => import("./view.jsx"),
};
