/** The one menu, which keeps the first screen quiet. The view on screen adds its own items. */
import { Button } from "../ui/button.jsx";
import { shownElement } from "./board.jsx";
import { closeDialog, Dialog, openBoardDialog } from "./dialog.jsx";
import { openHelp } from "./help.jsx";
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
const switchTheme = () => update({ theme: root.dataset.scheme === "dark" ? "light" : "dark" });

function present() {
  // Where full screen is refused, as on an iPhone, the window does instead.
  root.requestFullscreen?.().catch(() => {});
  update({ isPresenting: true });
}

/** @param {{ state: import("./state.js").State }} props */
function Menu({ state }) {
  const { MenuItems, TeacherMenuItems } = currentView();
  const viewProps = { state, viewState: state.viewStates[state.view] };
  return (
    <Dialog id="menu" title="Menu" class="menu" closesOnBackdrop>
      <Button label="Share or embed" onPress={openShare} />
      {shownBoard()?.marks && (
        <MenuItem label="Clear marks" onPress={() => shownElement().removeAttribute("marks")} />
      )}
      {MenuItems && <MenuItems {...viewProps} />}
      <h3>For teachers</h3>
      <MenuItem label="Present" onPress={present} />
      <Button label="Export or print" onPress={openExport} />
      {TeacherMenuItems && <TeacherMenuItems {...viewProps} />}
      <h3>This page</h3>
      <Button label={t("language.title")} onPress={openLanguages} />
      <MenuItem label="Switch between light and dark" onPress={switchTheme} />
      <Button label="Help and keys" onPress={openHelp} />
      {hasFolder && <a href="essay.html">Essay: the art of giving up early</a>}
    </Dialog>
  );
}

export const openMenu = () => update({ dialog: { Component: Menu } });
