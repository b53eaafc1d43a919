/** The Play view: the puzzle, in free play or as a challenge. */

/** @type {import("../view.js").ViewEntry} */
export default {
  name: "play",
  hasTab: true,
  linkNames: ["challenge"],
  async load() {
    const module = await import("./view.jsx");
    await module.prepare();
    return module;
  },
};
