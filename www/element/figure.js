/** The element's shadow tree: which views are on show, and where. */
import css from "built:styles";
import { fill, html, set } from "./dom.js";
import { announcer } from "./views/announcer.js";
import { boardView } from "./views/board.js";
import { controls, cornerButton } from "./views/controls.js";
import { explain } from "./views/explain.js";
import { panels } from "./views/panels.js";
import { pinBar } from "./views/pin-bar.js";
import { progress } from "./views/progress.js";
import { squareGrid } from "./views/square-grid.js";
import { stats } from "./views/stats.js";

/** @import { Settings } from "./settings.js" */
/** @import { Actions, Overlay, Snapshot, View } from "./snapshot.js" */

/** One for each document, which can use no other's. @type {WeakMap<Document, CSSStyleSheet>} */
const sheets = new WeakMap();

export class Figure {
  /** @type {Overlay} */
  overlay = {};
  #board = boardView();
  #error = html("p", { class: "error", part: "error", role: "alert", hidden: true });
  #always;
  #optional;
  #root;

  /**
   * @param {HTMLElement} host
   * @param {Actions} actions
   */
  constructor(host, actions) {
    const onBoard = [squareGrid(actions), progress(actions), cornerButton(actions)];
    const voice = announcer();
    this.#always = [...onBoard, voice];
    this.#optional = {
      explain: explain(),
      controls: controls(actions),
      stats: stats(),
      panels: panels(actions),
      pins: pinBar(actions),
    };
    const stage = html(
      "div",
      { class: "stage", part: "board" },
      this.#board.node,
      ...onBoard.map(({ node }) => node),
      html("div", { class: "fallback" }, html("slot")),
    );
    const beside = Object.values(this.#optional).map(({ node }) => node);
    this.#root = html(
      "div",
      {
        class: "figure themed loading",
        part: "figure",
        role: "group",
        lang: "en",
        tabindex: 0,
        "aria-label": "N-Queens search",
        // Focus that came by a click shows no ring, even once keys are used.
        onpointerdown: () => set(this.#root, { "data-clicked": true }),
        onkeyup: (/** @type {KeyboardEvent} */ { key }) =>
          key === "Tab" && set(this.#root, { "data-clicked": false }),
      },
      this.#error,
      html("div", { class: "layout" }, stage, ...beside),
      voice.node,
    );
    host.attachShadow({ mode: "open", delegatesFocus: true }).append(this.#root);
    this.addStyles();
  }

  addStyles() {
    const shadow = /** @type {ShadowRoot} */ (this.#root.parentNode);
    const home = shadow.ownerDocument;
    if (!home.defaultView) return;
    try {
      // Unlike a <style>, a constructed sheet passes a strict Content Security Policy.
      const sheet = sheets.get(home) ?? new home.defaultView.CSSStyleSheet();
      if (!sheets.has(home)) sheet.replaceSync(css);
      sheets.set(home, sheet);
      shadow.adoptedStyleSheets = [sheet];
    } catch {
      shadow.append(html("style", {}, css));
    }
  }

  get chosenPanel() {
    return this.#optional.panels.chosen();
  }

  /** The board's drawing. */
  get picture() {
    return this.#board.node;
  }

  /**
   * Lays the figure out. It needs no solver, so the space is reserved from the start.
   * @param {Settings} settings
   */
  arrange(settings) {
    const views = this.#optional;
    views.explain.node.hidden = !settings.panels.includes("explain");
    views.stats.node.hidden = !settings.panels.includes("stats");
    views.controls.node.hidden = settings.controls === "none";
    views.pins.node.hidden = !settings.editable || settings.controls !== "full";
    views.panels.arrange(settings.panels);
    set(this.#root, {
      "data-theme": settings.theme,
      "data-controls": settings.controls,
      "data-labels": settings.labels,
      "data-side": settings.panels.length > 0,
      "data-panels": !views.panels.node.hidden,
      "data-editable": settings.editable,
    });
  }

  /** @param {Snapshot} snapshot */
  draw(snapshot) {
    this.#root.classList.remove("loading");
    set(this.#root, { "data-quiz": snapshot.quiz !== null });
    /** @type {View[]} */
    const views = [...this.#always, ...Object.values(this.#optional).filter((v) => !v.node.hidden)];
    for (const view of views) view.draw(snapshot);
    this.#board.draw(snapshot, this.overlay);
  }

  /** @param {string[]} messages */
  showError(messages) {
    const text = messages.join("\n");
    if (this.#error.textContent !== text) fill(this.#error, [text]);
    this.#error.hidden = !text;
  }

  /** Leaves only the message and the author's fallback content. */
  giveUp() {
    this.#root.classList.replace("loading", "failed");
  }
}
