/** The tree, code and solutions: one at a time behind tabs, or two where there is room. */
import { button, consume, fill, html, set } from "../dom.js";
import { capital } from "../names.js";
import { codePanel } from "./code.js";
import { galleryPanel } from "./gallery.js";
import { treePanel } from "./tree.js";

/** @import { Actions, Snapshot, View } from "../snapshot.js" */

/** @type {Record<string, (actions: Actions) => View>} */
const MAKERS = { tree: treePanel, code: codePanel, solutions: galleryPanel };
const TWO_UP_WIDTH = 900;
/** Panels change seldom while the board is blurred, so that they don't flicker either. */
const BLURRED_EVERY_MS = 400;

/** @param {Actions} actions */
export function panels(actions) {
  const tabs = html("div", { class: "tabs", role: "tablist", "aria-label": "Views", onkeydown });
  const body = html("div", { class: "panel-body" });
  const node = html("div", { class: "panels", part: "panels" }, tabs, body);
  /** Made when first shown. @type {Record<string, View>} */
  const views = {};
  /** @type {string[]} */
  let names = [];
  let chosen = "";
  let drawnAt = 0;
  /** @type {unknown} */
  let drawnFor = null;

  /** @param {string} name */
  function choose(name) {
    chosen = name;
    drawnAt = -Infinity;
    for (const tab of tabs.children) {
      const selected = tab.id === `tab-${name}`;
      set(tab, { "aria-selected": `${selected}`, tabindex: selected ? 0 : -1 });
    }
  }

  /** @param {string} name */
  function pick(name) {
    choose(name);
    actions.point({});
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    // After a click on a tab, arrows go on stepping the search.
    if (!by || tabs.dataset.clicked) return;
    consume(event);
    const index = (names.indexOf(chosen) + by + names.length) % names.length;
    pick(names[index]);
    /** @type {HTMLElement} */ (tabs.children[index]).focus();
  }
  tabs.addEventListener("click", (event) =>
    set(tabs, { "data-clicked": event.detail > 0 && "yes" }),
  );
  tabs.addEventListener("focusout", () => set(tabs, { "data-clicked": false }));

  return {
    node,

    /** The panel whose tab is selected. */
    chosen: () => chosen,

    /** @param {string[]} wanted */
    arrange(wanted) {
      const next = [...new Set(wanted)].filter((name) => name in MAKERS);
      node.hidden = next.length === 0;
      if (`${next}` === `${names}`) return;
      names = next;
      const tab = (/** @type {string} */ name) =>
        button(capital(name), () => pick(name), { role: "tab", id: `tab-${name}`, part: "tab" });
      fill(tabs, names.map(tab));
      choose(names[0]);
    },

    /** @param {Snapshot} snapshot */
    draw(snapshot) {
      const now = performance.now();
      if (snapshot.blurred && snapshot.player === drawnFor && now - drawnAt < BLURRED_EVERY_MS)
        return;
      [drawnAt, drawnFor] = [now, snapshot.player];
      const pair = chosen === names[0] ? names.slice(0, 2) : [names[0], chosen];
      const shown = (node.offsetWidth >= TWO_UP_WIDTH ? pair : [chosen]).map((name) => {
        views[name] ??= MAKERS[name](actions);
        const { node } = views[name];
        set(node, { role: "tabpanel", part: "panel", "aria-labelledby": `tab-${name}` });
        return views[name];
      });
      const nodes = shown.map((view) => view.node);
      const same = nodes.length === body.children.length && nodes.every((n) => n.parentNode);
      if (!same) fill(body, nodes);
      for (const view of shown) view.draw(snapshot);
    },
  };
}
