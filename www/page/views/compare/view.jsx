/** The Compare view: algorithms side by side, on the main board's puzzle. */
import { nudgeSpeed } from "../../ui/pace.js";
import { Button, isTaken, onKeys, Speed } from "../../ui/widgets.jsx";
import { attributeText, settingsOf, valuesOf } from "../../element/attributes.js";
import { ALGORITHM_NAMES, ALGORITHMS, isLocal } from "../../engine/algorithms.js";
import { capital, figure, say, solutions } from "../../i18n/translator.js";
import { boardFrom, boardNames, pick } from "../address.js";
import { ABOUT, fitted, titleOf } from "../algorithms.js";
import { Board, searchKey, shownElement } from "../board.jsx";
import { useKeys } from "../keys.js";
import { Climbing, Orderings } from "../options.jsx";
import { go, update, within } from "../state.js";
import { Checks, optionsOf, Problem, Select } from "../ui.jsx";
import { Overlay } from "./overlay.jsx";
import { useRace } from "./race.js";
import { Scoreboard } from "./scoreboard.jsx";

/** @import { Values } from "../../element/attributes.js" */
/** @import { Algorithm } from "../../engine/algorithms.js" */

/** @typedef {{ algorithms: Algorithm[], until: string, over: Algorithm, speed: number, step: number, of: string }} Race */

/** @type {Algorithm[]} */
const USUAL = ["backtracking", "forward-checking", "fewest-options"];
const USUAL_SPEED = 8;
const PRUNERS = ALGORITHM_NAMES.filter((name) => ALGORITHMS[name].ahead);
/** On a smaller board, pruning has next to nothing to show. */
const SMALLEST_TELLING = 6;
const FEWEST = 2;
/** What the racers take from the main board, as far as each has a use for it. */
const SHARED = "n order pins blocked labels lines squares seed start sideways restarts".split(" ");
const LABELS = optionsOf(ALGORITHM_NAMES, (name) => ABOUT[name].label);

const puzzleKey = (/** @type {Values} */ board) => searchKey({ ...board, algorithm: undefined });

/** A step is `of` one puzzle only. @type {(race: Race, board: Values) => number} */
const stepOf = ({ step, of }, board) => (of === puzzleKey(board) ? step : 0);

