/** Predict: before each move, the reader says what it will be. */

/** @import { Frame } from "../../engine/sources/source.js" */
/** @import { Actions, Answer, Quiz as Shown } from "../../ui/view.js" */

export class Quiz {
  /** @type {Answer | undefined} */
  #answer;
  /** The step at which that answer is on show. */
  #answerStep = -1;
  #player;

  /** @param {import("./player.js").Player} player */
  constructor(player) {
    this.#player = player;
  }

  /** @type {(frame: Frame) => Shown} */
  at(frame) {
    if (frame.step !== this.#answerStep) this.#answer = undefined;
    const answer = this.#answer;
    return { answer, isAsking: this.#hasQuestion(frame) && (!answer || answer.isRight) };
  }

  /** Makes the next move, and the rejections before it. */
  proceed() {
    const { source } = this.#player;
    this.#player.goInRange(source.step + (source.feedback?.(null).steps ?? 1));
  }

  /** @type {Actions["guess"]} */
  guess(square) {
    const { source } = this.#player;
    const frame = source.frame();
    // After a wrong guess the button goes on, and another square is another guess.
    const isGuess = square ? this.#hasQuestion(frame) : this.at(frame).isAsking;
    const feedback = isGuess && source.feedback?.(square ?? null);
    if (!feedback) return this.proceed();
    const isRight = square !== undefined && feedback.outcome === "right";
    if (isRight) this.proceed();
    this.#answer = { feedback, line: frame.line ?? 0, guess: square, isRight };
    this.#answerStep = source.step;
  }

  /** @param {Frame} frame */
  #hasQuestion(frame) {
    return frame.line !== null && !this.#player.atEnd;
  }
}
