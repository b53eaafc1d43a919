/**
 * All the state of one board. Attributes come in, and a view to draw goes out. It needs no DOM:
 * what it wants of the element around it is in `Host`.
 */
import { dequal } from "dequal/lite";
import { abortError, messageOf } from "../../engine/errors.js";
import { nextTask } from "../../engine/slices.js";
import { isSolverLoaded, loadSolver } from "../../engine/solver.js";
import { openSource } from "../../engine/sources/index.js";
import { english } from "../../i18n/translator.js";
import { NAMES, SETUP_NAMES } from "../attributes.js";
import { createActions } from "./actions.js";
import { Config } from "./config.js";
import { Interaction } from "./interaction.js";
import { Player } from "./player.js";
import { historyFor } from "./puzzle.js";
import { attributesOnShow, pinConflictOf } from "./view.js";

/** @import { Setup } from "../../engine/setup.js" */
/** @import { View } from "../../ui/view.js" */
/** @import { Name, Values } from "../attributes.js" */
/** @import { PuzzleHistory } from "./puzzle.js" */

/**
 * @typedef {object} Host
 * @property {(name: Name, text: string | undefined) => void} setAttribute Sets an attribute, or removes it if `text` is undefined. The host then calls `attributeChanged`, as it does for anyone's change.
 * @property {(name: string, detail: unknown, cancelable?: boolean) => boolean} emit Sends a public event. False if it is cancelled.
 * @property {(isUrgent?: boolean) => void} requestDraw If it is urgent, panels are renewed even in fast play.
 * @property {() => void} drawIfRequested Without waiting for the next animation frame.
 * @property {() => Promise<unknown>} whenWanted Resolves once the element is in view, or a script awaits its `ready`.
 * @property {() => boolean} prefersReducedMotion
 */

/**
 * What has happened since the store last acted. Changes that are made together are applied together.
 * @typedef {object} Change
 * @property {Set<Name>} attributes Those that were set.
 * @property {boolean} [byReader] Whether the reader edited the board.
 * @property {boolean} [hasNewSource]
 * @property {{ history?: PuzzleHistory }} [puzzle] Another puzzle, with the moves made in it earlier.
 */

/** @typedef {{ state: import("../../engine/sources/source.js").AnyState, step: number, playing: boolean }} SavedState */
/** @typedef {(values: Values, view: View) => void} Subscriber */

/** The size, the pins and the blocked squares. */
const givensOf = (/** @type {Setup=} */ setup) => [setup?.n, setup?.pins, setup?.blocked];

export class BoardStore {
  config = new Config();
  settings = this.config.settings;
  t = english;
  /** @type {Setup | undefined} */
  setup;
  /** Undefined until the solver has loaded, and after `release`. @type {Player | undefined} */
  player;
  /** Only in a puzzle. @type {PuzzleHistory | undefined} */
  puzzleHistory;
  interaction = new Interaction();
  /** What choosing a square does on an editable board. @type {"pin" | "block"} */
  tool = "pin";
  /** Whether it is in a race, which then moves it. */
  isLane = false;

