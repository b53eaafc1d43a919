/** Compare's address, and its screen: a question, the race that answers it, and the other races. */
import "./style.css";
import { attributeText, NAMES, settingsOf } from "../../../element/attributes.js";
import { ALGORITHM_NAMES, ALGORITHMS, isLocal } from "../../../engine/algorithms.js";
import { boardFrom, boardNames } from "../../address.js";
import { optionsOf, Problem, Select } from "../../controls.jsx";
import { OrderAndLabelFields } from "../../main-board/options.jsx";
import { asSearch } from "../../steps.js";
import { Choices, MIN_LANES } from "./choices.jsx";
import { Overlay } from "./overlay.jsx";
import { QUESTIONS, questionOf } from "./questions.js";
import { Scoreboard } from "./scoreboard.jsx";
import { boardKey, courseOf, startQuestion, stepOf, toUsefulBoard, updateView } from "./state.js";
import { t } from "./text.js";
import { laneAttributes, Track } from "./track.jsx";

/** @import { Values } from "../../../element/attributes.js" */
/** @import { Algorithm } from "../../../engine/algorithms.js" */
/** @import { CompareState, Props } from "./state.js" */

/** @type {Algorithm[]} */
const DEFAULT_ALGORITHMS = ["backtracking", "forward-checking", "fewest-options"];
/** The speed of a reader's own race, in a link that names none. */
const LINKED_SPEED = 8;
/** A link with any of these names describes a race of the reader's own. */
const OWN_RACE_NAMES = [
  ...NAMES.filter((name) => name !== "theme"),
  ...["compare", "until", "over", "race", "race-speed"],
];

const looksAhead = (/** @type {Algorithm} */ name) => ALGORITHMS[name].looksAhead;
const PRUNING_ALGORITHMS = ALGORITHM_NAMES.filter(looksAhead);

/** @param {string} [question] */
const defaultSpeed = (question) => (question ? "auto" : LINKED_SPEED);

/** All the counters of a reader's own race, and its trees. @param {Props & { standings: import("./track.jsx").Standings }} props */
function Details({ state, viewState: { algorithms, overlaid }, standings }) {
  const { results, isOver, error } = standings;
  const showsTrees = algorithms.some(looksAhead) || !algorithms.some(isLocal);
  return (
    <>
      <Problem text={error && t("compare.problem", { problem: error })} />
      <div class="details">
        <Scoreboard algorithms={algorithms} results={results} isOver={isOver} />
        {showsTrees && (
          <Overlay
            settings={{ ...asSearch(settingsOf(state.board)), algorithm: overlaid }}
            isReady={!!state.isSolverReady && results.length > 0 && !error}
          >
            <Select
              id="over"
              label={t("compare.overlaid")}
              value={overlaid}
              options={optionsOf(PRUNING_ALGORITHMS, (name) => t(name))}
              onChange={(name) => updateView({ overlaid: /** @type {Algorithm} */ (name) })}
            />
          </Overlay>
        )}
      </div>
    </>
  );
}

/** @param {Props} props */
function View({ state, viewState }) {
  const question = questionOf(viewState.question);
  const { board, algorithms, untilSolution } = courseOf(viewState, state.board);
  const settings = asSearch(settingsOf(board));
  const raceId = question?.id ?? "own";

  /** Before the first question, that one starts again. @param {1 | -1} direction */
  function turn(direction) {
    const index = QUESTIONS.findIndex(({ id }) => id === viewState.question);
    const next = QUESTIONS.at(Math.max(0, index + direction));
    if (next) startQuestion(next.id);
  }

  return (
    <div class="compare" data-own={!question || null}>
      <div class="question">
        <h2 class="headline">{t(`compare.${raceId}.title`)}</h2>
        <p class="lede">{t(`compare.${raceId}.lede`)}</p>
      </div>
      <Choices state={state} viewState={viewState} />
      <Track
        key={JSON.stringify([
          boardKey(board),
          algorithms,
          untilSolution,
          viewState.startCount,
          !question,
        ])}
        lanes={algorithms.map((algorithm) => ({ ...settings, algorithm }))}
        untilSolution={untilSolution}
        theme={state.theme}
        position={{ step: stepOf(viewState, state.board), speed: viewState.speed }}
        onMove={(position) => updateView({ ...position, stepBoardKey: boardKey(board) })}
        onTurn={question && turn}
      >
        {(standings) =>
          !question && <Details state={state} viewState={viewState} standings={standings} />
        }
      </Track>
    </div>
  );
}

/** Undefined for a race of the reader's own. @param {Values} names */
function questionIn(names) {
  const named = questionOf(names.question?.trim().toLowerCase());
  return named ?? (OWN_RACE_NAMES.some((name) => name in names) ? undefined : QUESTIONS[0]);
}

/** @type {(text: string | undefined, question?: string) => CompareState["speed"]} */
function speedIn(text, question) {
  if (text === undefined) return defaultSpeed(question);
  return text.trim().toLowerCase() === "auto" ? "auto" : settingsOf({ speed: text }).speed;
}

/** @type {import("../view.js").PageView<CompareState>} */
export default {
  fromAddress(names, previous) {
    const question = questionIn(names);
    const words = names.compare?.toLowerCase().split(/[\s,]+/) ?? [];
    const listed = ALGORITHM_NAMES.filter((name) => words.includes(name));
    const viewState = {
      question: question?.id,
      algorithms: listed.length >= MIN_LANES ? listed : DEFAULT_ALGORITHMS,
      untilSolution: names.until !== "end",
      overlaid: PRUNING_ALGORITHMS.find((name) => name === names.over) ?? PRUNING_ALGORITHMS[0],
      speed: speedIn(names["race-speed"], question?.id),
      // The race's step is written as a board's is.
      step: settingsOf({ step: names.race }).step ?? 0,
      stepBoardKey: boardKey(question?.board ?? names),
      startCount: previous?.startCount ?? 0,
    };
    // A ready-made race has its own board, and leaves the main one as it is.
    return question ? { viewState } : { viewState, board: boardFrom(names) };
  },
  toAddress(viewState, { board }) {
    const { question, algorithms, untilSolution, overlaid, speed } = viewState;
    const step = stepOf(viewState, board);
    const ownRace = {
      ...boardNames(board),
      compare: algorithms.join(" "),
      until: untilSolution ? undefined : "end",
      over: overlaid === PRUNING_ALGORITHMS[0] ? undefined : overlaid,
    };
    return {
      view: "compare",
      ...(question ? { question } : ownRace),
      race: step === 0 ? undefined : `${step}`,
      "race-speed": speed === defaultSpeed(question) ? undefined : attributeText("speed", speed),
    };
  },
  race(viewState, state) {
    const { board, algorithms, untilSolution } = courseOf(viewState, state.board);
    const settings = asSearch(settingsOf(board));
    const { speed } = viewState;
    const attributes = {
      autoplay: "",
      until: untilSolution ? undefined : "end",
      speed: speed === "auto" ? undefined : attributeText("speed", speed),
      theme: state.theme,
    };
    const lanes = algorithms.map((algorithm) => ({
      n: `${settings.n}`,
      algorithm,
      ...laneAttributes({ ...settings, algorithm }),
    }));
    return { attributes, lanes };
  },
  onTab: ({ board, viewStates }) => (viewStates.compare.question ? {} : toUsefulBoard(board)),
  View,
  MenuItems: ({ state, viewState }) =>
    viewState.question ? null : <OrderAndLabelFields board={state.board} />,
};
