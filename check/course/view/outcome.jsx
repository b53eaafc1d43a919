/** What came of a check: the verdict, and the board, the search or the figures that show it. */
import { useMemo } from "preact/hooks";
import { Board } from "../../../www/page/board.jsx";
import { WithCode } from "../../../www/page/controls.jsx";
import { isHeld, navigate } from "../../../www/page/state.js";
import { Button } from "../../../www/ui/button.jsx";
import { MiniBoard } from "../../../www/ui/mini-board.jsx";
import { RunView } from "../../view/run.jsx";
import { verdictOf } from "../../view/sentences.js";
import { changesToShow, checkState, OWN_TEXT, updateCheck } from "../../view/state.js";
import { translate } from "../../view/strings.js";
import { TitledSentence } from "../../view/verdict.jsx";
import { functionName, STAGE_IDS } from "../stages.js";
import { openStage } from "./actions.js";
import { callText, stageVerdict } from "./sentences.js";

/** @import { Checks, Picture, ShownCase } from "built:judge" */
/** @import { Checked } from "../../view/state.js" */
/** @import { Spot } from "./work.js" */

/** @param {{ report?: import("../checker.js").Report, spot: Spot }} props */
export function StageVerdict({ report, spot }) {
  const { kind, title, sentence } = stageVerdict(report, spot.stage, spot.language);
  const next = STAGE_IDS[STAGE_IDS.indexOf(spot.stage) + 1];
  return (
    <div id="verdict" data-kind={kind}>
      <div class="words">
        <p>
          <TitledSentence title={title} sentence={sentence} />
        </p>
      </div>
      {kind === "correct" && (
        <Button
          id="course-next"
          class="primary"
          label={translate(next ? "course.next" : "course.finish")}
          onPress={() =>
            next ? openStage({ ...spot, stage: next }) : navigate(changesToShow(OWN_TEXT))
          }
        />
      )}
    </div>
  );
}

/** @param {{ pictures: Picture[] }} props */
export const Gallery = ({ pictures }) => (
  <figure class="course-gallery">
    <div>
      {pictures.map(({ n, queens }, at) => (
        <svg key={at} viewBox={`0 0 ${n * 100} ${n * 100}`} aria-hidden="true">
          <MiniBoard n={n} queens={queens} />
        </svg>
      ))}
    </div>
    <figcaption class="hint">{translate("course.gallery")}</figcaption>
  </figure>
);

/**
 * The learner's queens were found to be those that backtracking places before its first dead end.
 * So the solver can play them, up to there: each row's tries, and those of the row that is stuck.
 * @param {{ shown: ShownCase, theme?: string }} props
 */
export function GreedyRun({ shown: { picture }, theme }) {
  const { n, wanted } = picture;
  const values = useMemo(() => {
    const steps = wanted.reduce((sum, { col }) => sum + col + 1, n);
    const playing = { step: `${steps}`, to: `${steps}`, speed: "3", autoplay: "" };
    return { n: `${n}`, labels: "zero", panels: "explain", controls: "minimal", ...playing };
  }, [n]);
  return (
    <div class="course-search">
      <h3>{translate("course.greedy", { n })}</h3>
      <Board id="course-greedy" values={values} theme={theme} mustPause={isHeld()} />
    </div>
  );
}

/** @param {{ checks: Checks, n: number, spot: Spot }} props */
export function CheckBars({ checks: { before, after, allowed }, n, spot: { language } }) {
  const most = Math.max(before ?? 0, after, allowed);
  /** @type {(id: string, label: string, count: number) => import("preact").ComponentChild} */
  const bar = (id, label, count) => (
    <div class={id}>
      <dt>
        <WithCode text={label} />
      </dt>
      <dd>
        <i style={{ width: `${(80 * count) / most}%` }} />
        {translate("course.checkCount", { count })}
      </dd>
    </div>
  );
  return (
    <div id="course-checks" data-passed={after <= allowed || null}>
      <h3>{translate("course.checks", { n })}</h3>
      <dl>
        {before !== null && bar("before", `\`${functionName("count", language)}\``, before)}
        {bar("after", `\`${functionName("fast", language)}\``, after)}
        {after > allowed && bar("allowed", translate("course.allowed"), allowed)}
      </dl>
    </div>
  );
}

/** The learner's own search, with what Check says of its first wrong step. @param {{ checked: Checked, spot: Spot, isPassed: boolean, theme?: string }} props */
export function Search({ checked, spot, isPassed, theme }) {
  const { report, judgement } = checked.result;
  const row = report?.rows[checked.row];
  if (!judgement || !row) return null;
  // The learner knows their own function, and not the driver that called it.
  const call = callText(spot.stage, spot.language, { n: row.n ?? 0, queens: [], col: 0 });
  /** @param {Checked["board"]} board */
  function onChange(board) {
    const now = checkState().checked;
    if (now?.id === checked.id) updateCheck({ checked: { ...now, board } });
  }
  return (
    <div class="course-search">
      <h3>{translate("course.search", { n: row.n })}</h3>
      {!isPassed && row.search?.isFaulty && (
        <p id="course-diagnosis">
          <WithCode text={verdictOf(checked.result).sentence} />
        </p>
      )}
      <RunView
        judgement={judgement}
        rowIndex={checked.row}
        row={{ ...row, run: row.run && { ...row.run, call } }}
        isOwnCall={({ name }) => !/run_?stage$/i.test(name ?? "")}
        board={checked.board}
        theme={theme}
        onChange={onChange}
      />
    </div>
  );
}
