/** Keys that drive the search. */

import { isForFocusedControl, isUndo, onKeys } from "../ui/keys.js";
import { nudgeSpeed, speedLimits } from "../ui/pace.js";

let lastMoveTime = 0;

/** @type {(event: KeyboardEvent, store: import("./store/store.js").BoardStore) => void} */
export function pressKey(event, { player, settings, actions, interaction, puzzleHistory }) {
  if (puzzleHistory && isUndo(event)) {
    event.preventDefault();
    actions.undo();
  }
  // A control's own keys still mustn't turn a slide.
  if (isForFocusedControl(event)) return event.stopPropagation();
  if (!player?.hasSteps) return;

  /** A key that is held down repeats no faster than is safe to draw in full. */
  const throttled = (/** @type {() => void} */ move) => () => {
    const interval = 1000 / speedLimits(player.firstFrame).calm;
    if (event.repeat && event.timeStamp - lastMoveTime < interval) return;
    lastMoveTime = event.timeStamp;
    move();
  };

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
