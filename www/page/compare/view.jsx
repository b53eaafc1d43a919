/** The Compare view: algorithms side by side, on the main board's size, order and pins. */
import { nudgeSpeed } from "../../draw/pace.js";
import { Button, isTaken, onKeys, Speed } from "../../draw/widgets.jsx";
import { attributeText, settingsOf } from "../../element/attributes.js";
import { ALGORITHM_NAMES, ALGORITHMS } from "../../text/algorithms.js";
import { capital, figure, say, solutions } from "../../text/say.js";
import { boardFrom, boardNames } from "../address.js";
import { Board, searchKey } from "../board.jsx";
import { useKeys } from "../keys.js";
import { go, update, within } from "../state.js";
import { Check, Select, Table } from "../ui.jsx";
import { useRace } from "./race.js";

/** @import { Values } from "../../element/attributes.js" */
/** @import { Algorithm } from "../../text/algorithms.js" */

/** @typedef {{ algorithms: Algorithm[], until: string, speed: number, step: number, of: string }} Race Its step is `of` one puzzle. */

/** @type {Algorithm[]} */
const USUAL = ["backtracking", "branch-and-bound", "bitmask", "fewest-options"];
const USUAL_SPEED = 8;
const COLUMNS = /** @type {const} */ (["tries", "checks", "placements"]);

const puzzleKey = (/** @type {Values} */ board) => searchKey({ ...board, algorithm: undefined });

/** @type {(race: Race, board: Values) => number} */
const stepOf = ({ step, of }, board) => (of === puzzleKey(board) ? step : 0);

/** @type {import("../state.js").PageView<Race>} */
export const compare = {
  name: "compare",
  label: "Compare",
  read(names) {
    const listed = ALGORITHM_NAMES.filter((name) =>
      names.compare
        ?.toLowerCase()
        .split(/[\s,]+/)
        .includes(name),
    );
    const { step, speed } = settingsOf({
      step: names.race,
      speed: names["race-speed"] ?? `${USUAL_SPEED}`,
    });
    const [algorithms, until] = [
      listed.length >= 2 ? listed : USUAL,
      names.until === "end" ? "end" : "solution",
    ];
    return {
      board: boardFrom(names),
      own: { algorithms, until, speed, step: step ?? 0, of: puzzleKey(names) },
    };
  },
  write: (race, { board }) => ({
    view: "compare",
    ...boardNames(board),
    compare: race.algorithms.join(" "),
    until: race.until === "end" ? "end" : undefined,
    race: attributeText("step", stepOf(race, board) || null),
    "race-speed": attributeText("speed", race.speed !== USUAL_SPEED && race.speed),
  }),

  View({ state: { board, theme }, own }) {
    const { algorithms, until, speed } = own;
    const { n, order, pins, labels } = settingsOf(board);
    const [step, untilSolution] = [stepOf(own, board), until !== "end"];
    const key = `${[puzzleKey(board), labels, algorithms, until]}`;
    const race = useRace({ key, step, speed, untilSolution }, (step) =>
      update(within("compare", { step, of: puzzleKey(board) })),
    );
    const setSpeed = (/** @type {number} */ speed) => update(within("compare", { speed }));
    const choose = (/** @type {Partial<Race>} */ changes) =>
      go(within("compare", { ...changes, step: 0 }));
    const [restart, back, forward] = [
      () => race.go(0),
      () => race.go(step - 1),
      () => race.go(step + Number(!race.over)),
    ];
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
    };
    useKeys((event) => isTaken(event) || onKeys(keys)(event));
    const conflict = race.states[0]?.pins[1] && document.querySelector("n-queens")?.error;

    /** @type {(algorithm: Algorithm, at: number) => unknown} */
    function lane(algorithm, at) {
      const state = race.states[at];
      const found = state?.stats.solutions ?? 0;
      const result = `${untilSolution && found ? "Solved" : solutions(found)} at step ${figure(state?.step ?? 0)}`;
      const ended = race.finished(state) && !conflict;
      return (
        <figure key={algorithm}>
          <Board
            values={{ n: `${n}`, order, pins, labels, algorithm, controls: "none", panels: "" }}
            theme={theme}
            inert
            onDraw={race.look}
          />
          <figcaption>
            {ALGORITHMS[algorithm].label}
            <span class="hint" data-finished={ended ? found > 0 : null}>
              {ended ? result : conflict ? "Can't start" : state?.step ? "Searching" : "Ready"}
            </span>
          </figcaption>
        </figure>
      );
    }

    /** @type {(name: (typeof COLUMNS)[number], at: number) => import("preact").VNode} */
    function score(name, at) {
      const values = algorithms.map((_, lane) => race.states[lane]?.stats[name] ?? 0);
      return (
        <span class="score">
          <span>{figure(values[at])}</span>
          <span class="meter" style={{ "--share": values[at] / Math.max(1, ...values) }} />
        </span>
      );
    }

    return (
      <>
        <div class="bar choices">
          {ALGORITHM_NAMES.map((name) => (
            // Two is the fewest that make a comparison.
            <Check
              key={name}
              label={ALGORITHMS[name].label}
              checked={algorithms.includes(name)}
              disabled={algorithms.includes(name) && algorithms.length <= 2}
              act={(on) =>
                choose({
                  algorithms: ALGORITHM_NAMES.filter((each) =>
                    each === name ? on : algorithms.includes(each),
                  ),
                })
              }
            />
          ))}
          <Select
            label="Run to"
            value={until}
            options={{ solution: "the first solution", end: "the end" }}
            act={(until) => choose({ until })}
          />
        </div>
        {conflict && (
          <p class="problem" role="alert">{`${capital(conflict)}. Move one in Watch.`}</p>
        )}
        <div class="lanes">{algorithms.map(lane)}</div>
        <div class="bar transport">
          <div class="row">
            <Button act={restart}>Restart</Button>
            <Button act={back}>Back</Button>
            <Button class="primary" act={race.toggle}>
              {say(race.playing ? "pause" : "play")}
            </Button>
            <Button class="primary" off={race.over} act={forward}>
              Step
            </Button>
            <Button act={race.rush}>Finish</Button>
          </div>
          <Speed speed={speed} act={setSpeed} />
          <span class="clock" role="status" aria-live={race.playing ? "off" : "polite"}>
            {say("stepAt", { step })}
          </span>
        </div>
        <div class="scoreboard">
          <Table
            caption="Work done so far"
            rows={[
              ["Algorithm", ...COLUMNS.map(capital)],
              ...algorithms.map((name, at) => [
                ALGORITHMS[name].label,
                ...COLUMNS.map((column) => score(column, at)),
              ]),
            ]}
          />
          <p class="hint">
            {algorithms
              .map((name) => ALGORITHMS[name].note)
              .join(" ")
              .trim()}
          </p>
        </div>
      </>
    );
  },
};
