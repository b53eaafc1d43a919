/** `<n-queens>`: the public attributes, properties and methods, around a store and its renderer. */
import { copySquares } from "../engine/board.js";
import { count } from "../engine/count.js";
import { createError, translateError } from "../engine/errors.js";
import { linkedController, nextTask } from "../engine/slices.js";
import { isSolverLoaded } from "../engine/solver.js";
import * as validate from "../engine/validate.js";
import { namesFor } from "../i18n/names.js";
import { phrase } from "../i18n/translator.js";
import { prefersReducedMotion } from "../ui/pace.js";
import { exportPicture, standalone } from "../ui/picture.js";
import { treePicture } from "../ui/tree-picture.jsx";
import { attributeText, NAMES, propertyValue, SQUARE_LISTS } from "./attributes.js";
import { pressKey } from "./keys.js";
import { LanguageWatcher } from "./language.js";
import { Renderer } from "./renderer.js";
import { moveSearch } from "./store/actions.js";
import { BoardStore } from "./store/store.js";
import { labelsInForce } from "./store/view.js";

/** @import { NQueensMembers } from "../../types/element.js" */
/** @import { Name } from "./attributes.js" */
/** @import { Player } from "./store/player.js" */

/** A server has no HTMLElement, and never makes one of these. */
export const Base = globalThis.HTMLElement ?? Object;

/** @type {(element: HTMLElement) => BoardStore} */
export let storeOf;

/** @implements {NQueensMembers<import("../engine/sources/source.js").AnyState>} */
export class NQueens extends Base {
  static observedAttributes = NAMES;

