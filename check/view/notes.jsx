/** What is said around the box: which files are open, and what has become of the text. */
import { Button } from "../../www/ui/widgets.jsx";
import { say } from "../strings/say.js";
import { listDrafts } from "./drafts.js";
import { isOldLink } from "./link.js";
import { fileIdOf, forget, linkOf, showFile } from "./state.js";

/** @import { Part } from "../../www/ui/widgets.jsx" */
/** @import { Own } from "./state.js" */

/** @type {Part<{ own: Own }>} */
export function Files({ own: { origin, files, batch } }) {
  if (batch.length < 2 || !batch.includes(origin)) return null;
  return (
    <div id="check-files" role="group" aria-label={say("view.files")}>
      <p class="hint">{say("note.files", { count: batch.length })}</p>
      <div class="row" translate={false}>
        {batch.map((it) => (
          <Button
            key={it}
            label={files.get(it)?.name}
            on={it === origin}
            act={() => showFile(it)}
          />
        ))}
      </div>
    </div>
  );
}

/** The key of the one thing most worth saying about the text. @param {Own} own */
function noteOn({ origin, edited, isUnsaved, undo }) {
  const link = linkOf(origin);
  if (isUnsaved) return "note.notSaved";
  if (undo) return undo.note;
  if (edited !== undefined && fileIdOf(origin)) return "note.editedFile";
  if (edited !== undefined && link) return "note.editedLink";
  return link && isOldLink(link) ? "note.oldLink" : undefined;
}

/** @type {Part<{ own: Own }>} */
export function Notes({ own }) {
  const note = noteOn(own);
  const canForget = own.files.size > 0 || listDrafts().length > 0;
  return (
    <div class="notes">
      <p id="check-note" role="status" class={own.isUnsaved ? "problem" : "hint"}>
        {note ? say(note) : ""}
      </p>
      <p id="check-keys" class="hint" hidden={!!note}>
        {say("view.keys")}
      </p>
      {own.undo && <Button label={say("view.undo")} class="quiet" act={own.undo.act} />}
      {canForget && (
        <Button id="check-forget" label={say("view.forget")} class="quiet" once act={forget} />
      )}
    </div>
  );
}
