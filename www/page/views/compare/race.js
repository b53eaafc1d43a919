/** Several searches on one clock: at each tick, each that hasn't finished takes one step. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { StepClock } from "../../ui/pace.js";
import { remote } from "../../element/remote.js";
import { isHeld } from "../state.js";

/** @import { State } from "../../../types/index.js" */

/** The share of each frame that the searches get. */
const BUDGET_MS = 7;

const lanes = () => [...(document.querySelector(".lanes")?.querySelectorAll("n-queens") ?? [])];

/**
 * Keeps the lanes at `step`, and moves it on while playing. A change of `key` stops the race.
 * @param {{ key: string, step: number, speed: number, untilSolution: boolean }} race
 * @param {(step: number) => void} setStep
 */
export function useRace({ key, step, speed, untilSolution }, setStep) {
  const [states, setStates] = useState(/** @type {(State | null)[]} */ ([]));
  const [run, setRun] = useState(/** @type {"play" | "rush" | ""} */ (""));
  const pace = { play: speed, rush: Infinity, "": 0 }[run];
  useLayoutEffect(() => setRun(""), [key, isHeld()]);
  const finished = (/** @type {State | null} */ state) =>
    !!state && (state.done || (untilSolution && state.event?.type === "solution"));
  const over = states.length > 0 && states.every(finished);
  /** The most steps that fit in a frame, and what the clock needs of the last draw. */
  const live = Object.assign(useRef({ stride: 1000 }).current, {
    step,
    level: states.every((state) => finished(state) || state?.step === step),
  });

  function look() {
    const now = lanes().map((lane) => {
      const stats = remote(lane).stats();
      return stats && lane.state ? { ...lane.state, stats } : null;
    });
    setStates(now);
    if (now.length === 0 || !now.every(finished)) return;
    const last = Math.max(...now.map((state) => state?.step ?? 0));
    if (step > last) setStep(last);
    setRun("");
  }

  useLayoutEffect(() => {
    const start = performance.now();
    for (const [at, lane] of lanes().entries()) {
      remote(lane).follow(step, untilSolution, finished(states[at]) ? 0 : pace);
    }
    const room = Math.max(0.5, Math.min(BUDGET_MS / (performance.now() - start), 1.5));
    if (pace) live.stride = Math.min(1e6, Math.ceil(live.stride * room));
    look();
  }, [key, step, pace]);

  useLayoutEffect(() => {
    if (!pace) return;
    const clock = new StepClock(1);
    let request = requestAnimationFrame(function tick(now) {
      const steps = Math.min(clock.tick(now, pace).steps, live.stride);
      if (steps && live.level) setStep(live.step + steps);
      request = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(request);
  }, [pace]);

  /**
   * Goes to a step, and rests there unless told to play.
   * @type {(to: number, next?: typeof run) => void}
   */
  function go(to, next = "") {
    setRun(next);
    setStep(Math.max(0, to));
  }
  // On the way to a far step, the race is where its last runner is.
  const reached = Math.min(
    step,
    ...states.flatMap((state) => (state && !finished(state) ? state.step : [])),
  );
  const busy = pace > 0 || reached < step;
  const toggle = () => (busy ? go(reached) : go(over ? 0 : step, "play"));
  return {
    states,
    finished,
    over,
    reached,
    busy,
    look,
    go,
    toggle,
    rush: () => go(step, over ? "" : "rush"),
  };
}
