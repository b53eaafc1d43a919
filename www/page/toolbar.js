/** The fields above the board. They set its attributes, and it does the checking. */

import { fill, html, set } from "../element/dom.js";
import { readSetting } from "../element/settings.js";
import { MAX_SIZE } from "../engine/check.js";
import { messageOf } from "../engine/errors.js";
import { Predictor } from "./predict.js";
import { ALGORITHM_NAMES, byId, dialog, notify, onClick } from "./ui.js";

/** A new puzzle starts paused at step 0, with no range. */
export const FRESH = { step: undefined, from: undefined, to: undefined, autoplay: undefined };

/** @param {import("./app.js").App} app */
export function toolbar(app) {
  const { session } = app;
  const size = byId("size", "input");
  const stop = byId("stop", "input");
  const selects = /** @type {const} */ (["algorithm", "order", "labels"]);
  const options = Object.entries(ALGORITHM_NAMES).map(([value, name]) =>
    html("option", { value }, name),
  );
  fill(byId("algorithm"), options);
  dialog("options");

  /** @param {string} text */
  function resize(text) {
    try {
      const n = readSetting("n", text);
      app.change(
        n === session.settings.n ? { n: `${n}` } : { ...FRESH, n: `${n}`, pins: undefined },
      );
      size.value = `${n}`;
      notify("");
    } catch (error) {
      app.change({ n: text });
      if (app.view !== "watch") notify(messageOf(error));
    }
  }
  size.addEventListener("change", () => resize(size.value));
  onClick("smaller", () => resize(`${Math.max(1, session.settings.n - 1)}`));
  onClick("larger", () => resize(`${Math.min(MAX_SIZE, session.settings.n + 1)}`));
  for (const name of selects) {
    const select = byId(name, "select");
    select.addEventListener("change", () =>
      app.change({ ...(name === "labels" ? {} : FRESH), [name]: select.value }),
    );
  }
  stop.addEventListener("change", () => app.change({ stop: stop.checked ? undefined : "end" }));

  const predictor = new Predictor(app.board);
  onClick("predict", () => {
    predictor.enable(!predictor.on);
    set(byId("predict"), { "aria-pressed": `${predictor.on}` });
  });

  let shownSize = 0;
  session.screen.watchers.add(() => {
    const { settings } = session;
    if (settings.n !== shownSize) size.value = `${settings.n}`;
    shownSize = settings.n;
    set(size, { "aria-invalid": `${!!session.problems.about("n")}` });
    for (const name of selects) {
      const select = byId(name, "select");
      if (select.value !== settings[name]) select.value = settings[name];
    }
    stop.checked = settings.stop === "solution";
  });
}
