/** Keys that drive the search. */
import { consume, isShortcut } from "./dom.js";
import { CALM_SPEED } from "./pace.js";
import { nudgeSpeed } from "./views/speed.js";

/** @import { Player } from "./player.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Actions, Quiz } from "./snapshot.js" */

let actedAt = 0;

/**
 * @param {KeyboardEvent} event
 * @param {Player} player
 * @param {{ settings: Settings, actions: Actions, quiz: Quiz | null }} context
 */
export function handleKey(event, player, { settings, actions, quiz }) {
  if (isShortcut(event) || event.defaultPrevented) return;
  const { key } = event;
  const target = /** @type {Element} */ (event.composedPath()[0]);
  // Controls keep their own keys, which still mustn't turn a slide.
  const presses = target.matches("button, a, [type=checkbox]") && /^( |Enter)$/.test(key);
  const slides = target.matches("[type=range], pre") && /^(Arrow|Home|End)/.test(key);
  if (presses || slides) {
    event.stopPropagation();
    return;
  }
  // At either end of the range, a clicker goes on to the next slide.
  if (key === "PageDown" ? player.atEnd : key === "PageUp" && player.atStart) return;
  if (key === "Escape" && !player.trip) return;

  const forward = quiz?.forward ?? (() => player.step(1));
  /** @type {Record<string, () => unknown>} */
  const keys = {
    " ": () => event.repeat || player.toggle(),
    ArrowRight: () => (event.shiftKey ? player.goInRange("solution") : forward()),
    ArrowLeft: () => player.step(-1),
    ArrowUp: () => actions.setSpeed(nudgeSpeed(settings.speed, 1)),
    ArrowDown: () => actions.setSpeed(nudgeSpeed(settings.speed, -1)),
    PageDown: () => forward(),
    PageUp: () => player.step(-1),
    Home: () => player.goInRange(0),
    End: () => player.goInRange(Infinity),
    Escape: () => player.halt(),
  };
  if (!Object.hasOwn(keys, key)) return;
  consume(event);
  // A key that is held down steps no faster than is safe to draw in full.
  if (event.repeat && event.timeStamp - actedAt < 1000 / CALM_SPEED) return;
  actedAt = event.timeStamp;
  keys[key]();
}
