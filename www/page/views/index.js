/** The page's views, in the order of their tabs. A bare address opens the first. */
import check from "../../../check/view/index.js";
import compare from "./compare/index.js";
import count from "./count/index.js";
import learn from "./learn/index.js";
import play from "./play/index.js";
import watch from "./watch/index.js";
import worksheet from "./worksheet/index.js";

export const VIEWS = [watch, play, learn, check, compare, count, worksheet];
