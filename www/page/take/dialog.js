/** The Export dialog. */

import page from "built:page";
import { button, fill, html, set, setText } from "../../element/dom.js";
import { sessionOf } from "../../element/element.js";
import { figure } from "../../element/names.js";
import { messageOf } from "../../engine/errors.js";
import { copyBoard } from "../position.js";
import { byId, dialog, download, onClick } from "../ui.js";
import { CSV_LIMIT, csv } from "./csv.js";
import { GIF_LIMIT, gif } from "./gif.js";
import { singleFile } from "./single-file.js";
import { readRange } from "./steps.js";
import { worksheet } from "./worksheet.js";

/** @import { Order } from "./steps.js" */

/** The range offered at step 0. */
const USUAL_STEPS = 40;

/** @param {import("../app.js").App} app */
export function takeDialog(app) {
  const [from, to] = [byId("take-from", "input"), byId("take-to", "input")];
  const [status, bar, cancel] = ["status", "progress", "cancel"].map((name) =>
    byId(`take-${name}`),
  );
  let working = new AbortController();

  /**
   * Runs one export at a time, with progress and Cancel.
   * @param {string} id
   * @param {(order: Omit<Order, "from" | "to">, name: string) => Promise<string>} make
   */
  function offer(id, make) {
    onClick(`take-${id}`, async () => {
      working.abort();
      working = new AbortController();
      const { signal } = working;
      /** @type {(text: string, busy?: boolean, problem?: boolean) => void} */
      const tell = (text, busy = false, problem = false) => {
        if (working.signal !== signal) return;
        setText(set(status, { class: problem && "problem" }), text);
        bar.hidden = cancel.hidden = !busy;
      };
      const report = (/** @type {number | null} */ value) => set(bar, { value });
      try {
        tell("Working…", true);
        report(null);
        const session = sessionOf(app.activeBoard);
        const puzzle = await session.withPlayer((player) => player.run.puzzle);
        const name = `n-queens-${puzzle.n}-${puzzle.algorithm}`;
        tell(await make({ puzzle, settings: session.shownSettings, signal, report }, name));
      } catch (error) {
        tell(signal.aborted ? "Cancelled." : messageOf(error), false, !signal.aborted);
      }
    });
  }

  /** @type {(name: string, blob: Blob) => string} */
  const save = (name, blob) => {
    download(name, blob);
    return `Saved ${name}`;
  };

  for (const format of /** @type {const} */ (["svg", "png"])) {
    offer(format, async ({ settings }, name) =>
      save(`${name}-step-${settings.step}.${format}`, await app.activeBoard.export(format)),
    );
  }
  for (const [format, make, limit] of /** @type {const} */ ([
    ["gif", gif, GIF_LIMIT],
    ["csv", csv, CSV_LIMIT],
  ])) {
    offer(format, async (order, name) => {
      const range = readRange(from.value, to.value, format.toUpperCase(), limit);
      return save(
        `${name}-steps-${range.from}-${range.to}.${format}`,
        await make({ ...order, ...range }),
      );
    });
  }
  offer("matrix", () => copyBoard(app.activeBoard, "matrix"));
  offer("page", async () => {
    const text = singleFile(page.html, page.css, `(${nqueensPage})();`);
    return save("n-queens-offline.html", new Blob([text], { type: "text/html" }));
  });
  offer("worksheet", async (order) => {
    const sheets = await worksheet(order);
    const origin = app.view === "worksheet" ? "watch" : app.view;
    const buttons = [
      button("Print", () => print(), { class: "primary" }),
      button("Back", () => app.show(origin)),
    ];
    fill(byId("worksheet"), [html("div", { class: "row" }, ...buttons), ...sheets]);
    node.close();
    app.show("worksheet");
    buttons[0].focus();
    return "";
  });

  const { node } = dialog("take", () => {
    app.activeBoard.pause();
    const { settings, shownSettings } = sessionOf(app.activeBoard);
    const end = settings.to < Infinity ? settings.to : shownSettings.step || USUAL_STEPS;
    to.value = `${end}`;
    from.value = `${Math.max(Math.min(settings.from, end), end - GIF_LIMIT)}`;
    setText(status, "");
  });
  node.addEventListener("close", () => working.abort());
  onClick("take-cancel", () => working.abort());
  setText(
    byId("take-limits"),
    `A GIF holds up to ${figure(GIF_LIMIT)} steps, and plays at the board's speed, up to 8 steps a ` +
      `second. A CSV holds up to ${figure(CSV_LIMIT)}.`,
  );
}
