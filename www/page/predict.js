/** Predict mode: before each move, the learner says what it will be. */
import { button, html, setText } from "../element/dom.js";
import { sessionOf } from "../element/element.js";
import { capital, sameSquare } from "../element/names.js";
import { attackSentence, sentence, squareFirst } from "../element/sentences.js";
import { stepOf } from "../element/snapshot.js";

/** @import { NQueensElement } from "../../types/element.js" */
/** @import { Square } from "../../types/index.js" */
/** @import { Player } from "../element/player.js" */
/** @import { Move, Threat } from "../engine/shapes.js" */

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
    const next = !!this.#nextMove();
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

  /** @returns {Move | null | undefined} */
  #nextMove() {
    return this.#session.player?.walker.nextMove();
  }

  /** Makes the next move, and the rejections before it. */
  #proceed() {
    this.#session.player?.goInRange(this.#nextMove()?.step ?? Infinity);
  }

  /** @param {Square | null} [guess] Null for "turn back"; nothing, to be shown the answer. */
  #answer(guess) {
    const { player, settings, actions } = this.#session;
    const { event: move, threats: onLine = [] } = this.#nextMove() ?? {};
    if (!player || !move || move.type === "solution") return;
    const { names, line, tried } = stepOf(player.run, settings.labels);
    const places = move.type === "place";
    const inLine = names.line(line ?? 0);
    const truth = places
      ? `${squareFirst(names.square(move))} is the first safe square left in its ${names.lineWord}.`
      : `${capital(inLine)} has no safe square left, so the queen in ${names.lineOf(move)} moves.`;
    if (places ? sameSquare(guess, move) : guess === null) {
      this.#verdict = `Right. ${truth} `;
      this.#proceed();
      return;
    }

    /** @type {Threat | null | undefined} */
    const threat = guess && player.walker.threat(guess.row, guess.col);
    const real = threat && !sameSquare(threat.square, threat.by) ? threat : null;
    let why = "";
    if (real) why = attackSentence(real, names);
    else if (guess && names.lineIndex(guess) !== line) why = `The search is in ${inLine} now.`;
    else if (tried.some((square) => sameSquare(square, guess))) why = "That square has been tried.";
    else if (guess) why = "That square is safe, but squares are tried in order.";
    const threats = [...(real ? [real] : []), ...(places ? [] : onLine)];
    this.#say(guess === undefined ? truth : `Not quite. ${why} ${truth}`, false);
    actions.point({ ring: move, threats });
  }
}
