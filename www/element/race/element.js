/** `<n-queens-race>`: the public attributes and methods around a race, whose lanes are its children. */
import { messageOf, translateError } from "../../engine/errors.js";
import * as validate from "../../engine/validate.js";
import { english } from "../../i18n/translator.js";
import { prefersReducedMotion } from "../../ui/pace.js";
import { drawRace } from "../../ui/race.jsx";
import { attributeText } from "../attributes.js";
import { Base, NQueens, storeOf } from "../element.js";
import { cancelFrame, nextFrame } from "../frames.js";
import { pressRaceKey } from "../keys.js";
import { LanguageWatcher } from "../language.js";
import { addStyles, createProbe, prefersDark } from "../theme.js";
import { LOOK_AGAIN_MS, Visibility } from "../visibility.js";
import { defaultRaceSettings, RACE_NAMES, readRaceSetting } from "./attributes.js";
import { Race } from "./race.js";

/** @import { NQueensRaceMembers } from "../../../types/race.js" */
/** @import { RaceActions } from "../../ui/race.jsx" */
/** @import { RaceName } from "./attributes.js" */

/**
 * What the project's own page has of a race, beyond its public interface.
 * @typedef {object} RaceInternals
 * @property {Race} race
 * @property {RaceActions} actions
 * @property {() => void} [onDraw] The page sets this.
 * @property {import("../../ui/race.jsx").Wait} [wait] And this, while the finish is far off.
 */

/** @type {(element: HTMLElement) => RaceInternals} */
export let internalsOfRace;

/** @implements {NQueensRaceMembers} */
export class NQueensRace extends Base {
  static observedAttributes = RACE_NAMES;

