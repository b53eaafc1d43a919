/** The whole page, from its state. */
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../ui/widgets.jsx";
import { settingsOf } from "../element/attributes.js";
import { shownElement } from "./board.jsx";
import { ExportDialog } from "./export/dialog.jsx";
import { Menu } from "./menu.jsx";
import { Notice } from "./notice.jsx";
import { Pen } from "./pen.jsx";
import { PositionDialog } from "./position.jsx";
import { ShareDialog } from "./share/dialog.jsx";
import { go, shownBoard, update } from "./state.js";
import { wear } from "./theme.js";
import { Toolbar } from "./toolbar.jsx";
import { Check, Dialog } from "./ui.jsx";

/** @import { Part } from "../ui/widgets.jsx" */
/** @import { PageView, State } from "./state.js" */

const root = document.documentElement;
const open = (/** @type {string} */ dialog) => () => update({ dialog });

const helpText = /** @type {HTMLTemplateElement} */ (document.querySelector("#help-text")).content
  .children[0];

/** Its text is in index.html. @type {Part<{ state: State }>} */
const HelpDialog = ({ state }) => (
  <Dialog id="help" title="Help and keys">
    <div ref={(node) => node?.append(helpText)} />
    <Check
      label="The ? key opens this help"
      checked={!state.noHelpKey}
      act={(on) => update({ noHelpKey: !on })}
    />
  </Dialog>
);

/** @type {Record<string, Part<{ state: State }>>} */
const DIALOGS = {
  menu: Menu,
  position: PositionDialog,
  share: ShareDialog,
  export: ExportDialog,
  help: HelpDialog,
};

/** @type {Part<{ state: State, views: PageView<any>[] }>} */
export function App({ state, views }) {
  const { theme } = settingsOf({ theme: state.theme });
  useLayoutEffect(() => {
    wear(theme);
    root.classList.toggle("presenting", !!state.presenting);
    if (!state.presenting && document.fullscreenElement) document.exitFullscreen();
  }, [theme, state.presenting]);
  /** @param {PageView<any>} view */
  const tab = ({ name, label, enter }) =>
    label && (
      <Button
        label={label}
        aria-current={name === state.view ? "page" : undefined}
        act={() => name === state.view || go({ ...enter?.(state), view: name })}
      />
    );
  const draws = state.presenting && shownBoard();
  const Open = DIALOGS[state.dialog ?? ""];
  return (
    <>
      <header>
        <h1>N-Queens</h1>
        <nav class="tabs" aria-label="Sections">
          {views.map(tab)}
        </nav>
        <Button id="menu-open" icon="menu" label="Menu" aria-haspopup="dialog" act={open("menu")} />
      </header>
      <main data-intro={state.intro || null}>
        {["watch", "compare"].includes(state.view) && <Toolbar state={state} />}
        <Notice state={state} />
        {/* The first view stays, hidden, so that its search needn't be done again. */}
        {views.map(
          ({ name, label = "Worksheet", View }, at) =>
            (name === state.view || at === 0) && (
              <section key={name} id={name} aria-label={label} hidden={name !== state.view}>
                <View state={state} own={state.own[name]} />
              </section>
            ),
        )}
        <div id="presenting" class="actions">
          {draws && state.drawing && <Pen first="square" find={shownElement} />}
          <Button
            label="Draw"
            hidden={!draws}
            on={!!state.drawing}
            act={() => update({ drawing: !state.drawing })}
          />
          <Button label="Keys" act={open("help")} />
          <Button label="Exit" act={() => update({ presenting: false })} />
        </div>
      </main>
      {Open && <Open state={state} />}
    </>
  );
}
