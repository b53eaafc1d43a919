/** "Write it yourself": one stage's task and editor, beside its example or its result. */
import "./styles/index.css";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { WithCode } from "../../../www/page/controls.jsx";
import { useTask } from "../../../www/page/task.jsx";
import { t } from "../../../www/page/text.js";
import { Box } from "../../view/box.jsx";
import { loadChecker, useChecker, useCleanUp } from "../../view/checking.js";
import { Notes } from "../../view/notes.jsx";
import { highlightedLines } from "../../view/result.jsx";
import { edit } from "../../view/state.js";
import { translate } from "../../view/strings.js";
import { STAGE_IDS } from "../stages.js";
import { checkStageAndShow, startPython } from "./actions.js";
import { Result } from "./result.jsx";
import { withComments, wordsFor } from "./sentences.js";
import { Stages } from "./stages.jsx";
import { Tools } from "./tools.jsx";
import { passedCode } from "./work.js";

/** @import { CheckState } from "../../view/state.js" */
/** @import { Spot } from "./work.js" */

/** Below this width the verdict is under the editor, and may be out of sight. */
const ONE_COLUMN_PX = 900;

/** Brings a new verdict into sight. After a pass, Enter goes on to the next stage. */
function goToVerdict() {
  document.getElementById("course-next")?.focus({ preventScroll: true });
  const block = innerWidth < ONE_COLUMN_PX ? "start" : "nearest";
  document.getElementById("verdict")?.scrollIntoView({ block });
}

/** @param {{ spot: Spot }} props */
function Task({ spot: { stage, language } }) {
  const headline = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  useLayoutEffect(() => {
    // The button that led here may be gone. From the headline, Tab goes to the editor.
    if (document.activeElement === document.body) headline.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [stage]);
  const place = { number: STAGE_IDS.indexOf(stage) + 1, count: STAGE_IDS.length };
  return (
    <div class="course-task">
      <p class="hint">{translate("course.place", place)}</p>
      <h2 ref={headline} class="headline" tabIndex={-1}>
        {translate(`stage.${stage}.title`)}
      </h2>
      <p>
        <WithCode text={translate(`stage.${stage}.task`, wordsFor(stage, language))} />
      </p>
    </div>
  );
}

/** The line of an error, or else that of the search's step. @type {(viewState: CheckState) => import("../../editor.js").Highlight | undefined} */
function litLines({ tried, checked }) {
  const line = tried?.report?.finding?.line;
  if (line) return { first: line, last: line, isWrong: tried.report?.kind !== "unread" };
  const lines = checked && highlightedLines(checked);
  return lines && { ...lines, isWrong: lines.isWrong && tried?.report?.kind !== "correct" };
}

/** @param {{ viewState: CheckState, spot: Spot, theme?: string }} props */
export function CourseView({ viewState, spot, theme }) {
  const { origin, openCount, edited, tried } = viewState;
  const { stage, language } = spot;
  const task = useTask();
  const checker = useChecker(task.isBusy);
  const passed = passedCode(language);
  const start = useMemo(
    () => checker && withComments(checker.startingText(stage, language, passed), language),
    [checker, openCount, edited === undefined, t.tag],
  );
  const text = edited ?? start ?? "";
  const todo = withComments(`<comment.${stage}.todo>`, language);
  // If the checker failed to load there may be no text yet, and this tries to load it again.
  const check = () =>
    task.run((context) =>
      checker ? checkStageAndShow(text, spot, context) : loadChecker().then(() => ""),
    );
  useCleanUp(viewState, task);
  useLayoutEffect(goToVerdict, [tried]);
  const writesPython = language === "python" && edited !== undefined;
  useLayoutEffect(() => {
    if (writesPython) startPython();
  }, [writesPython]);

  // A starter that is not edited is the same program in every language of the page.
  const isStale = !!tried && edited !== undefined && tried.text !== edited;
  const isPassed = !isStale && tried?.report?.kind === "correct";
  return (
    <div id="course" data-stage={stage}>
      <Stages spot={spot} passed={passed} />
      <div class="course-writing">
        <Task spot={spot} />
        {checker || edited !== undefined ? (
          <Box
            checker={checker}
            documentId={`${openCount}`}
            text={text}
            language={language}
            startLine={() => checker?.lineToWrite(text, stage, language, todo) ?? 1}
            highlight={isStale ? undefined : litLines(viewState)}
            onChange={(newText) => edit(newText)}
            onSubmit={check}
          />
        ) : (
          <div class="box" />
        )}
        <Tools origin={origin} isEdited={text !== start} isPassed={isPassed} check={check} />
        <Notes viewState={viewState} />
      </div>
      <Result
        viewState={viewState}
        spot={spot}
        isStale={isStale}
        checker={checker}
        theme={theme}
        task={task}
      />
    </div>
  );
}
