/** The tree, code, solutions and domains, behind their tabs. */
import { CodePanel } from "./code.jsx";
import { Domains } from "./domains.jsx";
import { GalleryPanel } from "./gallery.jsx";
import { onKeys } from "./keys.js";
import { PlotPanel, PlotTools } from "./plot.jsx";
import { TreePanel, TreeTools } from "./tree.jsx";

/** @import { View } from "./view.js" */

/** @typedef {import("preact").ComponentType<View>} Part */

/** @type {Record<string, { title: import("../i18n/translator.js").Key, className: string, Panel: Part, Tools?: Part }>} */
const PANELS = {
  tree: { title: "tree", className: "tree", Panel: TreePanel, Tools: TreeTools },
  code: { title: "code", className: "code", Panel: CodePanel },
  solutions: { title: "solutionsName", className: "gallery", Panel: GalleryPanel },
  domains: { title: "domains", className: "domains", Panel: Domains },
  plot: { title: "plot", className: "tree", Panel: PlotPanel, Tools: PlotTools },
};

/** A local search has a plot in the tree's place. @type {(view: View, name: string) => (typeof PANELS)[string]} */
const panelOf = ({ frame }, name) => PANELS[frame.kind === "local" ? "plot" : name];

/** @param {View} view */
function Tabs(view) {
  const { t, settings, actions } = view;
  const { tabs, chosen, shown } = view.panels;
  /** Makes the handler of a key that goes to a tab. The index wraps around. @param {number} index */
  const goTo = (index) => (/** @type {KeyboardEvent} */ event) => {
    const wrapped = (index + tabs.length) % tabs.length;
    const tabList = /** @type {Element} */ (event.currentTarget).parentElement;
    actions.set("tab", tabs[wrapped]);
    tabList?.querySelectorAll("button")[wrapped].focus();
  };
  return (
    <div
      class="tabs"
      role="tablist"
      aria-label={t("views")}
      aria-orientation="horizontal"
      hidden={settings.board === "none" && tabs.length < 2}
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
          onClick={() => actions.set("tab", name)}
          onKeyDown={onKeys({
            ArrowLeft: goTo(at - 1),
            ArrowRight: goTo(at + 1),
            Home: goTo(0),
            End: goTo(-1),
          })}
        >
          {t(panelOf(view, name).title)}
        </button>
      ))}
    </div>
  );
}

/** @param {View} view */
export const Panels = (view) => (
  <div class="panels" part="panels" hidden={!view.panels.chosen}>
    <div class="panel-head">
      <Tabs {...view} />
      {view.panels.shown.map((name) => {
        const { Tools } = panelOf(view, name);
        return (
          Tools && (
            <div key={name} class="tools">
              <Tools {...view} />
            </div>
          )
        );
      })}
    </div>
    <div class="panel-body">
      {view.panels.shown.map((name) => {
        const { className, Panel } = panelOf(view, name);
        return (
          <div
            key={name}
            id={name}
            class={className}
            role="tabpanel"
            part="panel"
            aria-labelledby={`tab-${name}`}
          >
            <Panel {...view} />
          </div>
        );
      })}
    </div>
  </div>
);