  /** @type {BoardStore} */
  #store = new BoardStore({
    setAttribute: (name, text) => this.#writeAttribute(name, text),
    emit: (name, detail, cancelable) => {
      const options = { detail, bubbles: true, composed: true, cancelable };
      return this.dispatchEvent(new CustomEvent(`nqueens-${name}`, options));
    },
    requestDraw: (isUrgent) => this.#renderer.requestDraw(isUrgent),
    drawIfRequested: () => this.#renderer.drawIfRequested(),
    whenWanted: () => this.#renderer.visibility.whenWanted(),
    prefersReducedMotion,
  });
  #renderer = new Renderer(this, this.#store);
  #language = new LanguageWatcher(this, (t) => {
    this.#store.setTranslator(t);
    this.#reserveSpace();
  });

  static {
    storeOf = (element) => /** @type {NQueens} */ (element).#store;
    for (const name of NAMES) {
      Object.defineProperty(NQueens.prototype, name, {
        configurable: true,
        get() {
          return propertyValue(this.#store.settings, name);
        },
        set(value) {
          this.#setProperty(name, value);
        },
      });
    }
  }

  constructor() {
    super();
    this.addEventListener("keydown", (event) => {
      if (this.#renderer.visibility.isInViewportNow) pressKey(event, this.#store);
      // Esc lets go, so that the keys are the host's again.
      if (event.key === "Escape" && !event.defaultPrevented) this.blur();
    });
  }

  connectedCallback() {
    // Properties set before the script loaded hide the accessors, until they are set again.
    for (const name of NAMES.filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      this.#setProperty(name, value);
    }
    this.#store.isLane = this.parentElement?.localName === "n-queens-race";
    this.#store.connect();
    this.#language.update();
    this.#renderer.start();
  }

  disconnectedCallback() {
    // Moving the element disconnects it for an instant only.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#store.release();
      this.#renderer.stop();
      this.#language.stop();
    });
  }

  /** @type {(name: Name, old: string | null, text: string | null) => void} */
  attributeChangedCallback(name, _old, text) {
    this.#store.attributeChanged(name, text);
    this.#reserveSpace();
  }

  get ready() {
    return this.#renderer.visibility.wantUntil(this.#store.settled());
  }

  get state() {
    return this.#store.state;
  }

  get playing() {
    return this.#store.player?.playing ?? false;
  }

  get error() {
    this.#store.flush();
    return this.#store.errors.at(0) ?? null;
  }

  async play() {
    await this.#move((player) => player.play());
  }

  pause() {
    if (!this.isConnected && !this.playing) return;
    // If the solver failed to load, there is nothing to pause.
    this.#call(() => this.#store.move((player) => player.pause())).catch(() => {});
  }

  async next() {
    await this.#move((player) => player.step(1));
  }

  async back() {
    await this.#move((player) => player.step(-1));
  }

  /** @param {number} step */
  async seek(step) {
    await this.#call(() => {
      validate.step(step);
      return moveSearch(this.#store, (player) => player.go(step));
    });
  }

  /** @param {number} step */
  async playTo(step) {
    await this.#call(() => {
      validate.step(step);
      return moveSearch(this.#store, (player) =>
        prefersReducedMotion() ? player.go(step) : player.glide(step),
      );
    });
  }

  async nextSolution() {
    return (await this.#move((player) => player.go("solution"))) ?? false;
  }

  /** @type {NQueensMembers["count"]} */
  count(options = {}) {
    return this.#call(() => {
      const { signal, ...rest } = validate.taskOptions(options);
      return this.#store.withPlayer(({ firstFrame: { n, pins, blocked } }) => {
        const linked = linkedController(signal, this.#store.boardSignal);
        const counting = count(n, { ...rest, pins, blocked, signal: linked.signal });
        return counting.finally(() => linked.abort());
      });
    });
  }

  /** @type {NQueensMembers["export"]} */
  export(format, options = {}) {
    return this.#call(async () => {
      const subjects = this.#store.settings.mode === "search" ? ["board", "tree"] : ["board"];
      validate.oneOf("format", format, ["svg", "png"]);
      const of = validate.oneOf("of", validate.object("options", options).of ?? "board", subjects);
      if (!this.isConnected) throw createError(Error, phrase("detached"));
      for (;;) {
        const picture = await this.#store.withPlayer((player) => this.#picture(player, of));
        if (picture) return exportPicture(picture, format, this.#store.t);
        await nextTask();
      }
    });
  }

  /** Undefined while the sizes of a folded tree are being worked out. @type {(player: Player, of: string) => Element | undefined} */
  #picture({ source }, of) {
    this.#renderer.draw();
    const figure = /** @type {Element} */ (this.shadowRoot?.querySelector(".figure"));
    if (of === "board") {
      return standalone(/** @type {SVGSVGElement} */ (figure.querySelector(".board")));
    }
    const frame = source.frame({ tree: true, rejected: this.#store.settings.rejected });
    if (frame.tree?.pending) return undefined;
    return treePicture(figure, frame, namesFor(frame, labelsInForce(this.#store), this.#store.t));
  }

  /** Runs a public method, which rejects in the element's language. @type {<T>(method: () => Promise<T>) => Promise<T>} */
  async #call(method) {
    try {
      const result = await method();
      // Out of the viewport, an animation frame may never come.
      if (!this.#renderer.visibility.isInViewport) this.#renderer.drawIfRequested();
      return result;
    } catch (error) {
      throw translateError(error, this.#store.t);
    }
  }

  /** @type {<T>(use: (player: Player) => T) => Promise<Awaited<T> | undefined>} */
  #move(use) {
    return this.#call(() => moveSearch(this.#store, use));
  }

  /** @type {(name: Name, value: unknown) => void} */
  #setProperty(name, value) {
    const isSquareList = SQUARE_LISTS.includes(name);
    if (isSquareList && Array.isArray(value))
      return this.#store.setSquares(name, copySquares(value));
    const text = attributeText(name, value);
    this.#writeAttribute(name, text);
    // Squares that were set just before may have no attribute yet, to be removed.
    if (isSquareList && text === undefined) this.#store.attributeChanged(name, null);
  }

  /** @type {(name: Name, text?: string) => void} */
  #writeAttribute(name, text) {
    if (text === undefined) this.removeAttribute(name);
    else this.setAttribute(name, text);
  }

  /** Until the solver loads, the figure is drawn empty, at the size that it will have. */
  #reserveSpace() {
    if (!isSolverLoaded() && this.shadowRoot?.firstChild) this.#renderer.draw();
  }
}
