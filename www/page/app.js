/** Which view is on show, and the address that says so. */
import { set } from "../element/dom.js";
import { sessionOf } from "../element/element.js";
import { ATTRIBUTES } from "../element/settings.js";
import * as address from "./address.js";
import { byId, onClick } from "./ui.js";

/** @import { NQueensElement } from "../../types/element.js" */
/** @import { Values } from "./address.js" */

/**
 * @typedef {object} PageView
 * @property {(names: Map<string, string>) => void} [read] Takes its state from an address.
 * @property {() => Values} [values] Its part of the address.
 * @property {() => void} [enter]
 * @property {() => void} [leave]
 * @property {(event: KeyboardEvent) => void} [pressKey]
 * @property {NQueensElement} [board] The board to share and export, if it has its own.
 */

export class App {
  board = byId("board", "n-queens");
  session = sessionOf(this.board);
  view = "watch";
  /** @type {Record<string, PageView>} */
  #views = {};
  /** While true, the address is left alone, so that Back returns to the old view. */
  #switching = false;
  /** @type {string | null} */
  #puzzleWritten = null;

  /** @param {Record<string, PageView>} views */
  start(views) {
    this.#views = {
      watch: { pressKey: (event) => this.session.pressKey(event) },
      worksheet: {},
      ...views,
    };
    for (const tab of document.querySelectorAll("[data-view]")) {
      tab.addEventListener("click", () => this.show(`${tab.getAttribute("data-view")}`));
    }
    onClick("theme", () => {
      const dark = getComputedStyle(document.documentElement).colorScheme === "dark";
      this.board.theme = dark ? "light" : "dark";
    });
    byId("welcome").addEventListener("click", (event) => {
      event.preventDefault();
      this.#views.learn.read?.(new Map([["lesson", "puzzle"]]));
      this.show("learn");
    });
    addEventListener("hashchange", () => this.#read());
    this.#read();
    this.session.screen.watchers.add(() => {
      this.spreadTheme();
      this.writeAddress();
    });
  }

  get current() {
    return this.#views[this.view];
  }

  /** The board that the user is looking at, or last looked at. */
  get activeBoard() {
    return this.current.board ?? this.board;
  }

  /** @param {string} view */
  show(view) {
    if (view === this.view) return;
    const hidden = [view, this.view].includes("worksheet");
    this.#switchTo(view);
    this.writeAddress(!hidden);
  }

  /**
   * Changes the board. Whatever was wrong with earlier input is dropped.
   * @param {Values} changes
   */
  change(changes) {
    if (this.board.error) {
      const { problems } = this.session;
      const good = address.valuesOf(this.session.shownSettings);
      const bad = ATTRIBUTES.filter(
        (name) => problems.about(name) || (name === "n" && problems.about("pins")),
      );
      set(this.board, Object.fromEntries(bad.map((name) => [name, good[name]])));
    }
    set(this.board, changes);
  }

  /** The address of what is on show. @returns {Values} */
  get addressValues() {
    const settings = this.session.shownSettings;
    const own = this.current.values?.();
    if (this.view === "learn") {
      return { ...own, theme: settings.theme === "auto" ? undefined : settings.theme };
    }
    const view = ["watch", "worksheet"].includes(this.view) ? undefined : this.view;
    return { view, ...address.linkValues({ ...settings, autoplay: false }), ...own };
  }

  writeAddress(newEntry = false) {
    const { n, pins } = this.session.shownSettings;
    const { player } = this.session;
    if (this.#switching || !player || player.playing || player.trip) return;
    // New pins or a new size discard the search, so Back has to be able to undo them.
    const discards = this.#puzzleWritten !== null && this.#puzzleWritten !== `${n} ${pins}`;
    this.#puzzleWritten = `${n} ${pins}`;
    address.writeAddress(this.addressValues, newEntry || discards);
  }

  /** Gives the page and its other boards the main board's theme. */
  spreadTheme() {
    const { theme } = this.session.settings;
    set(document.documentElement, { "data-theme": theme });
    for (const board of document.querySelectorAll("main n-queens:not(#board)"))
      set(board, { theme });
  }

  #read() {
    address.keepAddress();
    this.#puzzleWritten = null;
    const names = address.readAddress();
    if (address.isEmbed(names)) return location.reload();
    const wanted = names.has("lesson") ? "learn" : `${names.get("view")}`.toLowerCase();
    const view = ["compare", "count", "learn"].includes(wanted) ? wanted : "watch";
    if (view !== "watch") names.delete("autoplay");
    address.setBoard(this.board, { ...address.PAGE_DEFAULTS, ...Object.fromEntries(names) });
    for (const each of Object.values(this.#views)) each.read?.(names);
    this.#switchTo(view);
  }

  /** @param {string} view */
  #switchTo(view) {
    this.#switching = true;
    this.current.leave?.();
    if (view !== "watch") this.session.player?.halt();
    this.view = view;
    for (const node of document.querySelectorAll("[data-in]")) {
      set(node, { hidden: !node.matches(`[data-in~="${view}"]`) });
    }
    for (const tab of document.querySelectorAll("[data-view]")) {
      set(tab, { "aria-current": tab.getAttribute("data-view") === view && "page" });
    }
    this.current.enter?.();
    this.#switching = false;
    this.spreadTheme();
  }
}
