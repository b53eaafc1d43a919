/** Keeps one element's search, figure and events true to its attributes. */
import { writeChess } from "built:bindings";
import * as check from "../engine/check.js";
import { init, wasmBytes } from "../engine/wasm.js";
import { Figure } from "./figure.js";
import { cancelFrame, nextFrame } from "./frames.js";
import { Hints } from "./hints.js";
import { handleKey } from "./keys.js";
import { sameSquare } from "./names.js";
import { FOLLOWABLE_SPEED } from "./pace.js";
import { Player } from "./player.js";
import { DEFAULTS, readSetting } from "./settings.js";
import { stepOf } from "./snapshot.js";

/** @import { Square, State } from "../../types/index.js" */
/** @import { Puzzle } from "../engine/shapes.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Actions, Quiz } from "./snapshot.js" */

export class Session {
  /** The last good value of each attribute. @type {Settings} */
  settings = { ...DEFAULTS };
  /** @type {Player | null} */
  player = null;
  /** Steps a second, while something other than the player moves the search. */
  drivenPace = 0;
  /** @type {Quiz | null} */
  quiz = null;
  /** Called before each draw. @type {Set<() => void>} */
  watchers = new Set();

  #host;
  /** Messages, by the attribute that they are about. @type {Map<string, string>} */
  #problems = new Map();
  /** Attributes that were set and haven't been acted on. @type {Set<string>} */
  #unapplied = new Set();
  /** Pins that were given as squares, until the solver can name them. @type {unknown[] | null} */
  #pinSquares = null;
  /** @type {Promise<unknown> | undefined} */
  #work;
  /** What a removed element remembers. @type {{ puzzle: Puzzle, state: State, playing: boolean } | null} */
  #shelved = null;
  #board = new AbortController();
  #visible = false;
  #stale = false;
  /** @type {number | null} */
  #reportedStep = null;
  /** @type {string | null} */
  #reportedError = null;

  #redraw = () => {
    this.#stale = true;
    if (this.player) nextFrame(this.#frame);
  };

  #hints = new Hints(this.#redraw);

