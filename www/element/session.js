/** Keeps one element's search true to its attributes. */

import { writeChess } from "built:bindings";
import * as check from "../engine/check.js";
import { abortError, messageOf } from "../engine/errors.js";
import { nextTask } from "../engine/slices.js";
import { init, wasmBytes } from "../engine/wasm.js";
import { attackingPins } from "../text/names.js";
import { Figure } from "./figure.js";
import { handleKey } from "./keys.js";
import { sameSquare } from "./names.js";
import { Player } from "./player.js";
import { Problems } from "./problems.js";
import { isAbort } from "./run.js";
import { Screen } from "./screen.js";
import { DEFAULTS, readSetting } from "./settings.js";

/** @import { Square, State } from "../../types/index.js" */
/** @import { Goal } from "../engine/handle.js" */
/** @import { Puzzle } from "../engine/handle.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Actions } from "./snapshot.js" */

/** Setting one of these overrules a move that is still waiting for the solver. */
const OVERRULING = ["n", "algorithm", "order", "pins", "step"];

/** @type {(a: unknown, b: unknown) => boolean} */
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

export class Session {
  /** The last good value of each attribute. @type {Settings} */
  settings = { ...DEFAULTS };
  problems = new Problems();
  /** @type {Player | null} */
  player = null;

  #host;
  /** Attributes that were set, and other causes, not yet acted on. @type {Set<string>} */
  #unapplied = new Set();
  /** Pins that were given as squares, until the solver can name them. @type {unknown[] | null} */
  #pinSquares = null;
  /** What `ready` waits for. @type {Promise<unknown> | undefined} */
  #work;
  /** A removed element only takes note of changes. */
  #removed = false;
  /** @type {{ puzzle: Puzzle, state: State, goal: Goal, playing: boolean } | null} */
  #shelved = null;
  #overrulings = 0;
  #board = new AbortController();

