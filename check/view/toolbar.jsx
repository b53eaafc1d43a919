/** The buttons above the box, and the list of texts: the exercises, and every draft. */
import { Select } from "../../www/page/controls.jsx";
import { openView } from "../../www/page/navigation.js";
import { navigate } from "../../www/page/state.js";
import { Button } from "../../www/ui/button.jsx";
import { showClass } from "../class/open.js";
import { isCourseWork } from "../course/view/work.js";
import { chooseDraft, keyOfDraft, listDrafts } from "./drafts.js";
import { exerciseTitle, listedExercises } from "./exercise-list.jsx";
import { FileButton } from "./file-button.jsx";
import { homeworkTask } from "./homework.js";
import {
  changesToShow,
  classOfFile,
  fileIdOf,
  isExercise,
  linkOf,
  OWN_TEXT,
  originalText,
  SENT_TEXT,
  startOver,
} from "./state.js";
import { formatTime, translate } from "./strings.js";

/** @import { CheckState } from "./state.js" */

/**
 * The list's entries. An origin's entry opens this tab's draft of it. Any other draft has an entry
 * of its own, under its key.
 * @type {(viewState: CheckState) => Record<string, string>}
 */
function textOptions(viewState) {
  /** @type {Record<string, string>} */
  const titles = { [OWN_TEXT]: translate("texts.own") };
  for (const id of listedExercises(viewState)) titles[id] = exerciseTitle(id) ?? id;
  /** @param {string} origin */
  function titleOf(origin) {
    if (fileIdOf(origin)) return viewState.files.get(origin)?.name ?? translate("texts.file");
    if (homeworkTask(origin)) return translate("texts.homework");
    if (linkOf(origin) !== undefined) return translate("texts.link");
    if (origin === SENT_TEXT) return translate("texts.visitor");
    return titles[origin] ?? exerciseTitle(origin, { withLanguage: true }) ?? origin;
  }
  const list = { ...titles, [viewState.origin]: titleOf(viewState.origin) };
  /** @type {Set<string>} */
  const listedOrigins = new Set();
  for (const { key, origin, text, savedAt } of listDrafts()) {
    if (isCourseWork(origin)) continue;
    const opensWithOrigin =
      origin in list && !listedOrigins.has(origin) && (keyOfDraft(origin) ?? key) === key;
    if (opensWithOrigin) listedOrigins.add(origin);
    else
      list[key] = translate("texts.draft", {
        title: titleOf(origin),
        time: savedAt && formatTime(savedAt),
        start: text.trim().slice(0, 30),
      });
  }
  return list;
}

/** @param {string} entry */
function choose(entry) {
  const draft = listDrafts().find(({ key }) => key === entry);
  if (draft) chooseDraft(draft);
  navigate(changesToShow(draft?.origin ?? entry));
}

/** @param {{ viewState: CheckState, canCheck: boolean, check: () => void }} props */
export function Toolbar({ viewState, canCheck, check }) {
  const { origin, edited, isInLesson } = viewState;
  const original = originalText(viewState);
  const classId = classOfFile(origin);
  const hasLesson = isInLesson && isExercise(origin);
  const isChanged = !!original && edited !== undefined && edited !== original;
  return (
    <div class="row">
      <Button
        id="check-run"
        label={translate("view.check")}
        class="primary"
        disabled={!canCheck}
        onPress={check}
      />
      {hasLesson && (
        <Button label={translate("view.backToLesson")} onPress={() => openView("learn")} />
      )}
      {classId && <Button label={translate("class.back")} onPress={() => showClass(classId)} />}
      <FileButton label={translate("view.openFile")} hidden={hasLesson || !!classId} />
      {isChanged && <Button label={translate("view.startOver")} onPress={startOver} />}
      <Select
        id="check-exercise"
        label={translate("texts.label")}
        value={origin}
        options={textOptions(viewState)}
        onChange={choose}
      />
    </div>
  );
}
