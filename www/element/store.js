/** Keeps one element's player true to its attributes. */
import { prefersCalm } from "../ui/pace.js";
import { abortError, messageOf } from "../engine/errors.js";
import { nextTask } from "../engine/slices.js";
import { init, wasmBytes } from "../engine/wasm.js";
import { sourceFor } from "../engine/sources/index.js";
import { attackingPins } from "../i18n/names.js";
import { speak } from "../i18n/translator.js";
import { actionsOf } from "./actions.js";
import { DECISIVE } from "./attributes.js";
import { Game } from "./puzzle.js";
import { HostLanguage } from "./language.js";
import { Player } from "./player.js";
import { Presenter } from "./renderer.js";
import { Wishes } from "./config.js";

/** @import { Puzzle } from "../engine/setup.js" */

/** Setting one of these overrules a move that is still waiting for the solver. */
const OVERRULING = [...DECISIVE, "step"];

/** @type {(a: unknown, b: unknown) => boolean} */
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

const boardOf = (/** @type {Puzzle=} */ puzzle) => [puzzle?.n, puzzle?.pins, puzzle?.blocked];

export class Controller {
  wishes = new Wishes();
  settings = this.wishes.settings;
  /** @type {Player | undefined} */
  player;
  /** @type {Puzzle | undefined} */
  puzzle;
  /** @type {Game | undefined} */
  game;
  /** Makes the source for a puzzle. */
  open = sourceFor;
  /** Aborts when the size, the pins or the blocked squares change, or the element is removed. */
  board = new AbortController();

  /** Attributes that were set, and other causes, not yet acted on. @type {Set<string>} */
  #causes = new Set();
  /** What `ready` waits for. @type {Promise<unknown>} */
  #work = Promise.resolve();
  /**
   * A removed element only takes note of changes, and of where it was.
   * @type {{ state?: import("../engine/sources/source.js").AnyState, place?: number, playing?: boolean } | undefined}
   */
  #shelf;
  #removed = false;
  #overrulings = 0;
  /** The messages that listeners have heard. @type {string[]} */
  #reported = [];

  /** @param {HTMLElement} host */
  constructor(host) {
    this.host = host;
    this.presenter = new Presenter(host, this);
    this.act = actionsOf(this);
    this.language = new HostLanguage(host, () => {
      this.speaking.wishes.reword(host);
      this.note("language");
    });
  }

  /** Itself, with all that is said from now on in its language. */
  get speaking() {
    speak(this.language.current);
    return this;
  }

  /** The player, once any new attributes are acted on. */
  current() {
    this.#apply();
    return this.player;
  }

  get state() {
    return this.current()?.source.state() ?? structuredClone(this.#shelf?.state) ?? null;
  }

  get phase() {
    return this.player ? "" : this.wishes.problems.has("solver") ? "failed" : "loading";
  }

  get errors() {
    const { problems } = this.speaking.wishes;
    if (this.phase === "failed") return [`${problems.get("solver")}`];
    const first = this.player?.first;
    // In a diagram, and among a player's own queens, an attack is no error.
    const pinned = (/** @type {import("../../types/index.js").Square} */ at) =>
      first?.mode !== "diagram" && first?.pins.some((pin) => same(pin, at));
    const conflicts = first?.conflicts
      .filter(({ square, by }) => pinned(square) && pinned(by))
      .slice(0, 1)
      .map((threat) => attackingPins(first, threat, this.settings.labels));
    return [...problems.values(), ...(conflicts ?? [])];
  }

  /** The errors to draw. The sentence and the board already tell of attacking pins. */
  get banner() {
    return this.errors.slice(
      0,
      this.settings.panels.includes("explain") ? this.wishes.problems.size : undefined,
    );
  }

  connect() {
    this.#removed = false;
    this.note("connected");
    this.language.look();
    this.presenter.start();
  }

  /** Gives up every timer, worker and byte of wasm memory. Connecting brings it back. */
  release() {
    this.#removed = true;
    const { player } = this;
    if (player)
      this.#shelf = { state: player.source.state(), place: player.place, playing: player.playing };
    this.#unload();
    this.presenter.stop();
    this.language.stop();
    this.speaking.#abortCounts();
  }

  /**
   * Has a change acted on, together with any others that are made at the same time.
   * @param {string} cause
   */
  note(cause) {
    if (OVERRULING.includes(cause)) this.#overrulings++;
    if (this.#causes.size === 0 || cause === "connected") {
      this.#await(
        init().then(
          () => this.#apply(),
          (error) => this.#fail(error),
        ),
      );
    }
    this.#causes.add(cause);
    // Until the solver loads, the figure only reserves its space.
    if (!wasmBytes && this.host.shadowRoot?.firstChild) this.presenter.draw();
  }

