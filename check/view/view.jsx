/** The Check view: one box for a learner's program, output or log, and the verdict on it. */
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Button, onKeys } from "../../www/ui/widgets.jsx";
import { useKeys } from "../../www/page/keys.js";
import { useWork, WorkStatus } from "../../www/page/work.jsx";
import { say } from "../strings/say.js";
import { Box } from "./box.jsx";
import { checkAndShow, useChecker, useOriginal } from "./checking.js";
import { useIntake } from "./intake.js";
import { Files, Notes } from "./notes.jsx";
import { litLines, Result } from "./result.jsx";
import { verdictOf } from "./sentences.js";
import { change, own as current, edit, openFiles, pasteAsNewDraft, replaceText } from "./state.js";
import { Task } from "./task.jsx";
import { Toolbar } from "./toolbar.jsx";
import { Welcome } from "./welcome.jsx";

/** @import { Own } from "./state.js" */

/** A result that has been replaced is drawn for a moment more. */
const FREE_AFTER_MS = 2000;

/** A check ends with its text. One that is cut off by leaving starts again on coming back. @type {(own: Own, work: ReturnType<typeof useWork>) => void} */
function useLifetimes({ visit, checked }, work) {
  const latest = useRef(work);
  latest.current = work;
  useLayoutEffect(() => () => latest.current.stop(), [visit]);
  useLayoutEffect(() => () => latest.current.busy && change({ isDue: true }), []);
  const judgement = checked?.result.judgement;
  useLayoutEffect(
    () => () => {
      if (current().checked?.result.judgement !== judgement)
        setTimeout(() => judgement?.free(), FREE_AFTER_MS);
    },
    [judgement],
  );
}

/** @type {import("../../www/ui/widgets.jsx").Part<{ state: import("../../www/page/state.js").State, own: Own }>} */
export function View({ state: { theme }, own }) {
  const { origin, original, edited, settings, checked, isDue } = own;
  const text = edited ?? original ?? "";
  const work = useWork();
  const checker = useChecker(work.busy);
  const fileName = own.files.get(origin)?.name;
  const detected = useMemo(
    () => checker?.detect(text.slice(0, 20_000), fileName),
    [checker, text, fileName],
  );
  const check = () => work.run(checkAndShow);
  const submit = () => text.trim() && check();

  useOriginal(own);
  useLifetimes(own, work);
  useLayoutEffect(() => {
    if (isDue && original !== undefined) check();
  }, [isDue, original, own.visit]);
  useIntake({
    open: openFiles,
    paste: pasteAsNewDraft,
    undo: () => own.undo?.act(),
  });
  useKeys((event) => checked || work.busy || onKeys({ PageDown: submit })(event));

  const isStale =
    !!checked &&
    (checked.text !== text || JSON.stringify(checked.settings) !== JSON.stringify(settings));
  // A fault stays in sight while it is mended, but "Correct" is only ever about the text on show.
  const isOutdated = checked?.result.report?.kind === "correct" && checked.text !== text;
  const isIdle = !work.busy && !work.error && !isDue;
  return (
    <>
      <div class="writing" data-checked={!!checked || null}>
        <Toolbar own={own} checker={checker} canCheck={!!text.trim()} check={submit} />
        <Task
          settings={settings}
          hasFailed={!!work.error}
          check={submit}
          recheck={() => checked && submit()}
        />
        <Files own={own} />
        <Box
          checker={checker}
          name={`${own.visit}  ${edited === undefined && original === undefined}`}
          text={text}
          language={settings.as ?? detected}
          lit={checked?.text === text ? litLines(checked) : undefined}
          changed={(now, isWhole) => (isWhole ? replaceText(now, text) : edit(now))}
          submit={submit}
        />
        <Notes own={own} />
      </div>
      <div class="result" data-stale={isStale || null}>
        <div class="row status">
          <WorkStatus id="check-status" work={work} idle={isStale ? say("status.changed") : ""} />
          {work.error && <Button label={say("view.retry")} act={check} />}
        </div>
        <p class="unseen" role="status">
          {checked ? verdictOf(checked.result).sentence.replaceAll("`", "") : ""}
        </p>
        {checked && (
          <Result
            key={checked.key}
            checked={checked}
            isOutdated={isOutdated}
            isBusy={work.busy}
            checker={checker}
            settings={settings}
            theme={theme}
            check={check}
          />
        )}
        {!checked && isIdle && <Welcome own={own} checker={checker} />}
      </div>
    </>
  );
}
