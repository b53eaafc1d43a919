/** The Check view: a learner's program, output or log, and the verdict on it. */
import { SETTING_NAMES } from "./settings.js";

/** @type {import("../../www/page/views/view.js").ViewEntry} */
export default {
  name: "check",
  label: "Your code",
  hasTab: true,
  linkNames: [...SETTING_NAMES, "exercise", "draft", "opened"],
  // These name the files in check/exercises, which load only with the checker.
  exercises: ["diagonal", "undo", "return", "copy", "bounds"],
  load: () => import("./view.jsx"),
};
