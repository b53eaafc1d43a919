/** Learn's items in the menu, which open and save lesson files. */
import { messageOf } from "../../../engine/errors.js";
import { Button } from "../../../ui/button.jsx";
import { download } from "../../files.js";
import { MenuItem } from "../../menu.jsx";
import { update, viewEntries } from "../../state.js";
import { readLessonFile } from "./file.js";
import { FILE_ID, lessonOf, setFileLesson } from "./lessons.js";
import { openSlide } from "./slides.js";

/** @param {HTMLInputElement} input */
async function openChosenFile(input) {
  const file = input.files?.[0];
  if (!file) return;
  const exercises = viewEntries.find(({ name }) => name === "check")?.exercises;
  try {
    setFileLesson(await readLessonFile(file, exercises));
    openSlide({ id: FILE_ID, index: 0 });
  } catch (error) {
    update({ notice: `${file.name}: ${messageOf(error)}` });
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

/** @param {import("../view.js").ViewProps<import("./slides.js").LearnState>} props */
export const TeacherMenuItems = ({ viewState: { id, showsContents } }) => (
  <>
    <MenuItem label="Open a lesson file" onPress={chooseFile} />
    <Button
      label="Save this lesson to edit"
      hidden={showsContents}
      ignoresDoubleClick
      onPress={() => download(`${id}.json`, lessonOf(id).source, "application/json")}
    />
  </>
);