  /** @type {Actions} */
  actions = {
    withPlayer: (use) => this.player && use(this.player),
    setSpeed: (text) => this.#host.setAttribute("speed", text),
    choose: (square) => this.#choose(square),
    pin: (pins) => this.#pin(pins),
    showHints: (on) => {
      if (this.player) this.screen.hints.toggle(on, this.player);
    },
    point: (overlay) => {
      this.figure.overlay = overlay;
      this.screen.redraw();
    },
    redraw: () => this.screen.redraw(),
  };

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#host = host;
    this.screen = new Screen(host, this);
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
    return this.problems.all.at(0) ?? null;
  }

  /** Aborts when the size or the pins change, or the element is removed. */
  get boardSignal() {
    return this.#board.signal;
  }

  /** The settings that would give what is on the board now. @returns {Settings} */
  get shownSettings() {
    this.#applyNow();
    if (!this.player) return this.settings;
    const { puzzle, walker } = this.player.run;
    const pins = writeChess(puzzle.n, check.toBytes(puzzle.pins));
    return { ...this.settings, ...puzzle, pins, step: walker.step };
  }

  /**
   * Whether `player` is still this board's, once any new attributes are acted on.
   * @param {Player} player
   */
  isCurrent(player) {
    this.#applyNow();
    return player === this.player;
  }

  /** @param {KeyboardEvent} event */
  pressKey(event) {
    if (this.player) handleKey(event, this.player, { ...this, quiz: this.screen.quiz });
  }

  connect() {
    this.screen.sight.start();
    this.#revive();
  }

  /** Gives up every timer, worker and byte of wasm memory. Connecting brings it back. */
  release() {
    this.#removed = true;
    if (this.player) {
      const { run, playing, trip } = this.player;
      const goal = trip?.arrival ? trip.goal : run.walker.step;
      this.#shelved = { puzzle: run.puzzle, state: run.state, goal, playing };
      run.free();
      this.player = null;
    }
    this.screen.stop();
    this.#abortCounts();
  }

  /**
   * @param {keyof Settings} name
   * @param {string | null} text
   */
  set(name, text) {
    try {
      Object.assign(this.settings, { [name]: readSetting(name, text) });
      this.problems.note(name, false);
      if (name === "pins") this.#pinSquares = null;
      this.#schedule(name);
    } catch (error) {
      this.problems.note(name, messageOf(error));
      this.#schedule("problem");
    }
    this.figure.arrange(this.settings);
  }

  /** @param {unknown[] | null} squares */
  pinSquares(squares) {
    this.#pinSquares = squares;
    this.#schedule("pins");
  }

  /** Acts on `step` and `autoplay` again, as if they had just been set. */
  rewind() {
    this.#schedule("step");
    this.#schedule("autoplay");
  }

  async settled() {
    if (!this.#work) this.#schedule("wanted");
    for (let awaited; awaited !== this.#work; ) {
      awaited = this.#work;
      await this.screen.sight.waitFor(awaited);
    }
  }

  /**
   * Uses the player: at once if the solver has loaded, and after any attribute changes.
   * @template T
   * @param {(player: Player) => T} use
   * @returns {Promise<Awaited<T>>}
   */
  async withPlayer(use) {
    if (!this.player) this.#revive();
    if (!wasmBytes) await init();
    this.#applyNow();
    if (!this.player) throw abortError("changed");
    const result = await use(this.player);
    if (this.screen.stale && !this.screen.sight.visible) this.screen.draw();
    return result;
  }

  /**
   * As `withPlayer`, for a move. One that is overruled while it waits is dropped.
   * @template T
   * @param {(player: Player) => T} use
   */
  async move(use) {
    const overrulings = this.#overrulings;
    const waits = !wasmBytes;
    return this.withPlayer((player) =>
      waits && overrulings !== this.#overrulings ? undefined : use(player),
    ).catch((error) => (isAbort(error) ? undefined : Promise.reject(error)));
  }

  /** The board as it is now. */
  picture() {
    this.screen.draw();
    return this.figure.picture;
  }

  #revive() {
    this.#removed = false;
    this.#unapplied.add("wanted");
    this.#applySoon();
  }

  /** @param {string} cause */
  #schedule(cause) {
    if (OVERRULING.includes(cause)) this.#overrulings++;
    if (this.#unapplied.size === 0) this.#applySoon();
    this.#unapplied.add(cause);
  }

  #applySoon() {
    this.#alsoAwait(
      init().then(
        () => this.#applyNow(),
        (error) => this.#fail(error),
      ),
    );
  }

  /** @param {Promise<unknown>} work */
  #alsoAwait(work) {
    this.#work = Promise.all([this.#work, work]).then(() => {});
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#unapplied.clear();
    this.problems.fatal(messageOf(error));
    this.figure.giveUp();
    this.#reportProblems();
  }

  /** Acts on the attributes that have changed, all together. */
  #applyNow() {
    if (!wasmBytes || this.#removed || this.#unapplied.size === 0) return;
    const shelved = this.#shelved;
    const previous = this.player?.run.puzzle ?? shelved?.puzzle;
    const puzzle = this.#readPuzzle(previous);
    const changed = this.#unapplied;
    [this.#unapplied, this.#shelved] = [new Set(), null];
    const isNew = !same(puzzle, previous);
    const player = isNew || !this.player ? this.#load(puzzle, previous) : this.player;

    const { step, from, to, autoplay } = this.settings;
    this.problems.note("range", to < from && `to must be at least from, ${from}, not ${to}`);
    const at = shelved?.state.step ?? player.walker.step;
    const strayed = (changed.has("from") || changed.has("to")) && (at < from || at > to);
    let goal = shelved?.goal;
    if (changed.has("reader")) goal = from;
    else if (isNew || changed.has("step")) goal = step ?? from;
    else if (strayed || (changed.has("from") && step === null)) goal = from;
    if (goal !== undefined) {
      // A far step is worked out only for a board that is seen, or waited for.
      const rest = () => this.screen.sight.wanted().then(nextTask);
      this.#alsoAwait(player.jump(goal, { rest, arrival: true }).then(() => this.screen.draw()));
    }

    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const starts = autoplay && !calm && (isNew || changed.has("autoplay"));
    if (starts || (!isNew && shelved?.playing)) player.play(false);
    else if (changed.has("autoplay")) player.playing = false;
    this.screen.redraw();
    this.screen.draw();
    this.#reportProblems();
  }

  /**
   * The puzzle that the attributes describe. With bad pins, the board keeps what it had.
   * @param {Puzzle} [previous]
   */
  #readPuzzle(previous) {
    const { n, algorithm, order } = this.settings;
    try {
      if (this.#pinSquares) {
        const squares = check.toBytes(check.pins(this.#pinSquares, n));
        this.#host.setAttribute("pins", writeChess(n, squares));
      }
      const pins = check.pins(this.settings.pins, n);
      this.problems.note("pins", false);
      return { n, algorithm, order, pins };
    } catch (error) {
      this.problems.note("pins", messageOf(error));
      return { n: previous?.n ?? n, algorithm, order, pins: previous?.pins ?? [] };
    }
  }

  /**
   * @param {Puzzle} puzzle
   * @param {Puzzle} [previous]
   */
  #load(puzzle, previous) {
    this.player?.run.free();
    const player = new Player(puzzle, this.settings, this.screen.redraw);
    this.player = player;
    player.walker.preview();
    const {
      conflicts: [threat],
      files,
    } = player.walker.scene();
    this.problems.note("conflict", threat && attackingPins({ ...puzzle, files }, threat, "zero"));
    this.figure.overlay = {};
    if (!same([puzzle.n, puzzle.pins], [previous?.n, previous?.pins])) {
      this.#abortCounts();
      if (this.screen.hints.on) this.screen.hints.show(puzzle);
    }
    return player;
  }

  #abortCounts() {
    this.#board.abort(abortError("changed"));
    this.#board = new AbortController();
  }

  #reportProblems() {
    // The sentence and the board already tell of attacking pins.
    const told = this.settings.panels.includes("explain") && this.problems.about("conflict");
    this.figure.showError(this.problems.all.filter((text) => text !== told));
    for (const message of this.problems.takeNews()) this.screen.emit("error", { message });
  }

  /** @param {Square} square */
  #choose(square) {
    const allowed = this.screen.emit("square", { ...square }, true);
    if (!allowed || !this.settings.editable || !this.player) return;
    const { pins } = this.player.run.puzzle;
    const others = pins.filter((pin) => !sameSquare(pin, square));
    this.#pin(others.length < pins.length ? others : [...pins, square]);
  }

  /**
   * A reader's change of pins, which starts the search afresh, paused.
   * @param {Square[]} pins
   */
  #pin(pins) {
    this.pinSquares(pins);
    this.#schedule("reader");
    this.#applyNow();
    if (this.player) Object.assign(this.player, { playing: false, narrated: true });
  }
}
