/** What is said around the box: what has become of the text. */
import { Button } from "../../www/ui/button.jsx";
import { listDrafts } from "./drafts.js";
import { homeworkTask } from "./homework.js";
import { isOldLink } from "./link.js";
import { fileIdOf, forget, linkOf } from "./state.js";
import { translate } from "./strings.js";

/** @import { CheckState } from "./state.js" */

/** The key of the one thing most worth saying about the text. @param {CheckState} own */
function noteOn({ origin, edited, isUnsaved, undo }) {
  const link = linkOf(origin);
  if (isUnsaved) return "note.notSaved";
  if (undo) return undo.note;
  if (edited !== undefined && fileIdOf(origin)) return "note.editedFile";
  if (edited !== undefined && homeworkTask(origin)) return "note.editedHomework";
  if (edited !== undefined && link) return "note.editedLink";
  return link && isOldLink(link) ? "note.oldLink" : undefined;
}

/** @param {{ viewState: CheckState }} props */
export function Notes({ viewState }) {
  const note = noteOn(viewState);
  const canForget = viewState.files.size > 0 || listDrafts().length > 0;
  return (
    <div class="notes">
      <p id="check-note" role="status" class={viewState.isUnsaved ? "problem" : "hint"}>
        {note ? translate(note) : ""}
      </p>
      <p id="check-keys" class="hint" hidden={!!note}>
        {translate("view.keys")}
      </p>
      {viewState.undo && (
        <Button label={translate("view.undo")} class="quiet" onPress={viewState.undo.run} />
      )}
      {canForget && (
        <Button
          id="check-forget"
          label={translate("view.forget")}
          class="quiet"
          ignoresDoubleClick
          onPress={forget}
        />
      )}
    </div>
  );
}
