/** An `<n-queens-race>` whose step and speed are part of the page's state. */
import { h } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { valuesOf } from "../../../element/attributes.js";
import { internalsOfRace, pressRaceKey } from "../../../element/race/internal.js";
import { onKeys } from "../../../ui/keys.js";
import { pick } from "../../address.js";
import { Board } from "../../board.jsx";
import { useKeys } from "../../keys.js";
import { withoutUnusedOptions } from "../../main-board/algorithms.js";
import { isHeld } from "../../state.js";
import { WaitWatcher } from "./wait.js";

/** @import { Settings } from "../../../element/attributes.js" */

/** @typedef {{ step: number, speed: number | "auto" }} Position */
/** @typedef {{ results: import("../../../i18n/race.js").LaneResult[], isOver: boolean, error?: string }} Standings */

/**
 * @typedef {object} Props
 * @property {Settings[]} lanes
 * @property {boolean} untilSolution
 * @property {string} [theme]
 * @property {Position} position
 * @property {(position: Position) => void} onMove
 * @property {(direction: 1 | -1) => void} [onTurn] For a race that is one of a series. It starts itself, and a clicker turns to another.
 * @property {(standings: Standings) => import("preact").ComponentChildren} children What goes with the race.
 */

/** What a lane takes from its settings, as far as its algorithm has a use for it. */
const LANE_NAMES =
  "n algorithm order pins blocked labels lines squares seed start sideways restarts".split(" ");

/** @param {Settings} settings */
export const laneAttributes = (settings) =>
  withoutUnusedOptions(pick(valuesOf(settings), LANE_NAMES));

/** @param {Settings} settings */
const laneValues = (settings) => ({ ...laneAttributes(settings), controls: "none", panels: "" });

/** Give it a new key for each new race. @param {Props} props */
export function Track({ lanes, untilSolution, theme, position, onMove, onTurn, children }) {
  const ref = useRef(/** @type {HTMLElement} */ (/** @type {unknown} */ (null)));
  const [autoplay] = useState(!!onTurn && position.step === 0);
  const [standings, setStandings] = useState(
    /** @type {Standings} */ ({ results: [], isOver: false }),
  );
  const [waitWatcher] = useState(() => new WaitWatcher());
  /** The position that the element has, as far as the page has heard. */
  const shown = useRef({ ...position, step: 0 });

  function onDraw() {
    const internals = internalsOfRace(ref.current);
    const { race } = internals;
    internals.wait = waitWatcher.watch(race);
    setStandings({ results: race.results, isOver: race.isOver, error: race.errors.at(0) });
    // While it plays by itself, the address stays the one that starts it.
    const step = onTurn && race.playing ? 0 : race.targetStep;
    const { speed } = race.settings;
    if (step === shown.current.step && speed === shown.current.speed) return;
    shown.current = { step, speed };
    onMove(shown.current);
  }

  useLayoutEffect(() => {
    if (position.step !== shown.current.step) internalsOfRace(ref.current).race.seek(position.step);
    shown.current = position;
  }, [position.step, position.speed]);
  useLayoutEffect(() => {
    const internals = internalsOfRace(ref.current);
    internals.onDraw = onDraw;
    if (isHeld() && internals.race.isBusy) internals.race.pause();
  });
  useLayoutEffect(() => () => waitWatcher.stop(), []);

  useKeys((event) => {
    const internals = internalsOfRace(ref.current);
    const { race } = internals;
    // A clicker has two buttons, and no one would step through a long race with them.
    const onClicker = onKeys({
      PageDown: onTurn && (() => (race.isOver ? onTurn(1) : race.seek(Infinity))),
      PageUp: onTurn && (() => onTurn(-1)),
    });
    onClicker(event);
    pressRaceKey(event, internals);
  });

  const attributes = {
    ref,
    autoplay,
    controls: "full",
    until: untilSolution ? "solution" : "end",
    speed: position.speed,
    theme: theme ?? "auto",
  };
  const boards = lanes.map((lane) => (
    <Board key={lane.algorithm} values={laneValues(lane)} theme={theme} />
  ));
  return (
    <div class="course">
      {h("n-queens-race", attributes, boards)}
      {children(standings)}
    </div>
  );
}
