/** One algorithm's board in a race, with its name and how it is doing. */
import { valuesOf } from "../../../element/attributes.js";
import { isLocal } from "../../../engine/algorithms.js";
import { pick } from "../../address.js";
import { Board } from "../../board.jsx";
import { titleOf, withoutUnusedOptions } from "../../main-board/algorithms.js";
import { counted, t } from "../../text.js";
import { isFinished } from "./race.js";

/**
 * @typedef {object} Props
 * @property {import("../../../element/attributes.js").Settings} settings
 * @property {string} [theme]
 * @property {import("./race.js").LaneState | undefined} laneState
 * @property {boolean} untilSolution
 * @property {boolean} hasError
 * @property {() => void} onDraw
 */

/** What a lane takes from its settings, as far as its algorithm has a use for it. */
const LANE_NAMES =
  "n algorithm order pins blocked labels lines squares seed start sideways restarts".split(" ");

/** @param {Props} props */
function statusText({ settings, laneState, untilSolution, hasError }) {
  if (hasError) return "Can't start";
  if (!laneState) return "Ready";
  const { step, stats } = laneState;
  if (!isFinished(laneState, untilSolution)) return step > 0 ? "Searching" : "Ready";
  const atStep = `at step ${t.number(step)}`;
  const isSolved = stats.solutions > 0;
  if (isLocal(settings.algorithm)) return `${isSolved ? "Solved" : "Gave up"} ${atStep}`;
  if (isSolved && untilSolution) return `Solved ${atStep}`;
  return `${counted(stats.solutions, "solution")} ${atStep}`;
}

/** @param {Props} props */
export function Lane(props) {
  const { settings, theme, laneState, untilSolution, hasError, onDraw } = props;
  const values = withoutUnusedOptions(pick(valuesOf(settings), LANE_NAMES));
  const hasResult = laneState && !hasError && isFinished(laneState, untilSolution);
  return (
    <figure>
      <Board
        values={{ ...values, controls: "none", panels: "" }}
        theme={theme}
        inert
        onDraw={onDraw}
      />
      <figcaption>
        {titleOf(settings)}
        <span class="hint" data-finished={hasResult ? laneState.stats.solutions > 0 : null}>
          {statusText(props)}
        </span>
      </figcaption>
    </figure>
  );
}
