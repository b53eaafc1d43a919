/** Compare's address, and its screen: the choices, a lane for each algorithm, and the results. */
import "./style.css";
import { attributeText, settingsOf } from "../../../element/attributes.js";
import { ALGORITHM_NAMES, ALGORITHMS, isLocal } from "../../../engine/algorithms.js";
import { capital } from "../../../i18n/translator.js";
import { boardFrom, boardNames, omit } from "../../address.js";
import { searchKey, shownElement } from "../../board.jsx";
import { CheckboxGroup, optionsOf, Problem, Select } from "../../controls.jsx";
import { ABOUT } from "../../main-board/algorithms.js";
import {
  LocalSearchFields,
  OrderAndLabelFields,
  OrderingFields,
} from "../../main-board/options.jsx";
import { BoardToolbar } from "../../main-board/toolbar.jsx";
import { inView, navigate, update } from "../../state.js";
import { asSearch } from "../../steps.js";
import { Lane } from "./lane.jsx";
import { Overlay } from "./overlay.jsx";
import { useRace } from "./race.js";
import { RaceControls } from "./race-controls.jsx";
import { Scoreboard } from "./scoreboard.jsx";

/** @import { Values } from "../../../element/attributes.js" */
/** @import { Algorithm } from "../../../engine/algorithms.js" */

/**
 * @typedef {object} CompareState
 * @property {Algorithm[]} algorithms
 * @property {boolean} untilSolution Whether each stops at its first solution, or runs to its end.
 * @property {Algorithm} overlaid The one whose tree is drawn over the full tree.
 * @property {number} speed
 * @property {number} step
 * @property {string} stepBoardKey The `boardKey` of the board on which that step was reached.
 */

/** @typedef {import("../view.js").ViewProps<CompareState>} Props */

/** @type {Algorithm[]} */
const DEFAULT_ALGORITHMS = ["backtracking", "forward-checking", "fewest-options"];
const DEFAULT_SPEED = 8;
const MIN_LANES = 2;
/** On a smaller empty board, pruning has next to nothing to show. */
const SMALLEST_USEFUL_SIZE = 6;

const looksAhead = (/** @type {Algorithm} */ name) => ALGORITHMS[name].looksAhead;
const labelOf = (/** @type {Algorithm} */ name) => ABOUT[name].label;
const PRUNING_ALGORITHMS = ALGORITHM_NAMES.filter(looksAhead);

/** Two boards with the same key have the same race, whatever their own algorithm. @param {Values} board */
const boardKey = (board) => searchKey(omit(board, ["algorithm"]));

/** On another board the race starts again. @type {(viewState: CompareState, board: Values) => number} */
const stepOn = ({ step, stepBoardKey }, board) => (stepBoardKey === boardKey(board) ? step : 0);

/** @param {Partial<CompareState>} fields */
const updateView = (fields) => update(inView("compare", fields));

/** @param {Partial<CompareState>} fields */
const newRace = (fields) => navigate(inView("compare", { ...fields, step: 0 }));

/** @param {Props} props */
function Choices({ state: { board }, viewState: { algorithms, untilSolution } }) {
  const lookahead = algorithms.find(looksAhead);
  const local = algorithms.find(isLocal);
  return (
    <div class="bar choices">
      <CheckboxGroup
        options={optionsOf(ALGORITHM_NAMES, labelOf)}
        chosen={algorithms}
        fewest={MIN_LANES}
        onChange={(algorithms) => newRace({ algorithms })}
      />
      <Select
        label="Run to"
        value={untilSolution ? "" : "end"}
        options={{ "": "the first solution", end: "the end" }}
        onChange={(until) => newRace({ untilSolution: until !== "end" })}
      />
      {lookahead && <OrderingFields board={{ ...board, algorithm: lookahead }} />}
      {local && <LocalSearchFields board={{ ...board, algorithm: local }} />}
    </div>
  );
}