/** @type {import("../state.js").PageView<Race>} */
export const compare = {
  name: "compare",
  label: "Compare",
  read(names) {
    const words = names.compare?.toLowerCase().split(/[\s,]+/);
    const listed = ALGORITHM_NAMES.filter((name) => words?.includes(name));
    const algorithms = listed.length >= FEWEST ? listed : USUAL;
    const clock = settingsOf({ from: names.race, speed: names["race-speed"] ?? `${USUAL_SPEED}` });
    const race = { algorithms, speed: clock.speed, step: clock.from, of: puzzleKey(names) };
    return {
      board: boardFrom(names),
      own: {
        ...race,
        over: PRUNERS.find((name) => name === names.over) ?? PRUNERS[0],
        until: names.until === "end" ? "end" : "",
      },
    };
  },
  enter({ board }) {
    const { n, pins, blocked } = settingsOf(board);
    if (n >= SMALLEST_TELLING || pins || blocked) return {};
    const larger = {
      ...board,
      n: "8",
      step: undefined,
      found: undefined,
      speed: undefined,
      start: undefined,
    };
    return { board: larger, parked: { board, for: searchKey(larger) } };
  },
  write: (race, { board }) => ({
    view: "compare",
    ...boardNames(board),
    compare: race.algorithms.join(" "),
    until: race.until || undefined,
    over: race.over === PRUNERS[0] ? undefined : race.over,
    race: attributeText("step", stepOf(race, board) || null),
    "race-speed": attributeText("speed", race.speed !== USUAL_SPEED && race.speed),
  }),

  View({ state: { board, theme, loaded }, own }) {
    const { algorithms, until, speed } = own;
    const settings = settingsOf(board);
    const { labels } = settings;
    const [step, untilSolution] = [stepOf(own, board), until !== "end"];
    const key = `${[puzzleKey(board), labels, algorithms, until]}`;
    const race = useRace({ key, step, speed, untilSolution }, (step) =>
      update(within("compare", { step, of: puzzleKey(board) })),
    );
    const setSpeed = (/** @type {number} */ speed) => update(within("compare", { speed }));
    const choose = (/** @type {Partial<Race>} */ changes) =>
      go(within("compare", { ...changes, step: 0 }));
    const restart = () => race.go(0);
    const [back, forward] = [() => race.go(step - 1), () => race.go(step + Number(!race.over))];
    const nudge = (/** @type {number} */ by) => () => setSpeed(nudgeSpeed(speed, by));
    const keys = {
      " ": race.toggle,
      ArrowRight: forward,
      PageDown: forward,
      ArrowLeft: back,
      PageUp: back,
      ArrowUp: nudge(1),
      ArrowDown: nudge(-1),
      Home: restart,
      End: race.rush,
      Escape: race.busy && race.toggle,
    };
    useKeys((event) => isTaken(event) || onKeys(keys)(event));
    const conflict = race.states[0] && shownElement()?.error;

    const climber = algorithms.find(isLocal);
    const ordered = algorithms.find((name) => ALGORITHMS[name].ahead);

    /** @type {(algorithm: Algorithm, at: number) => unknown} */
    function lane(algorithm, at) {
      const state = race.states[at];
      const found = state?.stats.solutions ?? 0;
      const local = isLocal(algorithm);
      const ending =
        found && (untilSolution || local) ? "Solved" : local ? "Gave up" : solutions(found);
      const result = `${ending} at step ${figure(state?.step ?? 0)}`;
      const ended = race.finished(state) && !conflict;
      return (
        <figure key={algorithm}>
          <Board
            values={fitted({
              ...pick(valuesOf(settings), SHARED),
              algorithm,
              controls: "none",
              panels: "",
            })}
            theme={theme}
            inert
            onDraw={race.look}
          />
          <figcaption>
            {titleOf({ ...settings, algorithm })}
            <span class="hint" data-finished={ended ? found > 0 : null}>
              {ended ? result : conflict ? "Can't start" : state?.step ? "Searching" : "Ready"}
            </span>
          </figcaption>
        </figure>
      );
    }

    return (
      <>
        <div class="bar choices">
          <Checks
            options={LABELS}
            chosen={algorithms}
            fewest={FEWEST}
            act={(algorithms) => choose({ algorithms })}
          />
          <Select
            label="Run to"
            value={until}
            options={{ "": "the first solution", end: "the end" }}
            act={(until) => choose({ until })}
          />
          {ordered && <Orderings board={{ ...board, algorithm: ordered }} />}
          {climber && <Climbing board={{ ...board, algorithm: climber }} />}
        </div>
        <Problem text={conflict && `${capital(conflict)}. Change that in Watch.`} />
        <div class="lanes" data-explained={!!conflict || null}>
          {algorithms.map(lane)}
        </div>
        <div class="bar transport">
          <div class="row">
            <Button label="Restart" act={restart} />
            <Button label="Back" act={back} />
            <Button label={say(race.busy ? "pause" : "play")} class="primary" act={race.toggle} />
            <Button label="Step" class="primary" off={race.over} act={forward} />
            <Button label="Finish" act={race.rush} />
          </div>
          <Speed speed={speed} act={setSpeed} />
          <span class="clock" role="status" aria-live={race.busy ? "off" : "polite"}>
            {say("stepAt", { step: race.reached })}
          </span>
        </div>
        <div class="columns">
          <Scoreboard algorithms={algorithms} states={race.states} over={race.over} />
          {(ordered || !climber) && (
            <Overlay
              settings={{ ...settings, algorithm: own.over }}
              ready={loaded && race.states.length > 0 && !shownElement()?.error}
            >
              <Select
                id="over"
                label="Over the full tree"
                value={own.over}
                options={optionsOf(PRUNERS, (name) => LABELS[name])}
                act={(over) => update(within("compare", { over }))}
              />
            </Overlay>
          )}
        </div>
      </>
    );
  },
};
