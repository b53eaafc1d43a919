/** A sheet of blank boards on which to trace a search, and its answer key. */
import { html, set } from "../../element/dom.js";
import { aBoard, capital, counted } from "../../element/names.js";
import { ALGORITHM_NAMES } from "../ui.js";
import { stepsOf } from "./steps.js";
import { openStudio } from "./studio.js";

/** @import { Step } from "../../element/snapshot.js" */

/** Columns and rows of boards that fill a page, A4 or Letter. @param {number} n */
const layoutFor = (n) => (n <= 8 ? [4, 4] : n <= 14 ? [3, 3] : [2, 2]);

/** @param {Step} step */
function rule({ puzzle: { algorithm, pins }, names }) {
  const line = names.word;
  const start = names.byRows ? "from the left" : "from the top";
  const fill =
    algorithm === "fewest-options"
      ? `Fill next the ${line} with the fewest safe squares (the first, on a tie).`
      : `Fill the ${line}s in order, ${names.byRows ? "from the top" : "from the left"}.`;
  const prunes = algorithm === "fewest-options" || algorithm === "forward-checking";
  const stuck = prunes
    ? `If none is left, or any empty ${line} has no safe square`
    : "If none is left";
  return (
    `${fill} Put a queen on its first safe square ${start} that you haven't tried. ` +
    `${stuck}, lift the last queen you placed.${pins.length ? " Pinned queens never move." : ""}`
  );
}

/**
 * @param {SVGSVGElement} picture
 * @param {string} label
 */
function figureOf(picture, label) {
  set(picture, { width: null, height: null, "aria-label": label }).querySelector("title")?.remove();
  return html("figure", {}, picture, html("figcaption", {}, label));
}

/** @param {Omit<import("./steps.js").Order, "from" | "to">} order */
export async function worksheet(order) {
  const { n, algorithm } = order.puzzle;
  const [columns, rows] = layoutFor(n);
  const studio = openStudio({ ...order.settings, theme: "light" }, "for-paper");
  /** @type {HTMLElement[]} */
  const answers = [];
  let [instructions, outcome] = ["", ""];
  try {
    const blank = await studio.picture(0, true);
    for await (const step of stepsOf({ ...order, from: 0, to: Infinity })) {
      const { event, names, stats } = step;
      if (step.conflicts.length > 0)
        throw new RangeError("Move the pins that attack each other first");
      instructions ||= rule(step);
      const work = `${counted(stats.placements, "placement")} and ${counted(stats.backtracks, "backtrack")}`;
      if (event?.type === "solution") outcome = `The first solution is reached after ${work}.`;
      if (outcome) break;
      if (event?.type === "place" || event?.type === "backtrack") {
        if (answers.length === columns * rows) {
          outcome = `These are the first ${answers.length} moves; the search goes on.`;
          break;
        }
        const move = `${event.type === "place" ? "Place" : "Lift"} ${names.square(event)}`;
        answers.push(
          figureOf(await studio.picture(step.step, true), `${answers.length + 1}. ${move}`),
        );
      }
      if (step.done) outcome = `No solution exists: the search ends after ${work}.`;
    }
    if (answers.length === 0) throw new RangeError("These pins leave no move to trace");

    const title = `${ALGORITHM_NAMES[algorithm]} on ${aBoard(n)}`;
    /** @type {(heading: string, intro: string[], boards: HTMLElement[]) => HTMLElement} */
    const sheet = (heading, intro, boards) =>
      html(
        "article",
        { class: "sheet" },
        html("h2", {}, heading),
        ...intro.map((text) => html("p", {}, text)),
        html("div", { class: "boards", "data-columns": columns }, ...boards),
      );
    // A full page of blanks, so that their number doesn't give the answer away.
    const blanks = Array.from({ length: columns * rows }, (_, index) =>
      figureOf(/** @type {SVGSVGElement} */ (blank.cloneNode(true)), `Move ${index + 1}`),
    );
    const task =
      "Draw the board after each move: a queen placed, or a queen lifted. Stop at the first solution, or when the boards run out.";
    return [
      sheet(capital(title), [`Name: ${"_".repeat(36)}`, `${instructions} ${task}`], blanks),
      sheet(`Answer key: ${title}`, [outcome], answers),
    ];
  } finally {
    studio.close();
  }
}