/** @param {Props} props */
function View({ state, viewState }) {
  const { board, theme, isSolverReady } = state;
  const { algorithms, untilSolution, overlaid, speed } = viewState;
  const settings = asSearch(settingsOf(board));
  const race = useRace({
    key: JSON.stringify([boardKey(board), settings.labels, algorithms, untilSolution]),
    step: stepOn(viewState, board),
    speed,
    untilSolution,
    onStep: (step) => updateView({ step, stepBoardKey: boardKey(board) }),
  });
  // The lanes share one board, so the first one's error is said once for all.
  const error = race.laneStates[0] ? shownElement()?.error : null;
  const showsTrees = algorithms.some(looksAhead) || !algorithms.some(isLocal);
  return (
    <>
      <Choices state={state} viewState={viewState} />
      <Problem text={error && `${capital(error)}. Change that in Watch.`} />
      <div class="lanes" ref={race.lanesRef} data-explained={!!error || null}>
        {algorithms.map((algorithm, index) => (
          <Lane
            key={algorithm}
            settings={{ ...settings, algorithm }}
            theme={theme}
            laneState={race.laneStates[index]}
            untilSolution={untilSolution}
            hasError={!!error}
            onDraw={race.readLanes}
          />
        ))}
      </div>
      <RaceControls race={race} speed={speed} onSpeedChange={(speed) => updateView({ speed })} />
      <div class="columns">
        <Scoreboard algorithms={algorithms} laneStates={race.laneStates} isOver={race.isOver} />
        {showsTrees && (
          <Overlay
            settings={{ ...settings, algorithm: overlaid }}
            isReady={!!isSolverReady && !!race.laneStates[0] && !error}
          >
            <Select
              id="over"
              label="Over the full tree"
              value={overlaid}
              options={optionsOf(PRUNING_ALGORITHMS, labelOf)}
              onChange={(name) => updateView({ overlaid: /** @type {Algorithm} */ (name) })}
            />
          </Overlay>
        )}
      </div>
    </>
  );
}

/** @type {import("../view.js").PageView<CompareState>} */
export default {
  fromAddress(names) {
    const words = names.compare?.toLowerCase().split(/[\s,]+/) ?? [];
    const listed = ALGORITHM_NAMES.filter((name) => words.includes(name));
    // The race's step and speed are written as a board's are.
    const { step, speed } = settingsOf({
      step: names.race,
      speed: names["race-speed"] ?? `${DEFAULT_SPEED}`,
    });
    return {
      board: boardFrom(names),
      viewState: {
        algorithms: listed.length >= MIN_LANES ? listed : DEFAULT_ALGORITHMS,
        untilSolution: names.until !== "end",
        overlaid: PRUNING_ALGORITHMS.find((name) => name === names.over) ?? PRUNING_ALGORITHMS[0],
        speed,
        step: step ?? 0,
        stepBoardKey: boardKey(names),
      },
    };
  },
  toAddress(viewState, { board }) {
    const { algorithms, untilSolution, overlaid, speed } = viewState;
    const step = stepOn(viewState, board);
    return {
      view: "compare",
      ...boardNames(board),
      compare: algorithms.join(" "),
      until: untilSolution ? undefined : "end",
      over: overlaid === PRUNING_ALGORITHMS[0] ? undefined : overlaid,
      race: step === 0 ? undefined : `${step}`,
      "race-speed": speed === DEFAULT_SPEED ? undefined : attributeText("speed", speed),
    };
  },
  onTab({ board }) {
    const { n, pins, blocked } = settingsOf(board);
    if (n >= SMALLEST_USEFUL_SIZE || pins || blocked) return {};
    const larger = { ...omit(board, ["step", "found", "speed", "start"]), n: "8" };
    return { board: larger, setAside: { board, replacedBy: searchKey(larger) } };
  },
  View,
  Toolbar: ({ state }) => <BoardToolbar state={state} />,
  MenuItems: ({ state }) => <OrderAndLabelFields board={state.board} />,
};