  /** Whether every change has been acted on. */
  get settled() {
    return this.#causes.size === 0;
  }

  async ready() {
    if (!this.player && !this.#removed) this.note("wanted");
    for (let awaited; awaited !== this.#work; ) {
      awaited = this.#work;
      await this.presenter.sight.waitFor(awaited);
    }
  }

  /**
   * Uses the player: at once if the solver has loaded, and after any attribute changes.
   * @type {<T>(use: (player: Player) => T) => Promise<Awaited<T>>}
   */
  async withPlayer(use) {
    if (!this.player) {
      this.#removed = false;
      this.note("connected");
    }
    if (!wasmBytes) await init();
    const player = this.current();
    if (!player) throw abortError("changed");
    const result = await use(player);
    if (this.presenter.stale && !this.presenter.sight.near) this.presenter.draw();
    return result;
  }

  /**
   * As `withPlayer`, for a move. One that is overruled or removed while it waits is dropped.
   * @type {<T>(use: (player: Player) => T) => Promise<Awaited<T> | undefined>}
   */
  move(use) {
    const [overrulings, waits] = [this.#overrulings, !wasmBytes];
    return this.withPlayer((player) =>
      waits && overrulings !== this.#overrulings ? undefined : use(player),
    ).catch((error) => (error.name === "AbortError" ? undefined : Promise.reject(error)));
  }

  /** @param {Promise<unknown>} work */
  #await(work) {
    this.#work = Promise.all([this.#work, work]).then(() => {});
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#causes.clear();
    this.speaking.wishes.problems.set("solver", messageOf(error));
    this.#show();
  }

  #apply() {
    const { wishes } = this.speaking;
    if (!wasmBytes || this.#removed || this.#causes.size === 0) return;
    const [previous, shelf] = [this.puzzle, this.#shelf];
    const puzzle = wishes.puzzle(this.host, previous);
    const causes = this.#causes;
    [this.puzzle, this.#causes, this.#shelf] = [puzzle, new Set(), undefined];
    const failed = wishes.problems.delete("solver");
    const isNew = failed || causes.has("source") || !same(puzzle, previous);
    const elsewhere = !same(boardOf(puzzle), boardOf(previous));
    if (elsewhere) this.#abortCounts();
    if (isNew || !this.player) wishes.attempt("solver", () => this.#load(puzzle));
    const { player } = this;
    if (!player) return this.#show();

    const { step, from, to, autoplay, found, counts } = this.settings;
    const at = shelf?.place ?? player.source.step;
    const strayed = (causes.has("from") || causes.has("to")) && (at < from || at > to);
    const byReader = causes.has("reader");
    if (elsewhere || (isNew && !byReader))
      this.game = puzzle.mode === "puzzle" ? new Game(this, puzzle) : undefined;
    let goal = shelf?.place;
    if (!byReader && (isNew || causes.has("step"))) goal = step ?? from;
    else if (byReader || strayed || (causes.has("from") && step === null)) goal = from;
    if (!byReader && (isNew || causes.has("found")))
      player.found = Math.min(found, player.source.frame().marks.length);
    if (goal !== undefined) {
      // A far step is worked out only for a board that is seen, or waited for.
      const rest = () => this.presenter.sight.wanted().then(nextTask);
      this.#await(
        player
          .jump(goal, { rest, arrival: true })
          .then(() => this.presenter.stale && this.presenter.draw()),
      );
    }

    const calm = prefersCalm();
    const starts = isNew ? autoplay : causes.has("autoplay") ? autoplay : shelf?.playing;
    if (starts && !byReader && !counts && !(calm && !shelf?.playing)) player.play(false);
    else if (causes.has("autoplay")) player.playing = false;
    player.byHand ||= byReader;
    this.#show();
  }

  /** @param {Puzzle} puzzle */
  #load(puzzle) {
    this.#unload();
    const changed = (/** @type {unknown} */ failure) =>
      failure ? this.#fail(failure) : this.presenter.redraw();
    this.player = new Player(this.open(puzzle), this.settings, changed);
  }

  #unload() {
    this.player?.halt();
    this.player?.source.free();
    this.player = undefined;
    this.presenter.forget();
  }

  #abortCounts() {
    this.board.abort(abortError("changed"));
    this.board = new AbortController();
  }

  #show() {
    this.presenter.refresh();
    this.presenter.draw();
    const { errors } = this;
    const news = errors.filter((message) => !this.#reported.includes(message));
    this.#reported = errors;
    for (const message of news) this.presenter.emit("error", { message });
  }
}
