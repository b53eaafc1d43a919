/** `<n-queens>`: the public attributes, properties and methods. `Session` does the work. */
import * as check from "../engine/check.js";
import { count } from "../engine/count.js";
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
          if (name === "pins" && Array.isArray(value)) sessionOf(this).pinSquares(value);
          else if (text === null) this.removeAttribute(name);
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

  play() {
    return this.#session.withPlayer((player) => player.play());
  }

  pause() {
    // If the solver failed to load, there is nothing to pause.
    this.#session.withPlayer((player) => player.pause()).catch(() => {});
  }

  next() {
    return this.#session.withPlayer((player) => player.step(1));
  }

  back() {
    return this.#session.withPlayer((player) => player.step(-1));
  }

  /** @param {number} step */
  async seek(step) {
    check.target(step);
    await this.#session.withPlayer((player) => player.go(step));
  }

  nextSolution() {
    return this.#session.withPlayer((player) => player.go("solution"));
  }

  /** @param {CountOptions} [options] */
  async count(options = {}) {
    const { signal } = check.longOptions(options);
    return this.#session.withPlayer(async ({ run: { puzzle } }) => {
      const both = new AbortController();
      for (const source of [signal, this.#session.boardSignal]) {
        source?.throwIfAborted();
        source?.addEventListener("abort", () => both.abort(source.reason), { signal: both.signal });
      }
      try {
        return await count(puzzle.n, { ...options, pins: puzzle.pins, signal: both.signal });
      } finally {
        both.abort();
      }
    });
  }

  /** @param {"svg" | "png"} format */
  async export(format) {
    check.oneOf("format", format, ["svg", "png"]);
    if (!this.isConnected) throw new Error("Only a board that is in a document can be exported");
    return this.#session.withPlayer(() => exportBoard(this.#session.picture(), format));
  }
}
