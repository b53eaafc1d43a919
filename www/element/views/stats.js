import { html, set, setText } from "../dom.js";
import { brief, capital, figure } from "../names.js";

/** What each counter counts. */
const MEANINGS = {
  tries: "Squares tried, safe or not",
  checks: "Tests of a line and two diagonals",
  placements: "Queens put on the board",
  backtracks: "Queens lifted again",
  solutions: "Full boards found",
};

/** @returns {import("../snapshot.js").View} */
export function stats() {
  const names = /** @type {(keyof typeof MEANINGS)[]} */ (Object.keys(MEANINGS));
  const values = names.map(() => html("dd", {}, "0"));
  const items = names.map((name, index) =>
    html("div", { title: MEANINGS[name] }, html("dt", {}, capital(name)), values[index]),
  );
  return {
    node: html("dl", { class: "stats", part: "stats" }, ...items),
    draw({ stats }) {
      for (const [index, name] of names.entries()) {
        setText(values[index], brief(stats[name], 1e6));
        set(values[index], { title: stats[name] >= 1e6 && figure(stats[name]) });
      }
    },
  };
}
