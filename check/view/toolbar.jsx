/** The buttons above the box, and the list of texts: the exercises, and every draft. */
import { useRef } from "preact/hooks";
import { Button } from "../../www/ui/widgets.jsx";
import { go } from "../../www/page/state.js";
import { Select } from "../../www/page/ui.jsx";
import { say } from "../strings/say.js";
import { chooseDraft, keyOfDraft, listDrafts } from "./drafts.js";
import {
  fileIdOf,
  isExercise,
  linkOf,
  OWN_TEXT,
  openFiles,
  showing,
  startOver,
  VISITOR,
} from "./state.js";

/** @import { Checker } from "./checking.js" */
/** @import { Own } from "./state.js" */

const times = new Intl.DateTimeFormat("en-GB", {
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "numeric",
});

/**
 * The list's entries. An origin's entry opens this tab's draft of it. Any other draft has an entry
 * of its own, under its key.
 * @type {(own: Own, checker?: Checker) => Record<string, string>}
 */
function entries(own, checker) {
  const exercises = [...(checker?.EXERCISES ?? [])];
  /** @type {Record<string, string>} */
  const titles = { [OWN_TEXT]: say("texts.own") };
  for (const [at, [id, { title }]] of exercises.entries())
    titles[id] = say("texts.exercise", { count: at + 1, title });
  /** @param {string} origin */
  function titleOf(origin) {
    if (fileIdOf(origin)) return own.files.get(origin)?.name ?? say("texts.file");
    if (linkOf(origin) !== undefined) return say("texts.link");
    return origin === VISITOR ? say("texts.visitor") : (titles[origin] ?? origin);
  }
  const list = { ...titles, [own.origin]: titleOf(own.origin) };
  /** @type {Set<string>} */
  const covered = new Set();
  for (const { key, origin, text, savedAt } of listDrafts()) {
    const isBehindEntry =
      origin in list && !covered.has(origin) && (keyOfDraft(origin) ?? key) === key;
    if (isBehindEntry) covered.add(origin);
    else
      list[key] = say("texts.draft", {
        title: titleOf(origin),
        time: savedAt && times.format(savedAt),
        start: text.trim().slice(0, 30),
      });
  }
  return list;
}

/** @param {string} entry */
function choose(entry) {
  const draft = listDrafts().find(({ key }) => key === entry);
  if (draft) chooseDraft(draft);
  go(showing(draft?.origin ?? entry));
}

/** @type {import("../../www/ui/widgets.jsx").Part<{ own: Own, checker?: Checker, canCheck: boolean, check: () => void }>} */
export function Toolbar({ own, checker, canCheck, check }) {
  const { origin, original, edited, isInLesson } = own;
  const chooser = useRef(/** @type {HTMLInputElement | null} */ (null));
  const isChanged = !!original && edited !== undefined && edited !== original;
  return (
    <div class="row">
      <Button
        id="check-run"
        label={say("view.check")}
        class="primary"
        off={!canCheck}
        act={check}
      />
      {isInLesson && isExercise(origin) ? (
        <Button label={say("view.backToLesson")} act={() => go({ view: "learn" })} />
      ) : (
        <Button label={say("view.openFile")} act={() => chooser.current?.click()} />
      )}
      {isChanged && <Button label={say("view.startOver")} act={startOver} />}
      <Select
        id="check-exercise"
        label={say("texts.label")}
        value={origin}
        options={entries(own, checker)}
        act={choose}
      />
      <input
        ref={chooser}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget: input }) => {
          openFiles([...(input.files ?? [])]);
          input.value = "";
        }}
      />
    </div>
  );
}
