/** Keys that drive the search. */
import { nudgeSpeed, speedLimits } from "../ui/pace.js";
import { isTaken, isUndo, onKeys } from "../ui/widgets.jsx";

let actedAt = 0;

/** @type {(event: KeyboardEvent, controller: import("./store.js").Controller) => void} */
export function pressKey(event, { player, settings, act, presenter, game }) {
  if (game && isUndo(event)) {
    event.preventDefault();
    game.undo();
  }
  // A control's own keys still mustn't turn a slide.
  if (isTaken(event)) return event.stopPropagation();
  if (!player || player.first.mode) return;
  /** A key that is held down steps no faster than is safe to draw in full. */
  const paced = (/** @type {() => void} */ move) => () => {
    if (event.repeat && event.timeStamp - actedAt < 1000 / speedLimits(player.first)[0]) return;
    actedAt = event.timeStamp;
    move();
  };
  // Once a walk through a step's removals has begun, the keys go on with it.
  const { removal } = settings;
  const fresh = (removal && player.source.frame().outlook?.fresh) || 0;
  const walks = removal < fresh;
  const forward = paced(() =>
    walks ? act.walk(removal + 1) : presenter.reading.quiz ? act.guess() : act.step(1),
  );
  const returns = removal > 1 && fresh > 0;
  const back = paced(() => (returns ? act.walk(Math.min(removal, fresh) - 1) : act.step(-1)));
  const nudge = (/** @type {number} */ by) =>
    settings.controls === "full" && paced(() => act.set("speed", nudgeSpeed(settings.speed, by)));
  onKeys({
    " ": () => event.repeat || act.toggle(),
    ArrowRight: event.shiftKey ? paced(() => act.go("solution")) : forward,
    ArrowLeft: back,
    ArrowUp: nudge(1),
    ArrowDown: nudge(-1),
    // At either end of the range, a clicker goes on to the next slide.
    PageDown: (walks || !player.atEnd) && forward,
    PageUp: (returns || !player.atStart) && back,
    Home: () => act.go(0),
    End: () => act.go(Infinity),
    Escape: player.trip && act.toggle,
  })(event);
}
