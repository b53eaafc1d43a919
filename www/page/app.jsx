/** The whole page, from its state. */
import { useLayoutEffect } from "preact/hooks";
import { settingsOf } from "../element/attributes.js";
import { Button } from "../ui/button.jsx";
import { shownElement } from "./board.jsx";
import { openBoardDialog } from "./dialog.jsx";
import { openHelp } from "./help/open.js";
import { withWords } from "./language/load.js";
import { openMenu } from "./menu.jsx";
import { openView } from "./navigation.js";
import { Notice } from "./notice.jsx";
import { withRetry } from "./retry.js";
import { loadedViews, shownBoard, update, viewEntries, whileLoading } from "./state.js";
import { t } from "./text.js";
import { applyTheme } from "./theme.js";

/** @typedef {{ state: import("./state.js").State }} Props */

const labelOf = (/** @type {string} */ view) =>
  t(/** @type {import("./text.js").Key} */ (`tab.${view}`));

/** @param {Props} props */
const Header = ({ state }) => (
  <header>
    <h1>{t("page.name")}</h1>
    <nav class="tabs" aria-label={t("shell.sections")}>
      {viewEntries
        .filter(({ hasTab }) => hasTab)
        .map(({ name }) => (
          <Button
            key={name}
            label={labelOf(name)}
            aria-current={name === state.view ? "page" : undefined}
            onPress={() => name === state.view || openView(name)}
          />
        ))}
    </nav>
    <Button
      id="menu-open"
      icon="menu"
      label={t("menu.title")}
      aria-haspopup="dialog"
      onPress={openMenu}
    />
  </header>
);

/** The first view stays, hidden, so that its search needn't be done again. @param {Props} props */
const Views = ({ state }) => (
  <>
    {viewEntries.map(({ name }, at) => {
      const View = loadedViews.get(name)?.View;
      if (!View || (name !== state.view && at > 0)) return null;
      return (
        <section key={name} id={name} aria-label={labelOf(name)} hidden={name !== state.view}>
          <View state={state} viewState={state.viewStates[name]} />
        </section>
      );
    })}
  </>
);

const takePen = () =>
  withRetry(async () => {
    const { Pen } = await whileLoading(() => withWords(() => import("./pen.jsx")));
    update({ Pen });
  });

const openQr = () => openBoardDialog(() => import("./share/present-qr.jsx"));

/** @param {Props} props */
function PresenterTools({ state: { isPresenting, Pen } }) {
  const canDraw = isPresenting && shownBoard();
  return (
    <div id="presenting" class="actions">
      {canDraw && Pen && <Pen firstTool="square" findBoard={shownElement} />}
      <Button
        label={t("shell.draw")}
        hidden={!canDraw}
        pressed={!!Pen}
        onPress={() => (Pen ? update({ Pen: undefined }) : takePen())}
      />
      <Button label={t("page.qrCode")} onPress={openQr} />
      <Button label={t("shell.keys")} onPress={openHelp} />
      <Button label={t("shell.exit")} onPress={() => update({ isPresenting: false })} />
    </div>
  );
}

/** @param {Props} props */
export function App({ state }) {
  const { dialog, isPresenting = false } = state;
  const { theme } = settingsOf({ theme: state.theme });
  useLayoutEffect(() => {
    applyTheme(theme);
    document.documentElement.classList.toggle("presenting", isPresenting);
    if (!isPresenting && document.fullscreenElement) document.exitFullscreen();
  }, [theme, isPresenting]);
  // A view opens at its top, wherever the way to it was.
  useLayoutEffect(() => void scrollTo(0, 0), [state.view]);
  return (
    <>
      <Header state={state} />
      <main data-intro={state.isIntro || null} aria-busy={state.loadingCount > 0}>
        <Notice state={state} />
        <Views state={state} />
        <PresenterTools state={state} />
      </main>
      {dialog && <dialog.Component state={state} {...dialog.props} />}
    </>
  );
}
