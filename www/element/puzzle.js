/** The puzzle: a reader's moves, which are kept in the `start` attribute, undo and hints. */
import { same } from "../ui/shapes.js";
import { hintFor } from "../engine/hint.js";

/** @import { Square } from "../../types/index.js" */

export class Game {
  /** The reader's queens before each move and after the last, oldest first. */
  #boards;
  #controller;
  #puzzle;

  /**
   * @param {import("./store.js").Controller} controller
   * @param {import("../engine/setup.js").Puzzle} puzzle
   */
  constructor(controller, puzzle) {
    this.#controller = controller;
    this.#puzzle = puzzle;
    this.#boards = [puzzle.start];
  }

  get #queens() {
    return this.#boards[this.#boards.length - 1];
  }

  get moves() {
    return this.#boards.length - 1;
  }

  /** Sets a queen down or takes one away, or moves the one who is `held`. @type {(square: Square, held?: Square) => void} */
  choose(square, held) {
    const { pins, blocked } = this.#puzzle;
    const taken = this.#queens.some(same(square));
    const others = this.#queens.filter((queen) => !same(queen)(held ?? square));
    if ([...pins, ...blocked].some(same(square))) this.#controller.act.point({ refused: square });
    else if (!taken) this.#show([...others, square]);
    else if (!held) this.#show(others);
  }

  reset() {
    this.#show([]);
  }

  undo() {
    if (this.moves) this.#show(this.#boards.splice(-2)[0]);
  }

  /** Asking again where to look gives the square away. */
  async hint() {
    const { presenter } = this.#controller;
    const { reading } = presenter;
    if (reading.hint && reading.hint.key !== "cannotTell") reading.insists = true;
    else {
      reading.hint = { key: "thinking" };
      presenter.refresh();
      reading.hint = await hintFor(this.#puzzle, this.#queens, () => presenter.reading === reading);
    }
    presenter.refresh({});
  }

  /** @param {Square[]} start */
  #show(start) {
    this.#boards.push(start);
    this.#controller.act.edit({ start });
    const { player } = this.#controller;
    if (player?.first.solved) player.solution = player.source.state();
  }
}