  #openSource = openSource;
  /** @type {Change | undefined} */
  #pending;
  /** What `settled` waits for. @type {Promise<unknown>} */
  #work = Promise.resolve();
  /** Why the solver didn't load, or stopped. @type {unknown} */
  #failure;
  /** Where a released board was. @type {SavedState | undefined} */
  #saved;
  #isReleased = false;
  /** Goes up when the setup or the step is set before the solver loads, so that `move` can drop a stale call. */
  #earlyVersion = 0;
  #boardLifetime = new AbortController();
  /** @type {string[]} */
  #reportedErrors = [];
  /** @type {Set<Subscriber>} */
  #subscribers = new Set();
  /** @type {Values} */
  #published = {};

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    this.actions = createActions(this);
  }

  // What comes in.

  /** @type {(name: Name, text: string | null) => void} */
  attributeChanged(name, text) {
    if (this.config.read(name, text)) this.#noteAttribute(name);
    // A bad value changes nothing, but its message must be drawn.
    else this.#pendingChange();
  }

  /** Sets `pins`, `blocked` or `start` as squares. @type {(name: Name, squares: unknown) => void} */
  setSquares(name, squares) {
    this.config.squaresAwaitingSize.set(name, squares);
    this.#noteAttribute(name);
  }

  /** Takes these attributes and no others, and goes to their step. @param {Values} values */
  show(values) {
    for (const name of NAMES) {
      if (values[name] !== this.config.texts[name]) this.host.setAttribute(name, values[name]);
    }
    if (this.player) this.player.byReader = false;
    // These apply again even if their text is the same, since the board may have moved on.
    for (const name of /** @type {const} */ (["step", "found", "autoplay"])) {
      this.#noteAttribute(name);
    }
  }

  /** The search starts afresh, paused. @type {import("../../ui/view.js").Actions["edit"]} */
  edit(lists) {
    for (const [name, squares] of Object.entries(lists)) {
      this.config.squaresAwaitingSize.set(/** @type {Name} */ (name), squares);
    }
    this.removeAttribute("removal");
    this.#pendingChange().byReader = true;
    this.flush();
  }

  /** @param {Name} name */
  removeAttribute(name) {
    this.host.setAttribute(name, undefined);
  }

  /** Plays another source than the solver. @param {typeof openSource} open */
  useSource(open) {
    this.#openSource = open;
    this.#pendingChange().hasNewSource = true;
  }

  /**
   * Says that the attributes now describe another puzzle. A `history` that was saved for that puzzle
   * is used again, if its last position equals `start`.
   * @param {PuzzleHistory} [history]
   */
  switchPuzzle(history) {
    this.#pendingChange().puzzle = { history };
  }

  /** @param {import("../../i18n/translator.js").Translator} t */
  setTranslator(t) {
    this.t = t;
    this.#pendingChange();
  }

  /** Loads the search, or after `release` brings it back. */
  connect() {
    this.#isReleased = false;
    this.#pendingChange();
    this.#applySoon();
  }

  /** Gives up every timer, worker and byte of wasm memory. Changes are still noted. */
  release() {
    const { player } = this;
    this.#isReleased = true;
    if (player) {
      const { source, targetStep, playing } = player;
      this.#saved = { state: source.state(), step: targetStep, playing };
    }
    this.#unload();
    this.#abortBoardSignal();
  }

  // What goes out.

  /** The public `state`. Reading it first applies any pending change. */
  get state() {
    const player = this.flush();
    if (player) return player.source.state();
    return this.#saved ? structuredClone(this.#saved.state) : null;
  }

  /** The frame that the board shows. While counts by square are on, that is step 0, as they depend on the pins alone. */
  get boardFrame() {
    const player = this.flush();
    return this.interaction.counts ? player?.firstFrame : player?.source.frame();
  }

  get phase() {
    if (this.player) return "ready";
    return this.#failure ? "failed" : "loading";
  }

  /** Aborts when the size, the pins or the blocked squares change, or the store is released. */
  get boardSignal() {
    return this.#boardLifetime.signal;
  }

  /** The messages about bad attributes, and about a solver that has failed. */
  get problems() {
    const problems = this.phase === "failed" ? [] : [...this.config.problems.values()];
    if (this.#failure) problems.push(this.#failure);
    return problems.map((problem) => messageOf(problem, this.t));
  }

  /** The public errors: the `problems`, and then any attack among the pins. */
  get errors() {
    const conflict = pinConflictOf(this);
    return conflict ? [...this.problems, conflict] : this.problems;
  }

  /**
   * After each draw, a subscriber is given the attributes that reproduce what is on screen. They are
   * the same object for as long as they are the same. Returns a function that unsubscribes.
   * @param {Subscriber} subscriber
   */
  subscribe(subscriber) {
    this.#subscribers.add(subscriber);
    return () => void this.#subscribers.delete(subscriber);
  }

  /** The host calls this with each view that it has drawn. @param {View} view */
  publish(view) {
    if (this.#subscribers.size === 0 || this.#pending) return;
    const values = attributesOnShow(this);
    if (!values) return;
    if (!dequal(values, this.#published)) this.#published = values;
    for (const subscriber of [...this.#subscribers]) subscriber(this.#published, view);
  }

  /** Sends the events for a new step and a new solution. The host calls this once per animation frame. */
  emitProgress() {
    const { player, interaction } = this;
    if (!player) return;
    const solution = player.takeSolution();
    // A listener may replace the player. If it does, the remaining events are skipped.
    const isCurrent = () => this.flush() === player;
    if (isCurrent() && interaction.reportedStep !== player.source.step) {
      interaction.reportedStep = player.source.step;
      this.host.emit("change", player.source.state());
    }
    if (solution && isCurrent()) this.host.emit("solution", solution);
  }

  // Using the player.

  /** Applies any pending change now, if the solver has loaded. Returns the player. */
  flush() {
    if (this.#pending && isSolverLoaded() && !this.#isReleased) this.#apply(this.#pending);
    return this.player;
  }

  /** Resolves once every change is applied, and the step that they name is reached. */
  async settled() {
    if (!this.player && !this.#isReleased) this.#pendingChange();
    let awaited;
    while (awaited !== this.#work) {
      awaited = this.#work;
      await awaited;
    }
  }

  /**
   * Calls `use` with the player, after any pending change. That is at once if the solver has loaded.
   * A store that was released is connected again.
   * @type {<T>(use: (player: Player) => T) => Promise<Awaited<T>>}
   */
  async withPlayer(use) {
    if (!this.player) this.connect();
    if (!isSolverLoaded()) await loadSolver();
    const player = this.flush();
    if (!player) throw this.#failure ?? abortError("changed");
    return await use(player);
  }

  /**
   * As `withPlayer`, for a move. One that waits for the solver is dropped if the board is
   * meanwhile released, or given another search or step.
   * @type {<T>(use: (player: Player) => T) => Promise<Awaited<T> | undefined>}
   */
  async move(use) {
    const version = this.#earlyVersion;
    try {
      return await this.withPlayer((player) =>
        version === this.#earlyVersion ? use(player) : undefined,
      );
    } catch (/** @type {any} */ error) {
      if (error.name !== "AbortError") throw error;
    }
  }

  // Applying changes.

  /** @param {Name} name */
  #noteAttribute(name) {
    if (!isSolverLoaded() && (name === "step" || SETUP_NAMES.includes(name))) this.#earlyVersion++;
    this.#pendingChange().attributes.add(name);
  }

  /** The pending change, which is begun if there is none. */
  #pendingChange() {
    if (!this.#pending) {
      this.#pending = { attributes: new Set() };
      this.#applySoon();
    }
    return this.#pending;
  }

  #applySoon() {
    const applied = loadSolver().then(
      () => this.flush(),
      (error) => this.#fail(error),
    );
    this.#addWork(applied);
  }

  /** @param {Promise<unknown>} work */
  #addWork(work) {
    this.#work = Promise.all([this.#work, work]).then(() => {});
  }

  /** @param {Change} change */
  #apply(change) {
    const previous = this.setup;
    const saved = this.#saved;
    // Reading the setup may set attributes, which are part of this change.
    const setup = this.config.readSetup(this.host, previous);
    const isNewBoard = !dequal(givensOf(setup), givensOf(previous));
    const isNewSearch = !!this.#failure || !!change.hasNewSource || !dequal(setup, previous);
    this.setup = setup;
    this.#pending = undefined;
    this.#saved = undefined;
    this.#failure = undefined;

    if (isNewBoard) this.#abortBoardSignal();
    // A reader's own move in a puzzle is a new search too, but its history goes on.
    if (isNewBoard || change.puzzle || (isNewSearch && !change.byReader)) {
      this.puzzleHistory = historyFor(setup, change.puzzle?.history);
    }
    if (isNewSearch || !this.player) this.#load(setup);
    if (this.player) {
      if (change.byReader) this.#restartForReader(this.player);
      else this.#followAttributes(this.player, change.attributes, isNewSearch, saved);
      this.interaction.follow(this.settings, this.player, () => this.host.requestDraw());
    }
    this.#drawAndReport();
  }

  /** @param {Player} player */
  #restartForReader(player) {
    this.#goToNamedStep(player, this.settings.from);
    player.byReader = true;
  }

  /**
   * Moves, starts or stops the player as the attributes that were set ask.
   * @type {(player: Player, changed: Set<Name>, isNewSearch: boolean, saved?: SavedState) => void}
   */
  #followAttributes(player, changed, isNewSearch, saved) {
    const { step, from, to, autoplay, found, counts } = this.settings;
    const applies = (/** @type {Name} */ name) => isNewSearch || changed.has(name);
    if (applies("found")) player.assumeFound(found);

    const present = saved?.step ?? player.source.step;
    const hasNewRange = changed.has("from") || changed.has("to");
    const isOutOfRange = hasNewRange && (present < from || present > to);
    const followsFrom = changed.has("from") && step === null;
    if (applies("step")) this.#goToNamedStep(player, step ?? from);
    else if (isOutOfRange || followsFrom) this.#goToNamedStep(player, from);
    else if (saved) this.#goToNamedStep(player, saved.step);

    const wantsPlay = applies("autoplay") ? autoplay : saved?.playing;
    const mayPlay = !counts && (saved?.playing || !this.host.prefersReducedMotion());
    if (wantsPlay && mayPlay) player.play({ byReader: false });
    else if (changed.has("autoplay")) player.playing = false;
  }

  /** @type {(player: Player, step: number) => void} */
  #goToNamedStep(player, step) {
    // A far step is worked out only while the board is wanted.
    const betweenSlices = () => this.host.whenWanted().then(nextTask);
    const arrival = player.jump(step, { betweenSlices, isNamedStep: true });
    this.#addWork(arrival.then(() => this.host.drawIfRequested()));
  }

  /** @param {Setup} setup */
  #load(setup) {
    this.#unload();
    try {
      this.player = new Player(this.#openSource(setup), this.settings, {
        onChange: () => this.host.requestDraw(),
        onFailure: (error) => this.#fail(error),
      });
    } catch (error) {
      this.#failure = error;
    }
  }

  #unload() {
    this.player?.halt();
    this.player?.source.free();
    this.player = undefined;
    this.interaction.end();
    this.interaction = new Interaction();
  }

  #abortBoardSignal() {
    this.#boardLifetime.abort(abortError("changed"));
    this.#boardLifetime = new AbortController();
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#pending = undefined;
    this.#failure = error;
    this.#drawAndReport();
  }

  #drawAndReport() {
    this.host.requestDraw(true);
    this.host.drawIfRequested();
    const { errors } = this;
    const news = errors.filter((message) => !this.#reportedErrors.includes(message));
    this.#reportedErrors = errors;
    for (const message of news) this.host.emit("error", { message });
  }
}
