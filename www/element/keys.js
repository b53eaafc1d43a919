/** Keys that drive a search, or a race. */

import { isForFocusedControl, isUndo, onKeys } from "../ui/keys.js";
import { nudgeSpeed, speedLimits } from "../ui/pace.js";

let lastMoveTime = 0;

/**
 * A key that is held down repeats no faster than is safe to draw in full.
 * @type {(event: KeyboardEvent, calmSpeed: number) => (move: () => void) => () => void}
 */
const throttle = (event, calmSpeed) => (move) => () => {
  if (event.repeat && event.timeStamp - lastMoveTime < 1000 / calmSpeed) return;
  lastMoveTime = event.timeStamp;
  move();
};

/** @type {(event: KeyboardEvent, store: import("./store/store.js").BoardStore) => void} */
export function pressKey(event, { player, settings, actions, interaction, puzzleHistory }) {
  if (puzzleHistory && isUndo(event)) {
    event.preventDefault();
    actions.undo();
  }
  // A control's own keys still mustn't turn a slide.
  if (isForFocusedControl(event)) return event.stopPropagation();
  if (!player?.hasSteps) return;

  const throttled = throttle(event, speedLimits(player.firstFrame).calm);

  // Once the reader has begun to go through a step's removals, the keys go on with that.
  const { removal } = settings;
  const removals = removal ? (player.source.frame().lookahead?.fresh ?? 0) : 0;
  const hasNextRemoval = removal < removals;
  const hasPreviousRemoval = removal > 1 && removals > 0;
  const forward = throttled(() => {
    if (hasNextRemoval) actions.showRemoval(removal + 1);
    else if (interaction.quiz) actions.guess();
    else actions.step(1);
  });
  const back = throttled(() => {
    if (hasPreviousRemoval) actions.showRemoval(Math.min(removal, removals) - 1);
    else actions.step(-1);
  });
  const changeSpeed = (/** @type {number} */ notches) =>
    settings.controls === "full" &&
    throttled(() => actions.set("speed", nudgeSpeed(settings.speed, notches)));

  onKeys({
    " ": () => event.repeat || actions.toggle(),
    ArrowRight: event.shiftKey ? throttled(() => actions.go("solution")) : forward,
    ArrowLeft: back,
    ArrowUp: changeSpeed(1),
    ArrowDown: changeSpeed(-1),
    // At either end of the range, a clicker goes on to the next slide.
    PageDown: (hasNextRemoval || !player.atEnd) && forward,
    PageUp: (hasPreviousRemoval || !player.atStart) && back,
    Home: () => actions.go(0),
    End: () => actions.go(Infinity),
    Escape: player.pendingSeek && actions.toggle,
  })(event);
}

/** @type {(event: KeyboardEvent, internals: import("./race/element.js").RaceInternals) => void} */
export function pressRaceKey(event, { race, actions }) {
  if (isForFocusedControl(event)) return event.stopPropagation();
  const calmSpeeds = race.lanes.flatMap(({ player }) =>
    player ? speedLimits(player.firstFrame).calm : [],
  );
  const throttled = throttle(event, Math.min(...calmSpeeds));
  const forward = throttled(() => actions.step(1));
  const back = throttled(() => actions.step(-1));
  const changeSpeed = (/** @type {number} */ notches) =>
    race.settings.controls === "full" &&
    throttled(() => actions.setSpeed(nudgeSpeed(race.speed, notches)));

  onKeys({
    " ": () => event.repeat || actions.toggle(),
    ArrowRight: forward,
    ArrowLeft: back,
    ArrowUp: changeSpeed(1),
    ArrowDown: changeSpeed(-1),
    PageDown: !race.isOver && forward,
    PageUp: race.step > 0 && back,
    Home: () => actions.go(0),
    End: () => actions.go(Infinity),
    Escape: race.isSeeking && actions.toggle,
  })(event);
}
