/** `<n-queens>`: the public attributes, properties and methods. `Session` does the work. */
import * as check from "../engine/check.js";
import { count } from "../engine/count.js";
import { linkedTo } from "../engine/slices.js";
import { exportBoard } from "./export.js";
import { Session } from "./session.js";
import { ATTRIBUTES, attributeText, propertyValue } from "./settings.js";

/** @import { NQueensMembers } from "../../types/element.js" */
/** @import { CountOptions } from "../../types/index.js" */
/** @import { Settings } from "./settings.js" */

/** A server has no HTMLElement, and never makes one of these. */
const Base = globalThis.HTMLElement ?? Object;

/**
 * The inside of an element, for this project's own page. No public module exports it.
 * @type {(element: HTMLElement) => Session}
 */
export let sessionOf;

/** @implements {NQueensMembers} */
export class NQueens extends Base {
  static observedAttributes = ATTRIBUTES;

  #session = new Session(this);

  static {
    sessionOf = (element) => /** @type {NQueens} */ (element).#session;
    for (const name of ATTRIBUTES) {
      Object.defineProperty(NQueens.prototype, name, {
        configurable: true,
        get() {
          return propertyValue(sessionOf(this).settings, name);
        },
        set(value) {
          const text = attributeText(name, value);
          const squares =
            name === "pins" && Array.isArray(value) ? [check.copyOf(value)].flat() : null;
          if (name === "pins") sessionOf(this).pinSquares(squares);
          if (squares) return;
          if (text === null) this.removeAttribute(name);
          else this.setAttribute(name, text);
        },
      });
    }
  }

  /** Properties set before the script loaded hide the accessors, until they are set again. */
  #adoptProperties() {
    for (const name of ATTRIBUTES.filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  connectedCallback() {
    this.#adoptProperties();
    this.#session.connect();
  }

  adoptedCallback() {
    this.#session.figure.addStyles();
  }

  disconnectedCallback() {
    // Moving the element disconnects it for an instant only.
    queueMicrotask(() => this.isConnected || this.#session.release());
  }

  /**
   * @param {keyof Settings} name
   * @param {string | null} _old
   * @param {string | null} text
   */
  attributeChangedCallback(name, _old, text) {
    this.#session.set(name, text);
  }

  get ready() {
    return this.#session.settled();
  }

  get state() {
    return this.#session.state;
  }

  get playing() {
    return this.#session.player?.playing ?? false;
  }

  get error() {
    return this.#session.error;
  }

  async play() {
    await this.#session.move((player) => player.play());
  }

  pause() {
    // If the solver failed to load, or the board was removed, there is nothing to pause.
    if (this.isConnected || this.playing) this.#session.move((p) => p.pause()).catch(() => {});
  }

  async next() {
    await this.#session.move((player) => player.step(1));
  }

  async back() {
    await this.#session.move((player) => player.step(-1));
  }

  /** @param {number} step */
  async seek(step) {
    check.target(step);
    await this.#session.move((player) => player.go(step));
  }

  async nextSolution() {
    return (await this.#session.move((player) => player.go("solution"))) ?? false;
  }

  /** @param {CountOptions} [options] */
  async count(options = {}) {
    const { signal, ...rest } = check.longOptions(options);
    return this.#session.withPlayer(({ run: { puzzle } }) => {
      const both = linkedTo(signal, this.#session.boardSignal);
      const counting = count(puzzle.n, { ...rest, pins: puzzle.pins, signal: both.signal });
      return counting.finally(() => both.abort());
    });
  }

  /** @param {"svg" | "png"} format */
  async export(format) {
    check.oneOf("format", format, ["svg", "png"]);
    if (!this.isConnected) throw new Error("Only a board that is in a document can be exported");
    return this.#session.withPlayer(() => exportBoard(this.#session.picture(), format));
  }
}
