/** The Compare view: algorithms side by side, on the main board's size, order and pins. */
import { button, consume, fill, html, isShortcut, set, setText } from "../../element/dom.js";
import { sessionOf } from "../../element/element.js";
import { counted, figure } from "../../element/names.js";
import { readSetting } from "../../element/settings.js";
import { nudgeSpeed, speedSlider } from "../../element/views/speed.js";
import { ALGORITHM_NAMES as ALGORITHMS } from "../../text/algorithms.js";
import { ALGORITHM_NAMES, byId } from "../ui.js";
import { Race } from "./race.js";
import { scoreboard } from "./scoreboard.js";

/** @import { App, PageView } from "../app.js" */

const USUAL = ["backtracking", "branch-and-bound", "bitmask", "fewest-options"];

/**
 * @param {App} app
 * @returns {PageView}
 */
export function compareView(app) {
  const race = new Race(draw);
  const boxes = ALGORITHMS.map((value) =>
    html("input", { type: "checkbox", value, onchange: rebuild }),
  );
  const until = html(
    "select",
    { onchange: rebuild },
    html("option", { value: "solution" }, "the first solution"),
    html("option", { value: "end" }, "the end"),
  );
  const play = button("Play", () => race.toggle(), { class: "primary" });
  const step = button("Step", () => race.step(1), { class: "primary" });
  const setSpeed = (/** @type {string} */ text) => {
    race.speed = readSetting("speed", text);
    draw();
  };
  const speed = speedSlider({ setSpeed });
  const clock = html("span", { class: "clock", role: "status" });
  const [lanes, scores] = [html("div", { class: "lanes" }), html("div")];
  let score = scoreboard([]);
  /** @type {HTMLElement[]} */
  let captions = [];
  let builtFor = "";

  const chosen = () => ALGORITHMS.filter((_, index) => boxes[index].checked);
  const puzzle = () => {
    const { n, order, pins, labels, theme } = app.session.shownSettings;
    return { n, order, pins, labels, theme };
  };

  function rebuild() {
    race.pause();
    builtFor = JSON.stringify(puzzle());
    const algorithms = chosen();
    // Two is the fewest that make a comparison.
    for (const box of boxes) box.disabled = box.checked && algorithms.length <= 2;
    race.untilSolution = until.value === "solution";
    race.boards = algorithms.map((algorithm) =>
      html("n-queens", { ...puzzle(), algorithm, controls: "none", panels: "", inert: true }),
    );
    captions = algorithms.map(() => html("span", { class: "hint" }));
    const lane = (/** @type {HTMLElement} */ board, /** @type {number} */ index) =>
      html(
        "figure",
        {},
        board,
        html("figcaption", {}, ALGORITHM_NAMES[algorithms[index]], captions[index]),
      );
    fill(lanes, race.boards.map(lane));
    score = scoreboard(algorithms);
    fill(scores, [score.node]);
    Promise.all(race.boards.map((board) => board.ready)).then(draw);
    app.writeAddress();
  }

  function draw() {
    const states = race.boards.map((board) => board.state);
    score.draw(states.map((state) => state?.stats));
    for (const [index, state] of states.entries()) {
      const { player } = sessionOf(race.boards[index]);
      const found = counted(state?.stats.solutions ?? 0, "solution");
      const result = `${race.untilSolution && state?.stats.solutions ? "Solved" : found} at step`;
      const finished = state && player && race.hasFinished(player);
      setText(
        captions[index],
        finished ? `${result} ${figure(state.step)}` : state?.step ? "Searching" : "Ready",
      );
      set(captions[index], { "data-finished": !!finished });
    }
    set(step, { "aria-disabled": `${race.over}` });
    setText(play, race.playing ? "Pause" : "Play");
    setText(
      set(clock, { "aria-live": race.playing ? "off" : "polite" }),
      `Step ${figure(race.clock)}`,
    );
    speed.draw({ settings: race });
  }

  fill(byId("compare"), [
    html(
      "div",
      { class: "bar choices" },
      ...boxes.map((box, i) =>
        html("label", { class: "field" }, box, ALGORITHM_NAMES[ALGORITHMS[i]]),
      ),
      html("label", { class: "field" }, "Run to", until),
    ),
    lanes,
    html(
      "div",
      { class: "bar transport" },
      html(
        "div",
        { class: "row" },
        button("Restart", () => race.restart()),
        button("Back", () => race.step(-1)),
        play,
        step,
        button("Finish", () => race.play(true)),
      ),
      speed.node,
      clock,
    ),
    scores,
  ]);
  app.session.screen.watchers.add(() => {
    if (app.view === "compare" && JSON.stringify(puzzle()) !== builtFor) rebuild();
  });

  /** @type {Record<string, () => void>} */
  const keys = {
    " ": () => race.toggle(),
    ArrowRight: () => race.step(1),
    PageDown: () => race.step(1),
    ArrowLeft: () => race.step(-1),
    PageUp: () => race.step(-1),
    ArrowUp: () => setSpeed(nudgeSpeed(race.speed, 1)),
    ArrowDown: () => setSpeed(nudgeSpeed(race.speed, -1)),
    Home: () => race.restart(),
    End: () => race.play(true),
  };

  return {
    read(names) {
      const listed = `${names.get("compare")}`.toLowerCase().split(/[\s,]+/);
      const wanted =
        ALGORITHMS.filter((name) => listed.includes(name)).length >= 2 ? listed : USUAL;
      for (const box of boxes) box.checked = wanted.includes(box.value);
      until.value = names.get("until") === "end" ? "end" : "solution";
    },
    values: () => ({ compare: chosen().join(" "), until: race.untilSolution ? undefined : "end" }),
    enter: rebuild,
    leave() {
      race.pause();
      race.boards = [];
      fill(lanes, []);
    },
    pressKey(event) {
      const target = /** @type {Element} */ (event.target);
      const taken = target.matches(event.key === " " ? "button, [type=checkbox]" : "[type=range]");
      if (isShortcut(event) || !Object.hasOwn(keys, event.key)) return;
      if (taken && !event.key.startsWith("Page")) return;
      consume(event);
      keys[event.key]();
    },
  };
}
