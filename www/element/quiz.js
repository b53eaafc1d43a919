/** Predict: before each move, the reader says what it will be. */

/** @import { Quiz as Shown } from "../ui/view.js" */
/** @import { Player } from "./player.js" */

export class Quiz {
  /**
   * The last answer, with the step to which it belongs.
   * @type {(Shown["last"] & { step: number }) | undefined}
   */
  #last;
  #player;

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
  }

  /** @type {(frame: import("../engine/sources/source.js").Frame) => Shown} */
  at({ step, line }) {
    if (this.#last?.step !== step) this.#last = undefined;
    const last = this.#last;
    return { last, asking: line !== null && !this.#player.atEnd && (!last || last.accepted) };
  }

  /** Makes the next move, and the rejections before it. */
  proceed() {
    const { source } = this.#player;
    this.#player.goInRange(source.step + (source.judge?.(null).steps ?? 1));
  }

  /** @type {import("../ui/view.js").Actions["guess"]} */
  guess(square) {
    const { source } = this.#player;
    const frame = source.frame();
    const verdict = this.at(frame).asking && source.judge?.(square ?? null);
    if (!verdict) return this.proceed();
    const guessed = square !== undefined;
    const accepted = guessed && verdict.outcome === "right";
    if (accepted) this.proceed();
    this.#last = {
      verdict,
      line: frame.line ?? 0,
      guess: square,
      guessed,
      accepted,
      step: source.step,
    };
  }
}
