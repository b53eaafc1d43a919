/** The Share dialog: choices, a live preview, and the three snippets. */

import packedEmbed from "built:embed";
import { button, fill, html, set, setText } from "../../element/dom.js";
import { sessionOf } from "../../element/element.js";
import { capital } from "../../element/names.js";
import { CONTROLS, PANELS, readSetting } from "../../element/settings.js";
import { messageOf } from "../../engine/errors.js";
import { unpack } from "../../engine/wasm.js";
import { fragment, setBoard, valuesOf } from "../address.js";
import { byId, copy, dialog, download, onClick, requireForward } from "../ui.js";
import { readBase, snippets } from "./snippets.js";

/** @import { Settings } from "../../element/settings.js" */

const KINDS = /** @type {const} */ (["Script", "Iframe", "Link"]);
const FLAGS = /** @type {const} */ (["autoplay", "loop", "editable"]);

/** @param {import("../app.js").App} app */
export function shareDialog(app) {
  const field = (/** @type {string} */ name) => byId(`share-${name}`, "input");
  const controls = byId("share-controls", "select");
  const theme = byId("share-theme", "select");
  const boxes = PANELS.map((value) => html("input", { type: "checkbox", value }));
  const areas = KINDS.map((kind) =>
    html("textarea", {
      readonly: true,
      rows: 2,
      id: `share-${kind.toLowerCase()}`,
      spellcheck: "false",
    }),
  );
  const copies = KINDS.map((kind, index) =>
    button("Copy", async () => setText(copies[index], await copy(areas[index].value)), {
      "aria-label": `Copy the ${kind.toLowerCase()}`,
      "aria-live": "polite",
    }),
  );
  const preview = html("n-queens");

  /**
   * A figure opens on the first of its tabs, so the one on screen moves to the front.
   * @param {Settings["panels"]} panels
   */
  function tabFirst(panels) {
    const first = ["explain", "stats", sessionOf(app.activeBoard).figure.chosenPanel];
    return panels.sort((a, b) => Number(first.includes(b)) - Number(first.includes(a)));
  }

  /** @returns {Settings} */
  function chosen() {
    const shown = sessionOf(app.activeBoard).shownSettings;
    const from = readSetting("from", field("from").value.trim() || null);
    const to = readSetting("to", field("to").value.trim() || null);
    requireForward(from, to);
    const step = shown.step ?? 0;
    const [autoplay, loop, editable] = FLAGS.map((name) => field(name).checked);
    return {
      ...shown,
      from,
      to,
      autoplay,
      loop,
      editable,
      step: step > from && step <= to && !loop ? step : null,
      panels: tabFirst(PANELS.filter((_, index) => boxes[index].checked)),
      theme: readSetting("theme", theme.value),
      controls: readSetting("controls", controls.value),
    };
  }

  function update() {
    let problem = "";
    try {
      const [settings, base] = [chosen(), readBase(field("base").value)];
      const texts = snippets(settings, base);
      // A lesson, a comparison or the Count view is more than a board, and has its own link.
      if (!["watch", "worksheet"].includes(app.view))
        texts.Link = base.page + fragment(app.addressValues);
      for (const [index, kind] of KINDS.entries()) areas[index].value = texts[kind];
      byId("share-local").hidden = !base.local;
      setBoard(preview, valuesOf(settings));
    } catch (error) {
      problem = messageOf(error);
    }
    setText(byId("share-problem"), problem);
    for (const node of copies) setText(set(node, { disabled: !!problem }), "Copy");
  }

  const { node } = dialog("share", () => {
    app.activeBoard.pause();
    const { panels, from, to, loop, ...rest } = sessionOf(app.activeBoard).settings;
    for (const [index, box] of boxes.entries()) box.checked = panels.includes(PANELS[index]);
    controls.value = rest.controls;
    theme.value = rest.theme;
    field("from").value = from ? `${from}` : "";
    field("to").value = to < Infinity ? `${to}` : "";
    field("loop").checked = loop;
    fill(byId("share-preview"), [preview]);
    update();
  });
  node.addEventListener("close", () => preview.remove());

  field("base").value = location.href.replace(/[?#].*/, "").replace(/index\.html$/, "");
  byId("share-panels").append(
    ...boxes.map((box) => html("label", { class: "field" }, box, capital(box.value))),
  );
  fill(
    controls,
    CONTROLS.map((value) => html("option", { value }, capital(value))),
  );
  const snippet = (/** @type {string} */ kind, /** @type {number} */ index) =>
    html(
      "div",
      { class: "snippet" },
      html("label", { for: areas[index].id }, kind),
      areas[index],
      copies[index],
    );
  fill(byId("share-snippets"), KINDS.map(snippet));
  byId("share-choices").addEventListener("input", update);
  onClick("share-download", async () =>
    download("n-queens.js", new Blob([await unpack(packedEmbed)], { type: "text/javascript" })),
  );
}
