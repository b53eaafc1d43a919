/** `<n-queens>`: the public attributes, properties and methods. */
import { exportPicture, standalone } from "../ui/picture.js";
import { treePicture } from "../ui/tree.jsx";
import * as check from "../engine/validate.js";
import { count } from "../engine/count.js";
import { isStill } from "../engine/setup.js";
import { linkedTo, nextTask } from "../engine/slices.js";
import { namesFor } from "../i18n/names.js";
import { say } from "../i18n/translator.js";
import { drive, setAttribute } from "./actions.js";
import { attributeText, NAMES, propertyValue } from "./attributes.js";
import { Controller } from "./store.js";
import { pressKey } from "./keys.js";

/** @import { NQueensMembers } from "../../types/element.js" */

/** A server has no HTMLElement, and never makes one of these. */
const Base = globalThis.HTMLElement ?? Object;

/** For remote.js alone. @type {(element: HTMLElement) => Controller} */
export let controllerOf;

/** @implements {NQueensMembers<import("../engine/sources/source.js").AnyState>} */
export class NQueens extends Base {
  static observedAttributes = NAMES;

  #controller = new Controller(this);

  static {
    controllerOf = (element) => /** @type {NQueens} */ (element).#controller;
    for (const name of NAMES) {
      Object.defineProperty(NQueens.prototype, name, {
        configurable: true,
        get() {
          return propertyValue(controllerOf(this).settings, name);
        },
        set(value) {
          const [controller, isList] = [controllerOf(this), check.LISTS.some((it) => it === name)];
          delete controller.wishes.squares[name];
          if (isList && Array.isArray(value)) controller.wishes.squares[name] = check.copyOf(value);
          else setAttribute(this, name, attributeText(name, value));
          if (isList) controller.note(name);
        },
      });
    }
  }

  constructor() {
    super();
    this.addEventListener("keydown", (event) => {
      if (this.#controller.presenter.sight.inWindow) pressKey(event, this.#controller);
      // Esc lets go, so that the keys are the host's again.
      if (event.key === "Escape" && !event.defaultPrevented) this.blur();
    });
  }

  connectedCallback() {
    // Properties set before the script loaded hide the accessors, until they are set again.
    for (const name of NAMES.filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#controller.connect();
  }

  disconnectedCallback() {
    // Moving the element disconnects it for an instant only.
    queueMicrotask(() => this.isConnected || this.#controller.release());
  }

  /** @type {(name: import("./attributes.js").Name, old: string | null, text: string | null) => void} */
  attributeChangedCallback(name, _old, text) {
    this.#controller.note(this.#controller.speaking.wishes.read(name, text) ? name : "problem");
  }

  get ready() {
    return this.#controller.ready();
  }

  get state() {
    return this.#controller.state;
  }

  get playing() {
    return this.#controller.player?.playing ?? false;
  }

  get error() {
    this.#controller.current();
    return this.#controller.errors.at(0) ?? null;
  }

  async play() {
    await drive(this.#controller, (player) => player.play());
  }

  pause() {
    // If the solver failed to load, or the board was removed, there is nothing to pause.
    if (this.isConnected || this.playing) this.#controller.move((p) => p.pause()).catch(() => {});
  }

  async next() {
    await drive(this.#controller, (player) => player.step(1));
  }

  async back() {
    await drive(this.#controller, (player) => player.step(-1));
  }

  /** @param {number} step */
  async seek(step) {
    const controller = this.#controller.speaking;
    check.target(step);
    await drive(controller, (player) => player.go(step));
  }

  /** @param {number} step */
  async playTo(step) {
    const controller = this.#controller.speaking;
    check.target(step);
    await drive(controller, (player) => player.glide(step));
  }

  async nextSolution() {
    return (await drive(this.#controller, (player) => player.go("solution"))) ?? false;
  }

  /** @type {NQueensMembers["count"]} */
  async count(options = {}) {
    const controller = this.#controller.speaking;
    const { signal, ...rest } = check.longOptions(options);
    return controller.withPlayer(({ first: { n, pins, blocked } }) => {
      const both = linkedTo(signal, controller.board.signal);
      return count(n, { ...rest, pins, blocked, signal: both.signal }).finally(() => both.abort());
    });
  }

  /** @type {NQueensMembers["export"]} */
  async export(format, options = {}) {
    const controller = this.#controller.speaking;
    const kinds = isStill(controller.settings) ? ["board"] : ["board", "tree"];
    check.oneOf("format", format, ["svg", "png"]);
    const of = check.oneOf("of", check.object("options", options).of ?? "board", kinds);
    if (!this.isConnected) throw new Error(say("detached"));
    for (;;) {
      const picture = await controller.withPlayer(({ source }) => {
        controller.presenter.draw();
        const figure = /** @type {Element} */ (this.shadowRoot?.querySelector(".figure"));
        if (of === "board")
          return standalone(/** @type {SVGSVGElement} */ (figure.querySelector(".board")));
        const frame = source.frame({ tree: true });
        return (
          !frame.tree?.pending &&
          treePicture(figure, frame, namesFor(frame, controller.settings.labels))
        );
      });
      if (picture) return exportPicture(picture, format);
      // The sizes of a folded tree are worked out in slices.
      await nextTask();
    }
  }
}
