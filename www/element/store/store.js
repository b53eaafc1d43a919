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
import { PuzzleHistory } from "./puzzle.js";
import { attributesOnShow, pinConflictOf } from "./view.js";

/** @import { Setup } from "../../engine/setup.js" */
/** @import { View } from "../../ui/view.js" */
/** @import { Name, Values } from "../attributes.js" */

/**
 * @typedef {object} Host
 * @property {(name: Name, text?: string) => void} setAttribute Or removes it. The host then calls `attributeChanged`, as it does for anyone's change.
 * @property {(name: string, detail: unknown, cancelable?: boolean) => boolean} emit Sends a public event. False if it is cancelled.
 * @property {(isUrgent?: boolean) => void} requestDraw If it is urgent, panels are renewed even in fast play.
 * @property {() => void} drawIfRequested Without waiting for the next animation frame.
 * @property {() => Promise<unknown>} whenWanted Resolves once the board is seen, or waited for.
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

const boardOf = (/** @type {Setup=} */ setup) => [setup?.n, setup?.pins, setup?.blocked];

export class BoardStore {
  config = new Config();
  settings = this.config.settings;
  t = english;
  /** @type {Setup | undefined} */
  setup;
  /** Undefined until the solver has loaded, and after `release`. @type {Player | undefined} */
  player;
  /** Only in a puzzle. @type {PuzzleHistory | undefined} */
  history;
  interaction = new Interaction();
  /** What choosing a square does on an editable board. @type {"pin" | "block"} */
  tool = "pin";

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
  /** Counts the attributes that were set before the solver loaded, and that decide the step. */
  #earlyChanges = 0;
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
    else this.#change();
  }

  /** Sets `pins`, `blocked` or `start` as squares. @type {(name: Name, squares: unknown) => void} */
  setSquares(name, squares) {
    this.config.unnamedSquares.set(name, squares);
    this.#noteAttribute(name);
  }

  /** Takes these attributes and no others, and goes to their step. @param {Values} values */
  show(values) {
    for (const name of NAMES) {
      if (values[name] !== this.config.texts[name]) this.host.setAttribute(name, values[name]);
    }
    if (this.player) this.player.byReader = false;
    // These name a place, which the board may have left since they were last set.
    for (const name of /** @type {const} */ (["step", "found", "autoplay"])) {
      this.#noteAttribute(name);
    }
  }

  /** The search starts afresh, paused. @type {import("../../ui/view.js").Actions["edit"]} */
  edit(lists) {
    for (const [name, squares] of Object.entries(lists)) {
      this.config.unnamedSquares.set(/** @type {Name} */ (name), squares);
    }
    this.host.setAttribute("removal");
    this.#change().byReader = true;
    this.flush();
  }

  /** Plays another source than the solver. @param {typeof openSource} open */
  useSource(open) {
    this.#openSource = open;
    this.#change().hasNewSource = true;
  }

  /**
   * Says that the attributes are another puzzle's. It takes up the `history` that a store had for
   * that puzzle, if this ends in the queens that `start` has.
   * @param {PuzzleHistory} [history]
   */
  switchPuzzle(history) {
    this.#change().puzzle = { history };
  }

  /** @param {import("../../i18n/translator.js").Translator} t */
  setTranslator(t) {
    this.t = t;
    this.#change();
  }

  /** Loads the search, or after `release` brings it back. */
  connect() {
    this.#isReleased = false;
    this.#change();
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
    this.#endBoard();
  }

  // What goes out.

  get state() {
    return this.flush()?.source.state() ?? structuredClone(this.#saved?.state) ?? null;
  }

  /** The frame that the board shows. Counts by square are about the pins alone, so with them it is the first. */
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

  /** The problems, and then any attack among the pins. */
  get errors() {
    const conflict = pinConflictOf(this);
    return conflict ? [...this.problems, conflict] : this.problems;
  }

  /**
   * After each draw, a subscriber is given the attributes that would show the same again. They are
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

  /** Sends the events for a new step and a new solution. The host calls this once a frame. */
  emitProgress() {
    const { player, interaction } = this;
    if (!player) return;
    const solution = player.takeSolution();
    // A listener may change the board, and then this player's news is void.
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
    if (!this.player && !this.#isReleased) this.#change();
    let awaited;
    while (awaited !== this.#work) {
      awaited = this.#work;
      await awaited;
    }
  }

  /**
   * Uses the player: at once if the solver has loaded, and after any pending change.
   * @type {<T>(use: (player: Player) => T) => Promise<Awaited<T>>}
   */
  async withPlayer(use) {
    if (!this.player) this.connect();
    if (!isSolverLoaded()) await loadSolver();
    const player = this.flush();
    if (!player) throw abortError("changed");
    return await use(player);
  }

  /**
   * As `withPlayer`, for a move. One that waits for the solver is dropped if the board is
   * meanwhile released, or given another search or step.
   * @type {<T>(use: (player: Player) => T) => Promise<Awaited<T> | undefined>}
   */
  async move(use) {
    const earlyChanges = this.#earlyChanges;
    try {
      return await this.withPlayer((player) =>
        earlyChanges === this.#earlyChanges ? use(player) : undefined,
      );
    } catch (/** @type {any} */ error) {
      if (error.name !== "AbortError") throw error;
    }
  }

  // Applying changes.

  /** @param {Name} name */
  #noteAttribute(name) {
    if (!isSolverLoaded() && (name === "step" || SETUP_NAMES.includes(name))) this.#earlyChanges++;
    this.#change().attributes.add(name);
  }

  /** The pending change, which is begun if there is none. */
  #change() {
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
    const isNewBoard = !dequal(boardOf(setup), boardOf(previous));
    const isNewSearch = !!this.#failure || !!change.hasNewSource || !dequal(setup, previous);
    this.setup = setup;
    this.#pending = undefined;
    this.#saved = undefined;
    this.#failure = undefined;

    if (isNewBoard) this.#endBoard();
    if (isNewBoard || change.puzzle || (isNewSearch && !change.byReader)) {
      this.history = setup.mode === "puzzle" ? new PuzzleHistory(setup.start) : undefined;
    }
    const earlier = change.puzzle?.history;
    if (this.history && earlier?.endsIn(setup.start)) this.history = earlier;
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
    // A far step is worked out only for a board that is seen, or waited for.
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

  #endBoard() {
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
