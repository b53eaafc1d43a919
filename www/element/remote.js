/** All that this project's own page may do to an element beyond its public interface. */
import "./index.js";
import { LISTS, toChess } from "../engine/validate.js";
import { setAttribute } from "./actions.js";
import { NAMES, valuesOf } from "./attributes.js";
import { controllerOf } from "./element.js";
import { pressKey } from "./keys.js";

/** @import { Values } from "./attributes.js" */
/** @import { View } from "../ui/view.js" */

/**
 * @typedef {object} Remote
 * @property {(values: Values) => void} show Takes these attributes and no others, and goes to their step.
 * @property {(hear: (values: Values, view: View) => void) => void} watch After each draw, gives the attributes that would show the same again.
 * @property {() => void} rest Stops playing and seeking, but for the way to the step it was given.
 * @property {(event: KeyboardEvent) => void} press Acts on a key, wherever the focus is.
 * @property {(step: number, untilSolution: boolean, pace: number) => void} follow Keeps up with a clock outside.
 * @property {() => import("../../types/index.js").Stats | undefined} stats The work so far, in the same units for any search.
 * @property {(open: typeof import("../engine/sources/search.js").solver) => void} use Plays another source than the solver.
 */

/** @type {(element: HTMLElement) => Remote} */
export function remote(element) {
  const controller = controllerOf(element);
  return {
    show(values) {
      for (const name of NAMES) {
        if (values[name] !== (element.getAttribute(name) ?? undefined))
          setAttribute(element, name, values[name]);
      }
      if (controller.player) controller.player.byHand = false;
      for (const cause of ["step", "found", "autoplay"]) controller.note(cause);
    },
    watch(hear) {
      controller.presenter.watcher = (view) => {
        const { player, puzzle, settings, settled } = controller;
        if (!player || !puzzle || !settled) return;
        const { n, stats } = view.frame;
        const [pins, blocked, start] = LISTS.map((name) => toChess(puzzle[name], puzzle.n));
        const found = player.found > stats.solutions ? player.found : 0;
        const autoplay = settings.autoplay && player.playing && !player.byHand;
        hear(
          valuesOf({ ...settings, n, pins, blocked, start, step: player.place, found, autoplay }),
          view,
        );
      };
    },
    rest() {
      const { player } = controller;
      if (player?.playing || (player?.trip && !player.trip.arrival)) player.pause();
    },
    press: (event) => pressKey(event, controller),
    follow: (step, untilSolution, pace) =>
      controller.move((player) => {
        player.driven = pace;
        player.jump(untilSolution ? "first-solution" : step, { to: step });
      }),
    stats: () => controller.current()?.source.stats(),
    use(open) {
      controller.open = open;
      controller.note("source");
    },
  };
}
