/** A teacher's ways in: on Check's first screen, and in the menu. */
import { openBoardDialog } from "../../www/page/dialog.jsx";
import { MenuItem } from "../../www/page/menu.jsx";
import { Button } from "../../www/ui/button.jsx";
import { showLatestClass } from "../class/open.js";
import { translate } from "./strings.js";

export const openHomeworkDialog = () => openBoardDialog(() => import("./homework-dialog.jsx"));

export const ForTeachers = () => (
  <p id="check-teachers">
    <span class="hint">{translate("class.forTeachers")}</span>
    <Button label={translate("homework.set")} class="quiet" onPress={openHomeworkDialog} />
    <Button label={translate("class.open")} class="quiet" onPress={showLatestClass} />
  </p>
);

export const TeacherMenuItems = () => (
  <>
    <Button label={translate("homework.set")} onPress={openHomeworkDialog} />
    <MenuItem label={translate("class.open")} onPress={showLatestClass} />
  </>
);
