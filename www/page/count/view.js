/** The Count view: both methods timed on this machine, as n grows. */

import { button, fill, html, set, setText } from "../../element/dom.js";
import { counted, figure } from "../../element/names.js";
import { decimal } from "../../element/settings.js";
import { wholeNumber } from "../../engine/check.js";
import { messageOf } from "../../engine/errors.js";
import { cores } from "../../engine/threads.js";
import { byId, table } from "../ui.js";
import { chart, timeText } from "./chart.js";
import { countWithConsent } from "./estimate.js";

/** @import { Count } from "../../../types/index.js" */

/** @typedef {Partial<Count> & { n: number, plain?: number, fast?: number }} Row Times are in ms. */

const METHODS = /** @type {const} */ (["fast", "plain"]);
const FIRST = 4;
const LARGEST = 22;
const USUAL = 16;
/** A count shorter than SHORT_MS is timed as the best of SHORT_RUNS. */
const [SHORT_MS, SHORT_RUNS] = [200, 3];

/** @returns {import("../app.js").PageView} */
export function countView() {
  /** @type {Row[]} */
  let rows = [];
  /** @type {AbortController | null} */
  let running = null;
  const upTo = html("input", { value: USUAL, inputmode: "numeric", id: "count-up-to" });
  const start = button("Start counting", () => (running ? running.abort() : sweep()), {
    class: "primary",
  });
  const status = html("span", { role: "status" });
  const bar = html("progress", { "aria-label": "Progress", hidden: true });
  const results = html("div", { class: "columns" });
  upTo.addEventListener("keydown", ({ key }) => key === "Enter" && !running && sweep());

  /** @param {number} last */
  function clear(last) {
    const first = Math.min(FIRST, last);
    rows = Array.from({ length: last - first + 1 }, (_, index) => ({ n: first + index }));
    draw();
  }

  function draw() {
    /** @type {(value: number | null | undefined, text: (value: number) => string) => string} */
    const cell = (value, text) => (value == null ? "" : text(value));
    const cells = rows.map(({ n, total, unique, plain, fast }) => [
      `${n}`,
      cell(total, figure),
      cell(unique, figure),
      cell(plain, timeText),
      cell(fast, timeText),
    ]);
    fill(results, [
      chart(rows),
      table("Counts and times", ["n", "Solutions", "Unique", "Plain", "Fast"], cells),
    ]);
  }

  /**
   * The method whose last count was quicker goes next, so that both curves climb together.
   * @param {Set<(typeof METHODS)[number]>} methods
   */
  function nextCount(methods) {
    const choices = [...methods].flatMap((method) => {
      const index = rows.findIndex((row) => row[method] === undefined);
      return index < 0 ? [] : { method, row: rows[index], last: rows[index - 1]?.[method] ?? 0 };
    });
    return choices.sort((a, b) => a.last - b.last).at(0);
  }

  /** @param {AbortSignal} signal */
  async function measure(signal) {
    const methods = new Set(METHODS);
    for (let next = nextCount(methods); next; next = nextCount(methods)) {
      const { method, row } = next;
      const subject = `The ${method} count of n = ${row.n}`;
      /** @type {(fraction: number, left: string) => void} */
      const report = (fraction, left) => {
        bar.value = fraction;
        setText(status, `${subject}${left && `: ${left}`}`);
      };
      report(0, "");
      let result = await countWithConsent(subject, row.n, { method, signal, report });
      for (let run = 1; run < SHORT_RUNS && result && result.millis < SHORT_MS; run++) {
        const again = await countWithConsent(subject, row.n, { method, signal });
        if (again && again.millis < result.millis) result = again;
      }
      if (!result) methods.delete(method);
      else
        Object.assign(row, { total: result.total, unique: result.unique, [method]: result.millis });
      draw();
    }
    const both = rows.findLast(({ plain, fast }) => plain && fast);
    const gain = Math.round((both?.plain ?? 0) / (both?.fast ?? 1));
    return gain > 1
      ? `Done. At n = ${both?.n}, the fast method was ${gain} times as fast.`
      : "Done.";
  }

  async function sweep() {
    running = new AbortController();
    const { signal } = running;
    /** @param {boolean} busy */
    const show = (busy) => {
      bar.hidden = !busy;
      setText(start, busy ? "Cancel" : "Start counting");
      set(status, { "aria-live": busy ? "off" : "polite", class: false });
    };
    try {
      const why = `a whole number from 1 to ${LARGEST} (a larger board would take days)`;
      clear(wholeNumber("n", decimal(upTo.value.trim()), 1, LARGEST, why));
      show(true);
      const summary = await measure(signal);
      show(false);
      setText(status, summary);
    } catch (error) {
      show(false);
      setText(
        set(status, { class: !signal.aborted && "problem" }),
        signal.aborted ? "Cancelled." : messageOf(error),
      );
    }
    running = null;
  }

  fill(byId("count"), [
    html(
      "p",
      { class: "lead" },
      "Each extra row makes counting several times harder. Plain is the bitmask recursion; fast lists " +
        `half boards and joins them. Both are timed here, with up to ${counted(cores(), "worker")}.`,
    ),
    html(
      "div",
      { class: "bar" },
      html("label", { class: "field" }, "Up to n =", upTo),
      start,
      bar,
      status,
    ),
    results,
  ]);
  clear(USUAL);
  return {
    leave: () => running?.abort(),
    pressKey(event) {
      if (event.key !== "PageDown" || running || !document.querySelector(".presenting")) return;
      event.preventDefault();
      sweep();
    },
  };
}
