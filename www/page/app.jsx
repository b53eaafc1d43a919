/** The whole page, from its state. */
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../draw/widgets.jsx";
import { settingsOf } from "../element/attributes.js";
import { PAGE_DEFAULTS } from "./address.js";
import { ExportDialog } from "./export/dialog.jsx";
import { Notice } from "./notice.jsx";
import { PositionDialog } from "./position.jsx";
import { ShareDialog } from "./share/dialog.jsx";
import { go, update } from "./state.js";
import { wear } from "./theme.js";
import { OptionsDialog, Toolbar } from "./toolbar.jsx";
import { Check, Dialog } from "./ui.jsx";

/** @import { Part } from "../draw/widgets.jsx" */
/** @import { PageView, State } from "./state.js" */

const root = document.documentElement;
const open = (/** @type {string} */ dialog) => () => update({ dialog });

function present() {
  update({ presenting: true });
  // Where full screen is refused, as on an iPhone, the window does instead.
  root.requestFullscreen?.().catch(() => {});
}

/** Its text is in index.html. @type {Part<{ state: State }>} */
const HelpDialog = ({ state }) => (
  <Dialog id="help" title="Help and keys">
    <div
      ref={(node) =>
        void (
          node?.firstChild ??
          node?.append(
            /** @type {HTMLTemplateElement} */ (
              document.querySelector("#help-text")
            ).content.cloneNode(true),
          )
        )
      }
    />
    <Check
      label="The ? key opens this help"
      checked={!state.noHelpKey}
      act={(on) => update({ noHelpKey: !on })}
    />
  </Dialog>
);

/** @type {Record<string, Part<{ state: State }>>} */
const DIALOGS = {
  options: OptionsDialog,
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
  const flip = () => update({ theme: root.dataset.scheme === "dark" ? "light" : "dark" });
  const { controls, panels, editable, from, to } = settingsOf(state.board);
  const reduced =
    controls !== "full" || panels.length < 5 || !editable || from > 0 || to < Infinity;
  const whole = {
    ...state.board,
    ...PAGE_DEFAULTS,
    controls: undefined,
    from: undefined,
    to: undefined,
    loop: undefined,
  };
  const Open = DIALOGS[state.dialog ?? ""];
  return (
    <>
      <header>
        <h1>N-Queens</h1>
        <nav aria-label="Sections">
          {views.map(
            ({ name, label }) =>
              label && (
                <Button
                  key={name}
                  aria-current={name === state.view ? "page" : undefined}
                  act={() => name === state.view || go({ view: name })}
                >
                  {label}
                </Button>
              ),
          )}
        </nav>
        {state.view === "watch" &&
          (reduced ? (
            <Button id="whole" act={() => go({ board: whole })}>
              Show all controls
            </Button>
          ) : (
            <a id="welcome" href={`#lesson=puzzle${state.theme ? `&theme=${theme}` : ""}`}>
              New here? Start with lesson 1
            </a>
          ))}
        <div class="actions">
          <Button act={present}>Present</Button>
          <Button act={open("export")}>Export</Button>
          <Button act={open("share")}>Share</Button>
          <Button icon="theme" name="Switch between light and dark" act={flip} />
          <Button name="Help and keys" act={open("help")}>
            ?
          </Button>
        </div>
      </header>
      <main>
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
          <Button act={open("help")}>Keys</Button>
          <Button act={() => update({ presenting: false })}>Exit</Button>
        </div>
      </main>
      {Open && <Open state={state} />}
    </>
  );
}