  #sight = new IntersectionObserver((entries) => {
    this.#visible = entries[entries.length - 1].isIntersecting;
    if (this.#visible) this.#redraw();
  });

  #resizes = new ResizeObserver(() => this.#visible && this.#redraw());

  /** @type {Actions} */
  actions = {
    withPlayer: (use) => this.player && use(this.player),
    setAttribute: (name, text) => this.#host.setAttribute(name, text),
    choose: (square) => this.#choose(square),
    showHints: (on) => {
      if (on) this.player?.goInRange(0);
      this.#hints.show(on ? (this.player?.run.puzzle ?? null) : null);
    },
    point: (overlay) => {
      this.figure.overlay = overlay;
      this.#redraw();
    },
    redraw: this.#redraw,
  };

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#host = host;
    this.figure = new Figure(host, this.actions);
    this.figure.arrange(this.settings);
    host.addEventListener("keydown", (event) => this.pressKey(event));
  }

  get state() {
    this.#applyNow();
    return this.player?.run.state ?? structuredClone(this.#shelved?.state) ?? null;
  }

  get error() {
    this.#applyNow();
    return this.#problems.values().next().value ?? null;
  }

  /** Aborts when the size or the pins change, or the element is removed. */
  get boardSignal() {
    return this.#board.signal;
  }

  /** The settings that would give what is on the board now. @returns {Settings} */
  get shownSettings() {
    if (!this.player) return this.settings;
    const { puzzle, walker } = this.player.run;
    const pins = writeChess(puzzle.n, check.toBytes(puzzle.pins));
    return { ...this.settings, ...puzzle, pins, step: walker.step };
  }

  /** @param {keyof Settings} name */
  hasProblem(name) {
    return this.#problems.has(name);
  }

  /** @param {KeyboardEvent} event */
  pressKey(event) {
    if (this.player) handleKey(event, this.player, this.settings, this.actions);
  }

  connect() {
    this.#sight.observe(this.#host);
    this.#resizes.observe(this.#host);
    this.#schedule("connected");
  }

  /** Gives up every timer, worker and byte of wasm memory. Connecting brings it back. */
  release() {
    this.#sight.disconnect();
    this.#resizes.disconnect();
    this.#visible = false;
    this.#unapplied.clear();
    if (this.player) {
      const { run, playing } = this.player;
      this.#shelved = { puzzle: run.puzzle, state: run.state, playing };
      run.free();
      this.player = null;
    }
    this.#abortCounts();
    this.#hints.show(null);
    cancelFrame(this.#frame);
  }

  /**
   * @param {keyof Settings} name
   * @param {string | null} text
   */
  set(name, text) {
    try {
      Object.assign(this.settings, { [name]: readSetting(name, text) });
      this.#problems.delete(name);
      if (name === "pins") this.#pinSquares = null;
      this.#schedule(name);
    } catch (error) {
      this.#problems.set(name, check.messageOf(error));
      this.#schedule("problem");
    }
    this.figure.arrange(this.settings);
  }

  /** @param {unknown[]} squares */
  pinSquares(squares) {
    this.#pinSquares = squares;
    this.#schedule("pins");
  }

  async settled() {
    if (!this.#work || this.#shelved) this.#schedule("wanted");
    for (let awaited; awaited !== this.#work; ) {
      awaited = this.#work;
      await awaited;
    }
  }

  /**
   * Uses the player: at once if the solver has loaded, and after any attribute changes.
   * @template T
   * @param {(player: Player) => T} use
   * @returns {Promise<Awaited<T>>}
   */
  async withPlayer(use) {
    if (!wasmBytes) await init();
    if (!this.player) this.#schedule("wanted");
    this.#applyNow();
    const result = await use(/** @type {Player} */ (this.player));
    if (this.#stale && !this.#visible) this.#draw();
    return result;
  }

  /** The board as it is now. */
  picture() {
    this.#draw();
    return this.figure.picture;
  }

  /** @param {string} cause */
  #schedule(cause) {
    if (this.#unapplied.size === 0) {
      // `ready` also waits for an earlier trip to the first step, if it is still under way.
      const earlier = this.#work;
      this.#work = init().then(
        () => Promise.all([earlier, this.#applyNow()]),
        (error) => this.#fail(error),
      );
    }
    this.#unapplied.add(cause);
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#unapplied.clear();
    this.#problems = new Map([["solver", check.messageOf(error)]]);
    this.figure.giveUp();
    this.#reportProblem();
  }

  /** Acts on the attributes that have changed, all together. */
  #applyNow() {
    if (!wasmBytes || this.#unapplied.size === 0) return;
    const puzzle = this.#readPuzzle();
    const changed = this.#unapplied;
    this.#unapplied = new Set();
    const shelved = this.#shelved;
    this.#shelved = null;
    const previous = this.player?.run.puzzle ?? shelved?.puzzle;
    const isNew = JSON.stringify(puzzle) !== JSON.stringify(previous);
    const player = isNew || !this.player ? this.#load(puzzle, previous) : this.player;

    const { step, from, to, autoplay } = this.settings;
    this.#note("range", to < from && `to must be at least from, which is ${from}, not ${to}`);
    const outside = player.walker.step < from || player.walker.step > to;
    const rangeMoved = (changed.has("from") && step === null) || (changed.has("to") && outside);
    const restarts = isNew || (changed.has("step") && step !== null) || rangeMoved;
    const first = changed.has("reader") ? from : (step ?? from);
    const goal = restarts ? first : shelved?.state.step;
    if (goal !== undefined) {
      const arrival = player.jump(goal).then(() => this.#draw());
      this.#work = Promise.all([this.#work, arrival]);
    }

    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const starts = autoplay && !calm && (isNew || changed.has("autoplay"));
    if (starts || (!isNew && shelved?.playing)) player.play(false);
    else if (changed.has("autoplay") && !autoplay) player.pause();
    this.#redraw();
    this.#draw();
    this.#reportProblem(changed.has("problem"));
  }

  /** The puzzle that the attributes describe. With bad pins, the board keeps what it had. */
  #readPuzzle() {
    const { n, algorithm, order } = this.settings;
    try {
      const pins = check.pins(this.#pinSquares ?? this.settings.pins, n);
      if (this.#pinSquares) this.#host.setAttribute("pins", writeChess(n, check.toBytes(pins)));
      this.#note("pins", false);
      return { n, algorithm, order, pins };
    } catch (error) {
      this.#note("pins", check.messageOf(error));
      return this.player?.run.puzzle ?? { n, algorithm, order, pins: [] };
    }
  }

  /**
   * @param {Puzzle} puzzle
   * @param {Puzzle} [previous]
   */
  #load(puzzle, previous) {
    this.player?.run.free();
    const player = new Player(puzzle, this.settings, this.#redraw);
    this.player = player;
    player.walker.preview();
    this.#note("conflict", player.walker.conflict() ?? false);
    this.#reportedStep = null;
    this.figure.overlay = {};
    if (JSON.stringify([puzzle.n, puzzle.pins]) !== JSON.stringify([previous?.n, previous?.pins])) {
      this.#abortCounts();
      if (this.#hints.on) this.#hints.show(puzzle);
    }
    return player;
  }

  #abortCounts() {
    this.#board.abort(new DOMException("The board was changed or removed", "AbortError"));
    this.#board = new AbortController();
  }

  /**
   * @param {string} subject
   * @param {string | false} message
   */
  #note(subject, message) {
    if (message) this.#problems.set(subject, message);
    else this.#problems.delete(subject);
  }

  #reportProblem(again = false) {
    const message = this.error;
    // The sentence and the board already tell of attacking pins.
    const told = this.settings.panels.includes("explain") && this.#problems.get("conflict");
    this.figure.showError([...this.#problems.values()].filter((text) => text !== told));
    const isNews = again || message !== this.#reportedError;
    this.#reportedError = message;
    if (message && isNews) this.#emit("error", { message });
  }

  /** @param {Square} square */
  #choose(square) {
    const allowed = this.#emit("square", { ...square }, true);
    if (!allowed || !this.settings.editable || !this.player) return;
    const { n, pins } = this.player.run.puzzle;
    const others = pins.filter((pin) => !sameSquare(pin, square));
    const next = others.length < pins.length ? others : [...pins, square];
    this.#host.setAttribute("pins", writeChess(n, check.toBytes(next)));
    this.#schedule("reader");
    this.#applyNow();
    this.player.pause();
    this.player.narrated = true;
  }

  /** @type {import("./frames.js").FrameTask} */
  #frame = (now, budget) => {
    const { player } = this;
    if (!player) return;
    if (player.playing && this.#visible) {
      player.tick(now, budget);
      nextFrame(this.#frame);
    }
    if (this.#stale) this.#draw();
    const { solution } = player;
    player.solution = null;
    if (player.walker.step !== this.#reportedStep) {
      this.#reportedStep = player.walker.step;
      this.#emit("change", player.run.state);
    }
    if (solution && player === this.player) this.#emit("solution", solution);
  };

  #draw() {
    const { player, settings } = this;
    if (!player) return;
    for (const watcher of this.watchers) watcher();
    this.#stale = false;
    const pace = player.pace || this.drivenPace;
    const blurred = pace > FOLLOWABLE_SPEED;
    const step = stepOf(player.run, settings.labels);
    this.figure.draw({
      ...step,
      player,
      settings,
      hints: this.#hints,
      pace,
      blurred,
      quiz: this.quiz,
    });
  }

  /**
   * @param {string} name
   * @param {unknown} detail
   */
  #emit(name, detail, cancelable = false) {
    const options = { detail, bubbles: true, composed: true, cancelable };
    return this.#host.dispatchEvent(new CustomEvent(`nqueens-${name}`, options));
  }
}
