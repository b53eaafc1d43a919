/** What a reader can do to a board. All but moves are done by setting its attributes. */
import { allSquares, same } from "../ui/shapes.js";
import { attributeText } from "./attributes.js";
import { runStarts } from "./trials.js";

/** @import { Square } from "../../types/index.js" */
/** @import { Controller } from "./store.js" */
/** @import { Player } from "./player.js" */

/** @type {(host: Element, name: string, text?: string) => void} */
export const setAttribute = (host, name, text) =>
  text === undefined ? host.removeAttribute(name) : host.setAttribute(name, text);

/**
 * Moves the search, which first takes away the counts that were shown in its place, and
 * ends any walk through the step's removals.
 * @type {<T>(controller: Controller, use: (player: Player) => T) => Promise<Awaited<T> | undefined>}
 */
export const drive = (controller, use) =>
  controller.move((player) => {
    for (const name of ["counts", "removal"]) controller.host.removeAttribute(name);
    return use(player);
  });

/** @type {(controller: Controller) => import("../ui/view.js").Actions} */
export function actionsOf(controller) {
  const { host, presenter, settings, wishes } = controller;
  const line = () => (settings.order === "rows" ? "row" : "col");
  /** Another square of her line, for a queen whose own is being blocked. @type {(queen: Square, blocked: Square[]) => Square} */
  const aside = (queen, blocked) =>
    allSquares(settings.n).find(
      (square) => square[line()] === queen[line()] && ![queen, ...blocked].some(same(square)),
    ) ?? queen;
  /** The board on show, with one queen moved along her line, becomes the start. @param {Square} to */
  function moveQueen(to) {
    const { queens = [], path = [] } = controller.player?.source.frame() ?? {};
    const mover = path.find((queen) => queen[line()] === to[line()]);
    if (mover && !same(mover)(to))
      act.edit({ start: queens.map((queen) => (same(queen)(mover) ? to : queen)) });
  }
  /** @type {ReturnType<typeof actionsOf>} */
  const act = {
    go: (goal) => drive(controller, (player) => player.goInRange(goal)),
    step: (direction) => drive(controller, (player) => player.step(direction)),
    toggle: () => drive(controller, (player) => player.toggle()),
    guess: (square) =>
      drive(controller, () => [presenter.reading.quiz?.guess(square), presenter.refresh()]),
    set(name, value) {
      if (name === "counts") controller.player?.pause();
      if (name === "tab" || name === "grouped") presenter.refresh({});
      setAttribute(host, name, attributeText(name, value));
    },
    /** The search starts afresh, paused. */
    edit(lists) {
      Object.assign(wishes.squares, lists);
      host.removeAttribute("removal");
      controller.note("reader");
      controller.current();
    },
    choose(square, block = presenter.blocking) {
      if (!presenter.emit("square", { ...square }, true)) return;
      if (presenter.reading.quiz) return act.guess(square);
      if (controller.game) return controller.game.choose(square);
      if (!settings.editable || !controller.puzzle) return;
      const { pins, blocked, start } = controller.puzzle;
      const without = (/** @type {typeof pins} */ list) => list.filter((it) => !same(it)(square));
      const toggled = (/** @type {typeof pins} */ list) =>
        list.some(same(square)) ? without(list) : [...list, square];
      const freed = start.some(same(square)) && {
        start: start.map((queen) => (same(queen)(square) ? aside(queen, blocked) : queen)),
      };
      if (block) act.edit({ pins: without(pins), blocked: toggled(blocked), ...freed });
      else if (blocked.some(same(square))) act.point({ refused: square });
      else if (controller.player?.first.climb && !pins.some(same(square))) moveQueen(square);
      else act.edit({ pins: toggled(pins) });
    },
    drop(held, square) {
      act.point({});
      if (!controller.game) act.choose({ ...square, [line()]: held[line()] });
      else if (presenter.emit("square", { ...square }, true)) controller.game.choose(square, held);
    },
    walk(removal) {
      controller.player?.pause();
      act.set("removal", removal || null);
      act.point({});
    },
    reseed() {
      act.set("seed", settings.seed + 1);
      // An author's first board stays, and the seed only breaks its ties.
      act.edit(settings.start && settings.editable ? { start: [] } : {});
    },
    runStarts() {
      const { reading } = presenter;
      if (!controller.puzzle || reading.trials) return;
      runStarts(controller.puzzle, (text) => {
        reading.trials = text;
        presenter.refresh();
        return presenter.reading === reading;
      });
    },
    switchTool() {
      presenter.blocking = !presenter.blocking;
      act.point({});
    },
    point(pointed) {
      presenter.refresh({ page: presenter.reading.pointed.page, ...pointed });
      // The next key may come before the next frame, and goes on from what is drawn.
      queueMicrotask(() => presenter.stale && presenter.draw());
    },
    countAnyway: () => presenter.reading.counts?.start(Infinity),
  };
  return act;
}
