/** The Check view: a learner's program, output or log, and the verdict on it. */
import { EXERCISES } from "./exercises.js";
import { SETTING_NAMES } from "./settings.js";

/** @type {import("../../www/page/views/view.js").ViewEntry} */
export default {
  name: "check",
  hasTab: true,
  linkNames: [...SETTING_NAMES, "exercise", "draft", "opened", "class", "homework", "stage"],
  exercises: [...EXERCISES.keys()],
  load: () => import("./view.jsx"),
};
