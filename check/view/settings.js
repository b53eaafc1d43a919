/** The task and the learner's corrections, as a link and a draft have them. */
import { readSetting } from "../../www/element/attributes.js";
import { pick } from "../../www/page/address.js";

/**
 * @typedef {object} Settings
 * @property {string} [task]
 * @property {string} [n]
 * @property {string} [pins]
 * @property {string} [blocked]
 * @property {string} [as] A language's id, "log" or "output".
 * @property {string} [call]
 * @property {string} [square] The function that searches, a space, and the variable that gives the square.
 * @property {string} [fills] "rows" or "columns".
 */

export const TASKS = /** @type {const} */ ([
  "auto",
  "first",
  "all",
  "count",
  "leetcode-51",
  "leetcode-52",
]);
export const SETTING_NAMES = ["task", "n", "pins", "blocked", "as", "call", "square", "fills"];

/** The settings among some values, in a fixed order, without those that are blank or the default. @type {(values: Record<string, string | undefined>) => Settings} */
export function normalized(values) {
  const isSet = (/** @type {string} */ name) =>
    values[name] && !(name === "task" && values.task === "auto");
  return Object.fromEntries(SETTING_NAMES.filter(isSet).map((name) => [name, values[name]]));
}

/** The task with its whole board, as homework or a class has it. @type {(settings: Settings) => Settings} */
export const assignment = ({ task, n, pins, blocked }) => normalized({ task, n, pins, blocked });

/** The settings that carry over to another text: the task, and not the corrections. @type {(settings: Settings) => Settings} */
export const taskSettings = (settings) =>
  pick(settings, settings.pins || settings.blocked ? ["task", "n", "pins", "blocked"] : ["task"]);

/** The checker's options. It throws if n is no size. @param {Settings} settings */
export function checkerOptions({ task, n, pins, blocked, as, call, square, fills }) {
  const [, name, variable] = /^(.+) (\S+)$/.exec(square ?? "") ?? [];
  return {
    goal: TASKS.filter((it) => it !== "auto").find((it) => it === task),
    n: n?.trim() ? readSetting("n", n) : undefined,
    pins,
    blocked,
    readAs: as,
    call: call?.trim() || undefined,
    squareSource: variable ? { function: name, variable } : undefined,
    byColumns: fills ? fills === "columns" : undefined,
  };
}
