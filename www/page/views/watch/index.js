/** The Watch view: the main board. It is the first screen, so it is in the page's first script. */
import view from "./view.jsx";

/** @type {import("../view.js").ViewEntry} */
export default {
  name: "watch",
  hasTab: true,
  linkNames: [],
  load: async () => ({ default: view }),
};
