/** One case as a board, beside its call and its values. */
import { toChess } from "../../../www/engine/board.js";
import { Board } from "../../../www/page/board.jsx";
import { WithCode } from "../../../www/page/controls.jsx";
import { translate } from "../../view/strings.js";
import { STAGE_IDS } from "../stages.js";
import { callText, valueText } from "./sentences.js";

/** @import { Picture, Place, ShownCase, Stage } from "built:judge" */

const isSearch = (/** @type {Stage} */ stage) =>
  STAGE_IDS.indexOf(stage) >= STAGE_IDS.indexOf("undo");

/** The attributes of a diagram. @param {Picture} picture */
function diagramOf({ n, queens, square, attacker, wanted }) {
  const name = (/** @type {Place} */ place) => toChess([place], n);
  const marks = wanted.map((place) => `${name(place)}:success`);
  if (square) marks.push(`${name(square)}:${attacker ? "conflict" : "success"}`);
  if (square && attacker) marks.push(`${name(attacker)}-${name(square)}:conflict`);
  return {
    mode: "diagram",
    n: `${n}`,
    pins: toChess(queens, n),
    marks: marks.join(" "),
    labels: "zero",
  };
}

/** @param {{ shown: ShownCase, spot: import("./work.js").Spot }} props */
function Values({ shown, spot: { stage, language } }) {
  const rows = {
    call: callText(stage, language, shown.case),
    expected: shown.expected,
    given: shown.given,
    // What `greedy` leaves in the list is what it returns.
    queensLeft: shown.queensLeft === shown.given ? null : shown.queensLeft,
  };
  // If it returns the right value, the fault is in what it leaves.
  const atFault = shown.given === shown.expected ? "queensLeft" : "given";
  return (
    <dl class="values">
      {Object.entries(rows).map(
        ([name, value]) =>
          value && (
            <div key={name} data-at-fault={name === atFault || null}>
              <dt>
                <WithCode text={translate(`course.${name}`)} />
              </dt>
              <dd translate={false}>{valueText(value, language)}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

/** @param {{ shown: ShownCase, spot: import("./work.js").Spot, caption?: string, theme?: string }} props */
export const CaseBoard = ({ shown, spot, caption, theme }) => (
  <div id="course-case">
    <Board id="course-board" values={diagramOf(shown.picture)} theme={theme} />
    <div>
      {caption && <p class="hint">{caption}</p>}
      <Values shown={shown} spot={spot} />
      {shown.picture.wanted.length > 0 && (
        <p class="hint">
          {translate(isSearch(spot.stage) ? "course.wantedSolution" : "course.wanted")}
        </p>
      )}
    </div>
  </div>
);
