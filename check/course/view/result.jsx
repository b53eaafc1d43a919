/** What is beside the editor: a stage's example, or else its result, and the help. */
import { useMemo } from "preact/hooks";
import { TaskStatus } from "../../../www/page/task.jsx";
import { translate } from "../../view/strings.js";
import { TitledSentence } from "../../view/verdict.jsx";
import { CaseBoard } from "./case.jsx";
import { Help } from "./help.jsx";
import { CheckBars, Gallery, GreedyRun, Search, StageVerdict } from "./outcome.jsx";
import { hintsFor, stageVerdict } from "./sentences.js";

/** @import { StageReport } from "built:judge" */
/** @import { Checker } from "../../view/checking.js" */
/** @import { CheckState } from "../../view/state.js" */
/** @import { Spot } from "./work.js" */

/** How many cases are right, if every one was tried and some fail. @param {StageReport} report */
function scoreOf({ rightCases, cases, finding }) {
  if (finding || rightCases === cases) return undefined;
  return translate("course.score", { right: rightCases, count: cases });
}

/** @param {{ text: string }} props */
const Printed = ({ text }) => (
  <div class="course-printed">
    <h3>{translate("course.printed")}</h3>
    <pre role="group" tabIndex={0} aria-label={translate("course.printed")} translate={false}>
      {text}
    </pre>
  </div>
);

/**
 * A result `isStale` once the text has changed.
 * @param {{ viewState: CheckState, spot: Spot, isStale: boolean, checker?: Checker, theme?: string,
 *   task: ReturnType<typeof import("../../../www/page/task.jsx").useTask> }} props
 */
export function Result({
  viewState: { origin, tried, checked },
  spot,
  isStale,
  checker,
  theme,
  task,
}) {
  const { stage, language } = spot;
  const example = useMemo(() => checker?.stageExample(stage), [checker, stage]);
  // A fault stays in sight while it is mended, but "Passed" is only ever about the text on show.
  const result = isStale && tried?.report?.kind === "correct" ? undefined : tried;
  const report = result?.report;
  const isPassed = report?.kind === "correct";
  const verdict = result && stageVerdict(report, stage, language);
  const failure = isPassed ? undefined : report?.shown;
  return (
    <div class="result" data-stale={isStale || null}>
      <div class="row status">
        <TaskStatus
          id="check-status"
          task={task}
          idleText={isStale ? translate("course.changed") : ""}
        />
      </div>
      <p class="unseen" role="status">
        {verdict && <TitledSentence {...verdict} />}
      </p>
      {result && <StageVerdict report={report} spot={spot} />}
      {report?.checks && report.shown && (
        <CheckBars checks={report.checks} n={report.shown.case.n} spot={spot} />
      )}
      {!isPassed && !failure && example && (
        <CaseBoard
          shown={example}
          spot={spot}
          caption={translate("course.example")}
          theme={theme}
        />
      )}
      {report && failure && (
        <CaseBoard
          shown={failure}
          spot={{ ...spot, stage: report.stage }}
          caption={scoreOf(report)}
          theme={theme}
        />
      )}
      {report?.printed.trim() && <Printed text={report.printed} />}
      {checker && (
        <Help
          key={origin}
          hints={hintsFor(stage, language, report)}
          lines={checker.solutionLines(stage, language)}
          isHidden={isPassed}
        />
      )}
      {isPassed && !report.shown && <Gallery pictures={report.gallery} />}
      {isPassed && stage === "greedy" && report.shown && (
        <GreedyRun shown={report.shown} theme={theme} />
      )}
      {result && checked && (
        <Search key={checked.id} checked={checked} spot={spot} isPassed={isPassed} theme={theme} />
      )}
    </div>
  );
}
