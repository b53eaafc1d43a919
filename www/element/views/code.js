/** The code panel: the program with its current line lit, the call stack and the live data. */
import snippets from "built:snippets";
import { button, fill, html, reveal, set, setText } from "../dom.js";
import { caveats, LANGUAGES, listing, oriented } from "./listing.js";
import { registerView } from "./registers.js";

/** @import { Actions, Snapshot, View } from "../snapshot.js" */
/** @import { Language } from "./listing.js" */

const KEYWORDS =
  /\b(const|let|function|def|return|if|for|while|continue|in|not|and|or|using|int|long|bool|Mask)\b/;

/** @param {string} text */
const highlighted = (text) =>
  text.split(KEYWORDS).map((piece, index) => (index % 2 ? html("b", {}, piece) : piece));

/**
 * The calls under way, outermost first, with the square that each has taken. They are
 * numbered from 0 whatever the labels, as the code's variables are.
 * @param {Snapshot} snapshot
 */
function callStack({ path, line, names, puzzle, done }) {
  if (done) return [];
  const [outer, inner] = oriented("row col", puzzle).split(" ");
  const waiting = path.map((queen) => {
    const across = names.byRows ? queen.col : queen.row;
    return html(
      "li",
      {},
      `${outer} ${names.lineIndex(queen)}`,
      html("i", {}, ` ${inner} ${across}`),
    );
  });
  return [...waiting, html("li", {}, line === null ? "full" : `${outer} ${line}`)];
}

/**
 * @param {Actions} actions
 * @returns {View}
 */
export function codePanel(actions) {
  /** @type {Language} */
  let language = "py";
  const choices = Object.entries(LANGUAGES).map(([key, name]) => {
    const choose = () => {
      language = /** @type {Language} */ (key);
      actions.redraw();
    };
    return button(name, choose, { part: "button", value: key });
  });
  const code = html("pre", { tabindex: 0, role: "group", "aria-label": "Code" });
  const note = html("p", { class: "note" });
  const stack = html("ol", { class: "stack", "aria-label": "Calls of solve, outermost first" });
  const data = registerView(actions);
  const live = html(
    "div",
    { class: "live" },
    data.node,
    html("p", { class: "note" }, "Call stack of solve"),
    stack,
    note,
  );
  const body = html("div", { class: "code-body" }, live, code);
  let listed = "";
  let drawn = "";

  return {
    node: html("div", { class: "code" }, html("div", { class: "tools" }, ...choices), body),
    draw(snapshot) {
      const { puzzle, event, deadEnd, done, blurred, step } = snapshot;
      for (const choice of choices) set(choice, { "aria-pressed": `${choice.value === language}` });
      const key = JSON.stringify([puzzle, language]);
      if (key !== listed) {
        [listed, drawn] = [key, ""];
        const line = (/** @type {{ text: string, mark?: string }} */ { text, mark }) =>
          html("span", { "data-mark": mark }, ...highlighted(`${text}\n`));
        fill(code, listing(snippets, puzzle, language).map(line));
        setText(note, caveats(puzzle, language));
      }
      data.draw(snapshot);
      set(body, { "data-wide": data.node.hasAttribute("data-wide") });
      const stuck = deadEnd && event?.type === "place" && code.querySelector("[data-mark=stuck]");
      const mark = !event || (done && event.type !== "solution") ? "start" : event.type;
      const lit = blurred ? null : stuck || code.querySelector(`[data-mark=${mark}]`);
      for (const line of code.children) set(line, { "aria-current": line === lit && "step" });
      const moment = `${step} ${code.clientHeight}`;
      if (moment === drawn) return;
      drawn = moment;
      fill(stack, callStack(snapshot));
      if (lit) reveal(code, lit);
    },
  };
}
