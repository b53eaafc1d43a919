/** Learn's items in the menu, which open, save and send lessons. */
import { messageOf } from "../../../engine/errors.js";
import { Button } from "../../../ui/button.jsx";
import { openBoardDialog } from "../../dialog.jsx";
import { download } from "../../files.js";
import { MenuItem } from "../../menu.jsx";
import { update } from "../../state.js";
import { isBuiltIn } from "./lessons.js";
import { addFile } from "./own-lessons.js";
import { openSlide } from "./slides.js";
import { t } from "./text.js";
import { shownLesson } from "./translation.js";

/** @param {HTMLInputElement} input */
async function openChosenFile(input) {
  const file = input.files?.[0];
  if (!file) return;
  try {
    openSlide({ id: await addFile(file), index: 0 });
  } catch (error) {
    update({ notice: t("labelled", { name: file.name, what: messageOf(error, t) }) });
  }
  // Otherwise, choosing the same file after editing it would be no change.
  input.value = "";
}

/** It is drawn with the view, since the menu has closed by the time that a file is chosen. */
export const FileInput = () => (
  <input
    id="lesson-file"
    type="file"
    accept=".json,application/json"
    hidden
    onChange={({ currentTarget }) => openChosenFile(currentTarget)}
  />
);

export const chooseFile = () => document.getElementById("lesson-file")?.click();

/** @param {string} id */
export const openSendDialog = (id) => openBoardDialog(() => import("./send-dialog.jsx"), { id });

/** @param {string} id */
function saveLesson(id) {
  const name = isBuiltIn(id) ? id : "lesson";
  download(`${name}.json`, shownLesson(id).source, "application/json");
}

/** @param {import("../view.js").ViewProps<import("./slides.js").LearnState>} props */
export const TeacherMenuItems = ({ viewState: { id, showsContents } }) => (
  <>
    <MenuItem label={t("learn.openFile")} onPress={chooseFile} />
    <Button
      label={t("learn.save")}
      hidden={showsContents}
      ignoresDoubleClick
      onPress={() => saveLesson(id)}
    />
    <Button
      label={t("learn.sendTitle")}
      hidden={showsContents || isBuiltIn(id)}
      onPress={() => openSendDialog(id)}
    />
  </>
);
