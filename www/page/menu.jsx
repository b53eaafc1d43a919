/** The one menu, which keeps the first screen quiet. The view on screen adds its own items. */
import { languageName } from "../i18n/choice.js";
import { Button } from "../ui/button.jsx";
import { shownElement } from "./board.jsx";
import { closeDialog, Dialog, openBoardDialog } from "./dialog.jsx";
import { essayLink } from "./essay-link.js";
import { openHelp } from "./help/open.js";
import { openLanguages } from "./language/dialog.jsx";
import { hasFolder } from "./parts.js";
import { currentView, shownBoard, update } from "./state.js";
import { t } from "./text.js";

const root = document.documentElement;

/** An item that closes the menu, and then acts. @param {{ label: string, onPress: () => unknown }} props */
export const MenuItem = ({ label, onPress }) => (
  <Button
    label={label}
    onPress={() => {
      closeDialog();
      onPress();
    }}
  />
);

const openShare = () => openBoardDialog(() => import("./share/dialog.jsx"));
const openExport = () => openBoardDialog(() => import("./export/dialog.jsx"));
const openOffline = () => openBoardDialog(() => import("./offline/dialog.jsx"));
const switchTheme = () => update({ theme: root.dataset.scheme === "dark" ? "light" : "dark" });

function present() {
  // Where full screen is refused, as on an iPhone, the window does instead.
  root.requestFullscreen?.().catch(() => {});
  update({ isPresenting: true });
}

/** It is at the menu's top, under a globe, for a reader who can read none of the rest. */
function LanguageButton() {
  const name = languageName(new Intl.Locale(t.tag).language);
  return (
    <Button
      id="language-open"
      icon="globe"
      label={name}
      aria-label={t("labelled", { name: t("language.title"), what: name })}
      aria-haspopup="dialog"
      onPress={openLanguages}
    />
  );
}

/** @param {{ state: import("./state.js").State }} props */
function Menu({ state }) {
  const { MenuItems, TeacherMenuItems } = currentView();
  const viewProps = { state, viewState: state.viewStates[state.view] };
  return (
    <Dialog id="menu" title={t("menu.title")} class="menu" closesOnBackdrop>
      <Button label={t("menu.share")} onPress={openShare} />
      {shownBoard()?.marks && (
        <MenuItem
          label={t("menu.clearMarks")}
          onPress={() => shownElement().removeAttribute("marks")}
        />
      )}
      {MenuItems && <MenuItems {...viewProps} />}
      <h3>{t("menu.forTeachers")}</h3>
      <MenuItem label={t("menu.present")} onPress={present} />
      {shownBoard() && <Button label={t("menu.export")} onPress={openExport} />}
      {TeacherMenuItems && <TeacherMenuItems {...viewProps} />}
      <h3>{t("menu.thisPage")}</h3>
      <Button id="offline-open" label={t("page.offline")} onPress={openOffline} />
      <MenuItem label={t("menu.theme")} onPress={switchTheme} />
      <Button label={t("menu.help")} onPress={openHelp} />
      {hasFolder && <a href={essayLink()}>{t("menu.essay")}</a>}
      <LanguageButton />
    </Dialog>
  );
}

export const openMenu = () => update({ dialog: { Component: Menu } });