  #settings = defaultRaceSettings();
  /** What is wrong with the attributes. @type {Map<RaceName, unknown>} */
  #problems = new Map();
  #race = new Race(this.#settings, { onChange: () => this.#requestDraw(), prefersReducedMotion });
  /** @type {RaceActions} */
  #actions = {
    toggle: () => this.#race.toggle(),
    go: (step) => this.#race.seek(step),
    step: (direction) => this.#race.seek(this.#race.step + direction),
    setSpeed: (speed) => this.#setProperty("speed", speed),
  };
  /** @type {RaceInternals} */
  #internals = { race: this.#race, actions: this.#actions };

  /** @type {NQueens[]} */
  #boards = [];
  /** @type {(() => void)[]} */
  #unsubscribers = [];
  #children = new MutationObserver(() => this.#findLanes());
  // Each lane has a slot of its own, and the author need not name them.
  #root = this.attachShadow({ mode: "open", slotAssignment: "manual" });
  #probe = createProbe(() => this.#onSurroundingsChange());
  #hostScheme = "";
  #visibility = new Visibility(this, () => this.#onSurroundingsChange());
  #t = english;
  #language = new LanguageWatcher(this, (t) => {
    this.#t = t;
    this.#requestDraw();
  });

  static {
    internalsOfRace = (element) => /** @type {NQueensRace} */ (element).#internals;
    for (const name of RACE_NAMES) {
      Object.defineProperty(NQueensRace.prototype, name, {
        configurable: true,
        get() {
          return this.#settings[name] === Infinity ? "max" : this.#settings[name];
        },
        set(value) {
          this.#setProperty(name, value);
        },
      });
    }
  }

  constructor() {
    super();
    this.addEventListener("nqueens-error", () => this.#requestDraw());
    this.addEventListener("keydown", (event) => {
      if (this.#visibility.isInViewportNow) pressRaceKey(event, this.#internals);
      // Esc lets go, so that the keys are the host's again.
      const focused = /** @type {HTMLElement | null} */ (this.#root.activeElement);
      if (event.key === "Escape" && !event.defaultPrevented) focused?.blur();
    });
  }

  connectedCallback() {
    // Properties set before the script loaded hide the accessors, until they are set again.
    for (const name of RACE_NAMES.filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      this.#setProperty(name, value);
    }
    addStyles(this.#root);
    this.#language.update();
    this.#children.observe(this, { childList: true, subtree: true, attributeFilter: ["title"] });
    this.#findLanes();
    this.#root.append(this.#probe);
    this.#visibility.start();
  }

  disconnectedCallback() {
    this.#children.disconnect();
    this.#visibility.stop();
    this.#language.stop();
    cancelFrame(this.#onFrame);
  }

  /** @type {(name: RaceName, old: string | null, text: string | null) => void} */
  attributeChangedCallback(name, _old, text) {
    try {
      Object.assign(this.#settings, { [name]: readRaceSetting(name, text) });
      this.#problems.delete(name);
    } catch (error) {
      this.#problems.set(name, error);
    }
    if (name === "autoplay") this.#race.followAutoplay();
    this.#requestDraw();
  }

  get playing() {
    return this.#race.playing;
  }

  async play() {
    await this.#whenReady(() => this.#race.play());
  }

  pause() {
    this.#whenReady(() => this.#race.pause());
  }

  /** @param {number} step */
  async seek(step) {
    try {
      validate.step(step);
    } catch (error) {
      throw translateError(error, this.#t);
    }
    await this.#whenReady(() => this.#race.seek(step));
    this.#draw();
  }

  /** Makes a move at once if the lanes have loaded, or else when they have. @param {() => unknown} move */
  async #whenReady(move) {
    if (this.#children.takeRecords().length > 0) this.#findLanes();
    const isLoading = this.#race.lanes.some((lane) => !lane.flush());
    if (isLoading) await Promise.all(this.#boards.map((board) => board.ready));
    await move();
  }

  /** @type {(name: RaceName, value: unknown) => void} */
  #setProperty(name, value) {
    const text = attributeText(name, value);
    if (text === undefined) this.removeAttribute(name);
    else this.setAttribute(name, text);
  }

  #findLanes() {
    // Where markup is inserted all at once, a parent is connected before its children are defined.
    for (const child of this.children) customElements.upgrade(child);
    for (const unsubscribe of this.#unsubscribers) unsubscribe();
    this.#boards = [...this.children].filter((child) => child instanceof NQueens);
    this.#race.setLanes(this.#boards.map(storeOf));
    this.#unsubscribers = this.#race.lanes.map((lane) => lane.subscribe(() => this.#requestDraw()));
    this.#draw();
    this.#requestDraw();
  }

  #onSurroundingsChange() {
    this.#hostScheme = prefersDark(this.#probe) ? "dark" : "light";
    this.#requestDraw();
  }

  #requestDraw() {
    if (this.isConnected) nextFrame(this.#onFrame);
  }

  /** @param {number} now */
  #onFrame = (now) => {
    const race = this.#race;
    race.refresh();
    const isPlaying = race.playing && race.isBusy;
    if (isPlaying && this.#visibility.isVisible) {
      race.tick(now);
      this.#requestDraw();
    } else if (isPlaying && this.#visibility.isInViewport) {
      setTimeout(() => this.#requestDraw(), LOOK_AGAIN_MS);
    }
    this.#draw();
  };

  #draw() {
    const t = this.#t;
    const { results, step, speed, isBusy, isOver, errors } = this.#race;
    const { theme } = this.#settings;
    const problems = [...this.#problems.values()].map((problem) => messageOf(problem, t));
    drawRace(this.#root, {
      t,
      boards: this.#boards,
      lanes: results.map((result, index) => ({ ...result, title: this.#boards[index].title })),
      settings: this.#settings,
      step,
      speed,
      isBusy,
      isOver,
      scheme: theme === "auto" ? this.#hostScheme : theme,
      errors: [...problems, ...errors],
      wait: this.#internals.wait,
      actions: this.#actions,
    });
    this.#internals.onDraw?.();
  }
}
