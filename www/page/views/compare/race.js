/** Several searches on one clock: at each tick, each that hasn't finished takes one step. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { storeOf } from "../../../element/internal.js";
import { StepClock } from "../../../ui/pace.js";
import { isHeld } from "../../state.js";

/** @typedef {{ step: number, done: boolean, onSolution: boolean, stats: import("../../../../types/index.js").Stats }} LaneState */
/** @typedef {"paused" | "playing" | "finishing"} Motion It is finishing when it runs as fast as it can. */
/** @typedef {ReturnType<typeof useRace>} Race */

/** The time that the searches get in each animation frame. */
const BUDGET_MS = 7;
/** A batch is the most steps that are taken in one animation frame. */
const FIRST_BATCH_SIZE = 1000;
const MAX_BATCH_SIZE = 1e6;

/** @type {(laneState: LaneState | undefined, untilSolution: boolean) => boolean} */
export const isFinished = (laneState, untilSolution) =>
  !!laneState && (laneState.done || (untilSolution && laneState.onSolution));

/** Undefined until its search has loaded. @type {(lane: HTMLElement) => LaneState | undefined} */
function readLane(lane) {
  const source = storeOf(lane).flush()?.source;
  if (!source) return undefined;
  const { step, done, onSolution } = source;
  return { step, done, onSolution, stats: source.stats() };
}

/** Moves a batch's size toward what fits the budget. @type {(size: number, millis: number) => number} */
function nextBatchSize(size, millis) {
  const factor = Math.max(0.5, Math.min(BUDGET_MS / millis, 1.5));
  return Math.min(MAX_BATCH_SIZE, Math.ceil(size * factor));
}

/**
 * Keeps the boards within `lanesRef` at `step`, and asks for later steps while it plays.
 * A change of `key` pauses it.
 * @param {{ key: string, step: number, speed: number, untilSolution: boolean, onStep: (step: number) => void }} options
 */
export function useRace({ key, step, speed, untilSolution, onStep }) {
  const lanesRef = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [laneStates, setLaneStates] = useState(/** @type {(LaneState | undefined)[]} */ ([]));
  const [motion, setMotion] = useState(/** @type {Motion} */ ("paused"));
  const batchSize = useRef(FIRST_BATCH_SIZE);
  const pace = { paused: 0, playing: speed, finishing: Infinity }[motion];

  const lanes = () => [...(lanesRef.current?.querySelectorAll("n-queens") ?? [])];
  /** @param {(LaneState | undefined)[]} states */
  const unfinished = (states) => states.filter((each) => !isFinished(each, untilSolution));
  const running = unfinished(laneStates);
  const isOver = laneStates.length > 0 && running.length === 0;
  // On the way to a far step, the race is where its slowest lane is.
  const reachedStep = Math.min(step, ...running.map((each) => each?.step ?? step));
  const isBusy = pace > 0 || reachedStep < step;

  /** Notes where the lanes are. Once all have finished, the race pauses at the last one's step. */
  function readLanes() {
    const states = lanes().map(readLane);
    setLaneStates(states);
    if (states.length === 0 || unfinished(states).length > 0) return;
    const lastStep = Math.max(...states.map((each) => each?.step ?? 0));
    if (step > lastStep) onStep(lastStep);
    setMotion("paused");
  }

  useLayoutEffect(() => setMotion("paused"), [key, isHeld()]);

  useLayoutEffect(() => {
    const startTime = performance.now();
    for (const [index, lane] of lanes().entries()) {
      const lanePace = isFinished(laneStates[index], untilSolution) ? 0 : pace;
      const move = storeOf(lane).move((player) => {
        player.setOutsidePace(lanePace);
        player.jump(untilSolution ? "first-solution" : step, { to: step });
      });
      // If the solver fails to load, the lane says so itself.
      move.catch(() => {});
    }
    const millis = performance.now() - startTime;
    if (pace > 0) batchSize.current = nextBatchSize(batchSize.current, millis);
    readLanes();
  }, [key, step, pace]);

  // The clock outlasts a render, so it calls the latest version of this through a ref.
  const advance = useRef((/** @type {number} */ _steps) => {});
  advance.current = (steps) => {
    const haveAllArrived = running.every((each) => each?.step === step);
    if (haveAllArrived) onStep(step + Math.min(steps, batchSize.current));
  };
  useLayoutEffect(() => {
    if (pace === 0) return;
    const clock = new StepClock(1);
    let request = requestAnimationFrame(function tick(now) {
      const { steps } = clock.tick(now, pace);
      if (steps > 0) advance.current(steps);
      request = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(request);
  }, [pace]);

  /** @type {(target: number, nextMotion?: Motion) => void} */
  function goTo(target, nextMotion = "paused") {
    setMotion(nextMotion);
    onStep(Math.max(0, target));
  }

  function toggle() {
    if (isBusy) goTo(reachedStep);
    else goTo(isOver ? 0 : step, "playing");
  }

  return {
    lanesRef,
    laneStates,
    isOver,
    isBusy,
    reachedStep,
    readLanes,
    toggle,
    restart: () => goTo(0),
    stepBack: () => goTo(step - 1),
    stepForward: () => goTo(isOver ? step : step + 1),
    finish: () => goTo(step, isOver ? "paused" : "finishing"),
  };
}
