/** The Check view: one box for a learner's program, output or log, and the verdict on it. */
import "./styles/index.css";
import { dequal } from "dequal/lite";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useKeys } from "../../www/page/keys.js";
import { TaskStatus, useTask } from "../../www/page/task.jsx";
import { Button } from "../../www/ui/button.jsx";
import { onKeys } from "../../www/ui/keys.js";
import { openFiles } from "../class/open.js";
import { ClassView } from "../class/view.jsx";
import { translate } from "../strings/translate.js";
import { fromAddress, shareLink, toAddress } from "./address.js";
import { Box } from "./box.jsx";
import { checkAndShow, useChecker, useOriginal } from "./checking.js";
import { ExerciseLanguages } from "./exercise-list.jsx";
import { homeworkTask } from "./homework.js";
import { HomeworkBar } from "./homework-bar.jsx";
import { useIntake } from "./intake.js";
import { Notes } from "./notes.jsx";
import { highlightedLines, Result } from "./result.jsx";
import { verdictOf } from "./sentences.js";
import {
  checkState,
  classIdOf,
  edit,
  pasteAsNewDraft,
  receive,
  replaceText,
  updateCheck,
} from "./state.js";
import { TaskFields } from "./task.jsx";
import { TeacherMenuItems } from "./teachers.jsx";
import { Toolbar } from "./toolbar.jsx";
import { Introduction, Welcome } from "./welcome.jsx";

/** @import { CheckState } from "./state.js" */

/** A result that has been replaced is still drawn for a moment, so it is not freed at once. */
const FREE_AFTER_MS = 2000;

/** Stops a check when another text is opened, and frees old results. A check that is stopped by leaving starts again on coming back. @type {(viewState: CheckState, task: ReturnType<typeof useTask>) => void} */
function useCleanUp({ openCount, checked }, task) {
  const latest = useRef(task);
  latest.current = task;
  useLayoutEffect(() => () => latest.current.stop(), [openCount]);
  useLayoutEffect(() => () => latest.current.isBusy && updateCheck({ shouldCheck: true }), []);
  const judgement = checked?.result.judgement;
  useLayoutEffect(
    () => () => {
      if (checkState().checked?.result.judgement !== judgement)
        setTimeout(() => judgement?.free(), FREE_AFTER_MS);
    },
    [judgement],
  );
}

/** @param {import("../../www/page/views/view.js").ViewProps<CheckState>} props */
function ProgramView({ state: { theme }, viewState }) {
  const { origin, original, edited, settings, checked, shouldCheck } = viewState;
  const text = edited ?? original ?? "";
  const isLoading = edited === undefined && original === undefined;
  const task = useTask();
  const checker = useChecker(task.isBusy);
  const fileName = viewState.files.get(origin)?.name;
  const detected = useMemo(
    () => checker?.detect(text.slice(0, 20_000), fileName),
    [checker, text, fileName],
  );
  const check = () => task.run(checkAndShow);
  const submit = () => text.trim() && check();

  useOriginal(viewState);
  useCleanUp(viewState, task);
  useLayoutEffect(() => {
    if (shouldCheck && original !== undefined) check();
  }, [shouldCheck, original, viewState.openCount]);
  useIntake({
    open: openFiles,
    paste: pasteAsNewDraft,
    undo: () => viewState.undo?.run(),
  });
  useKeys((event) => checked || task.isBusy || onKeys({ PageDown: submit })(event));

  const isStale = !!checked && (checked.text !== text || !dequal(checked.settings, settings));
  // A fault stays in sight while it is mended, but "Correct" is only ever about the text on show.
  const isOutdated = checked?.result.report?.kind === "correct" && checked.text !== text;
  const isIdle = !task.isBusy && !task.error && !shouldCheck;
  const isWelcoming = !checked && isIdle;
  const homework = homeworkTask(origin);
  return (
    <>
      {isWelcoming && <Introduction viewState={viewState} />}
      <div class="writing" data-checked={!!checked || null}>
        <Toolbar viewState={viewState} canCheck={!!text.trim()} check={submit} />
        <ExerciseLanguages viewState={viewState} />
        <Box
          checker={checker}
          documentId={isLoading ? "loading" : `${viewState.openCount}`}
          text={text}
          language={settings.as ?? detected}
          highlight={checked?.text === text ? highlightedLines(checked) : undefined}
          onChange={(newText, isReplaced) =>
            isReplaced ? replaceText(newText, text) : edit(newText)
          }
          onSubmit={submit}
        />
        {homework && !task.error ? (
          <HomeworkBar
            task={homework}
            checker={checker}
            text={text}
            languageId={settings.as ?? detected}
            isTaskShown={isWelcoming}
          />
        ) : (
          <TaskFields
            settings={settings}
            hasFailed={!!task.error}
            check={submit}
            recheck={() => checked && submit()}
          />
        )}
        <Notes viewState={viewState} />
      </div>
      <div class="result" data-stale={isStale || null}>
        <div class="row status">
          <TaskStatus
            id="check-status"
            task={task}
            idleText={isStale ? translate("status.changed") : ""}
          />
          {task.error && <Button label={translate("view.retry")} onPress={check} />}
        </div>
        <p class="unseen" role="status">
          {checked ? verdictOf(checked.result).sentence.replaceAll("`", "") : ""}
        </p>
        {checked && (
          <Result
            key={checked.id}
            checked={checked}
            isOutdated={isOutdated}
            isBusy={task.isBusy}
            checker={checker}
            settings={settings}
            theme={theme}
            check={check}
          />
        )}
        {isWelcoming && <Welcome viewState={viewState} checker={checker} theme={theme} />}
      </div>
    </>
  );
}

/** @param {import("../../www/page/views/view.js").ViewProps<CheckState>} props */
function View(props) {
  const { origin, settings } = props.viewState;
  const classId = classIdOf(origin);
  if (classId !== undefined) return <ClassView classId={classId} settings={settings} />;
  return <ProgramView {...props} />;
}

/** @type {import("../../www/page/views/view.js").PageView<CheckState>} */
export default { fromAddress, toAddress, shareLink, receive, View, TeacherMenuItems };
