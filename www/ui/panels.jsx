/** The tree, code, solutions and domains, behind their tabs. */
import { say } from "../i18n/translator.js";
import { CodePanel } from "./code.jsx";
import { Domains } from "./domains.jsx";
import { GalleryPanel } from "./gallery.jsx";
import { PlotPanel } from "./plot.jsx";
import { TreePanel } from "./tree.jsx";
import { onKeys } from "./widgets.jsx";

/** @typedef {import("./widgets.jsx").Part<import("./view.js").View>} Part */

/** @type {Record<string, [import("../i18n/translator.js").Key, Part]>} */
const PANELS = {
  tree: ["tree", TreePanel],
  code: ["code", CodePanel],
  solutions: ["solutionsName", GalleryPanel],
  domains: ["domains", Domains],
  plot: ["plot", PlotPanel],
};

/** @type {Part} */
export function Panels(view) {
  const { tabs, chosen, shown } = view.panels;
  /** A local search has a plot in the tree's place. @param {string} name */
  const kindOf = (name) => PANELS[view.frame.climb ? "plot" : name];
  /** @type {(at: number) => (event: KeyboardEvent) => void} */
  const keysOf = (at) => (event) => {
    const row = /** @type {Element} */ (event.currentTarget).parentElement;
    const to = (/** @type {number} */ index) => () => {
      view.act.set("tab", tabs.at(index % tabs.length));
      [...(row?.querySelectorAll("button") ?? [])].at(index % tabs.length)?.focus();
    };
    onKeys({ ArrowLeft: to(at - 1), ArrowRight: to(at + 1), Home: to(0), End: to(-1) })(event);
  };
  const panel = (/** @type {string} */ name) => {
    const [, Panel] = kindOf(name);
    return (
      <div
        key={name}
        id={name}
        class={name === "solutions" ? "gallery" : name}
        role="tabpanel"
        part="panel"
        aria-labelledby={`tab-${name}`}
      >
        <Panel {...view} />
      </div>
    );
  };
  return (
    <div class="panels" part="panels" hidden={!chosen}>
      <div
        class="tabs"
        role="tablist"
        aria-label={say("views")}
        aria-orientation="horizontal"
        hidden={view.settings.board === "none" && !tabs[1]}
      >
        {tabs.map((name, at) => (
          <button
            key={name}
            type="button"
            role="tab"
            part="tab"
            id={`tab-${name}`}
            tabIndex={name === chosen ? 0 : -1}
            aria-selected={name === chosen}
            aria-controls={shown.includes(name) ? name : undefined}
            onClick={() => view.act.set("tab", name)}
            onKeyDown={keysOf(at)}
          >
            {say(kindOf(name)[0])}
          </button>
        ))}
      </div>
      <div class="panel-body">{shown.map(panel)}</div>
    </div>
  );
}
