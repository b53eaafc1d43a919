/** What is under the editor: the button that checks, the other versions, and notes on the text. */
import { Select } from "../../../www/page/controls.jsx";
import { navigate, update } from "../../../www/page/state.js";
import { Button } from "../../../www/ui/button.jsx";
import { chooseDraft, keyOfDraft, listDrafts } from "../../view/drafts.js";
import { changesToShow, OWN_TEXT, startOver } from "../../view/state.js";
import { formatTime, translate } from "../../view/strings.js";

/** A stage has several once two tabs have edited it, or a text was brought to it. @param {{ origin: string }} props */
function Versions({ origin }) {
  const drafts = listDrafts().filter((draft) => draft.origin === origin);
  const shownKey = keyOfDraft(origin) ?? "";
  if (drafts.every(({ key }) => key === shownKey)) return null;
  const titles = drafts.map(({ key, savedAt }, at) => [
    key,
    translate("course.version", { number: drafts.length - at, time: formatTime(savedAt) }),
  ]);
  /** @param {string} chosenKey */
  function choose(chosenKey) {
    const draft = drafts.find(({ key }) => key === chosenKey);
    if (draft) chooseDraft(draft);
    update(changesToShow(origin));
  }
  return (
    <Select
      id="course-version"
      label={translate("course.versions")}
      value={shownKey}
      options={Object.fromEntries(titles)}
      onChange={choose}
    />
  );
}

/** @param {{ origin: string, isEdited: boolean, isPassed: boolean, check: () => void }} props */
export const Tools = ({ origin, isEdited, isPassed, check }) => (
  <div class="row course-tools">
    <Button
      id="check-run"
      label={translate("view.check")}
      class={isPassed ? "" : "primary"}
      onPress={check}
    />
    {isEdited && <Button label={translate("view.startOver")} class="quiet" onPress={startOver} />}
    <Versions origin={origin} />
    <Button
      id="course-leave"
      label={translate("course.leave")}
      class="quiet"
      onPress={() => navigate(changesToShow(OWN_TEXT))}
    />
  </div>
);
