/** The Check view: one box for a learner's program, output or log, and the verdict on it. */
import "./styles/index.css";
import { dequal } from "dequal/lite";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { WithCode } from "../../www/page/controls.jsx";
import { useKeys } from "../../www/page/keys.js";
import { TaskStatus, useTask } from "../../www/page/task.jsx";
import { Button } from "../../www/ui/button.jsx";
import { onKeys } from "../../www/ui/keys.js";
import { openFiles } from "../class/open.js";
import { ClassView } from "../class/view.jsx";
import { receiveStage } from "../course/view/actions.js";
import { CourseView } from "../course/view/view.jsx";
import { spotOf } from "../course/view/work.js";
import { fromAddress, shareLink, toAddress } from "./address.js";
import { Box } from "./box.jsx";
import { checkAndShow, useChecker, useCleanUp, useOriginal } from "./checking.js";
import { ExerciseLanguages } from "./exercise-list.jsx";
import { homeworkTask } from "./homework.js";
import { HomeworkBar } from "./homework-bar.jsx";
import { useIntake } from "./intake.js";
import { Notes } from "./notes.jsx";
import { highlightedLines, Result } from "./result.jsx";
import { verdictOf } from "./sentences.js";
import { classIdOf, edit, originalText, pasteAsNewDraft, receive, replaceText } from "./state.js";
import { translate } from "./strings.js";
import { TaskFields } from "./task.jsx";
import { TeacherMenuItems } from "./teachers.jsx";
import { Toolbar } from "./toolbar.jsx";
import { Introduction, Welcome } from "./welcome.jsx";

/** @import { CheckState } from "./state.js" */

/** @param {import("../../www/page/views/view.js").ViewProps<CheckState>} props */
function ProgramView({ state: { theme }, viewState }) {
  const { origin, original, edited, settings, checked, shouldCheck } = viewState;
  const text = edited ?? originalText(viewState) ?? "";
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

  // An exercise that is not edited is the same program in every language of the page.
  const isSameText = edited === undefined || checked?.text === edited;
  const isStale = !!checked && (!isSameText || !dequal(checked.settings, settings));
  // A fault stays in sight while it is mended, but "Correct" is only ever about the text on show.
  const isOutdated = checked?.result.report?.kind === "correct" && !isSameText;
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
          highlight={checked && isSameText ? highlightedLines(checked) : undefined}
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
          {checked && <WithCode text={verdictOf(checked.result).sentence} />}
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
  const spot = spotOf(origin);
  if (spot) return <CourseView viewState={props.viewState} spot={spot} theme={props.state.theme} />;
  return <ProgramView {...props} />;
}

/** A lesson may ask for a `stage` of the course, too. @param {Record<string, string>} request */
const receiveAny = (request) => (request.stage ? receiveStage(request) : receive(request));

/** @type {import("../../www/page/views/view.js").PageView<CheckState>} */
export default { fromAddress, toAddress, shareLink, receive: receiveAny, View, TeacherMenuItems };
