/** Predict mode: before each move, the learner says what it will be. */
import { button, html, setText } from "../element/dom.js";
import { sessionOf } from "../element/element.js";
import { sentence } from "../element/sentences.js";
import { stepOf } from "../element/snapshot.js";
import { toBytes } from "../engine/check.js";
import { correction } from "../text/sentences.js";

/** @import { NQueensElement } from "../../types/element.js" */
/** @import { Square } from "../../types/index.js" */
/** @import { Player } from "../element/player.js" */

export class Predictor {
  #session;
  #text = html("span", { role: "status" });
  #button = button("", () => (this.#asking ? this.#answer(null) : this.#proceed()));
  #prompt = html("span", {}, this.#text, this.#button);
  /** The player and step that the prompt is about. @type {[Player, number] | null} */
  #about = null;
  /** Said before the next question. */
  #verdict = "";

  /** @param {NQueensElement} board */
  constructor(board) {
    this.#session = sessionOf(board);
    this.#session.screen.watchers.add(() => this.#follow());
    board.addEventListener("nqueens-square", (event) => {
      if (!this.on) return;
      event.preventDefault();
      if (this.#asking) this.#answer(event.detail);
      else this.#proceed();
    });
  }

  get on() {
    return this.#session.screen.quiz !== null;
  }

  get #asking() {
    return this.#session.screen.quiz?.open;
  }

  /** @param {boolean} on */
  enable(on) {
    this.#session.screen.quiz = on ? this.#quiz(true) : null;
    this.#about = null;
    if (on) this.#session.player?.pause();
    this.#session.actions.point({});
  }

  /**
   * A clicker's first press shows the answer, and its second moves on.
   * @param {boolean} open
   */
  #quiz(open) {
    return { prompt: this.#prompt, open, forward: () => (open ? this.#answer() : this.#proceed()) };
  }

  /** Asks anew whenever the search has moved. Play stops at the next question. */
  #follow() {
    const { player, settings } = this.#session;
    if (!this.on || !player) return;
    if (player.playing && !player.trip) this.#proceed();
    if (this.#about?.[0] === player && this.#about[1] === player.walker.step) return;
    this.#about = [player, player.walker.step];
    this.#session.figure.overlay = {};
    const step = stepOf(player.run, settings.labels);
    const next = !step.done;
    const asks = next && step.line !== null && !player.atEnd;
    const question = "Where does the next queen go? Pick her square, or:";
    this.#say(this.#verdict + (asks ? question : sentence(step)), asks, next && !player.atEnd);
    this.#verdict = "";
  }

  /**
   * @param {string} text
   * @param {boolean} asking
   * @param {boolean} [goesOn]
   */
  #say(text, asking, goesOn = true) {
    this.#session.screen.quiz = this.#quiz(asking);
    setText(this.#text, text);
    setText(this.#button, asking ? "The search must turn back" : "Continue");
    this.#button.hidden = !goesOn;
  }

  #nextStep() {
    const walker = this.#session.player?.walker;
    return walker && walker.step + walker.judge(toBytes([])).steps;
  }

  /** Makes the next move, and the rejections before it. */
  #proceed() {
    this.#session.player?.goInRange(this.#nextStep() ?? Infinity);
  }

  /** @param {Square | null} [guess] Null for "turn back"; nothing, to be shown the answer. */
  #answer(guess) {
    const { player, settings, actions } = this.#session;
    if (!player) return;
    const verdict = player.walker.judge(toBytes(guess ? [guess] : []));
    const { names, line } = stepOf(player.run, settings.labels);
    const text = correction(verdict, line ?? 0, guess !== undefined, names);
    if (guess !== undefined && verdict.outcome === "right") {
      this.#verdict = `${text} `;
      return this.#proceed();
    }
    this.#say(text, false);
    actions.point({ ring: verdict.answer ?? undefined, threats: verdict.threats });
  }
}
