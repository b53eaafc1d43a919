/** One element's animation frames: in each it plays, draws the figure, and tells listeners. */
import { drawFigure } from "../ui/figure.jsx";
import { SquareCounts } from "./counts.js";
import { cancelFrame, nextFrame } from "./frames.js";
import { addStyles, prefersDark } from "./theme.js";
import { Quiz } from "./quiz.js";
import { Sight } from "./visibility.js";
import { viewOf } from "./view.js";

/** @import { Pointed, View } from "../ui/view.js" */

/** Panels change this seldom while the board is blurred, so that they don't flicker either. */
const CALM_MS = 400;

export class Presenter {
  /**
   * What the reader has made of the present search, and the step that listeners last heard of.
   * @type {{ quiz?: Quiz, counts?: SquareCounts, trials?: () => string, hint?: import("../engine/hint.js").Hint, insists?: boolean, pointed: Pointed, reported?: number }}
   */
  reading = { pointed: {} };
  /** Called after each draw. @type {((view: View) => void) | undefined} */
  watcher;
  stale = false;
  /** Whether choosing a square blocks it, rather than pins a queen. */
  blocking = false;
  #host;
  #root;
  #controller;
  #probe = Object.assign(document.createElement("i"), { className: "probe" });
  /** What `theme="auto"` means here, once the probe can tell. @type {string | undefined} */
  #scheme;
  /** The last view with its panels filled in. @type {{ view: View, until: number } | undefined} */
  #calm;

  redraw = () => {
    this.stale = true;
    if (this.#controller.player) nextFrame(this.#frame);
  };

  /**
   * @param {HTMLElement} host
   * @param {import("./store.js").Controller} controller
   */
  constructor(host, controller) {
    this.#host = host;
    this.#controller = controller;
    this.#root = host.attachShadow({ mode: "open", delegatesFocus: true });
    this.sight = new Sight(host, () => this.#lookAround());
    // Whatever changes the host's colours starts a transition on the probe.
    this.#probe.ontransitionend = () => this.#lookAround();
  }

  start() {
    addStyles(this.#root);
    this.draw();
    this.#root.append(this.#probe);
    this.sight.start();
  }

  stop() {
    this.sight.stop();
    this.forget();
    cancelFrame(this.#frame);
  }

  /** Drops all that belonged to the last search. */
  forget() {
    this.reading.counts?.stop();
    [this.reading, this.#calm] = [{ pointed: {} }, undefined];
  }

  /** After the reader has acted, the panels don't wait for their turn. @param {Pointed} [pointed] */
  refresh(pointed = this.reading.pointed) {
    [this.reading.pointed, this.#calm] = [pointed, undefined];
    this.redraw();
  }

  #hostScheme() {
    return prefersDark(this.#probe) ? "dark" : "light";
  }

  #lookAround() {
    const { player, settings } = this.#controller;
    const before = this.#scheme ?? "light";
    this.#scheme = this.#hostScheme();
    if (!this.#host.offsetWidth) this.reading.counts?.stop();
    // Before the solver loads too, so that the space reserved has the host's colours.
    if (this.#scheme !== before) this.draw();
    if (player?.playing || settings.counts || this.#calm?.view.panels.chosen) this.refresh();
  }

  /** @type {import("./frames.js").FrameTask} */
  #frame = (now, budget) => {
    const { player } = this.#controller;
    if (!player) return;
    if (player.playing && this.sight.visible) {
      if (this.reading.quiz && !player.trip) this.reading.quiz.proceed();
      else player.tick(now, budget);
      nextFrame(this.#frame);
    } else if (player.playing && this.sight.near) setTimeout(nextFrame, 200, this.#frame);
    if (this.stale) this.draw();
    const { solution, source } = player;
    player.solution = null;
    // A listener may change the board, and then this player's news is void.
    const current = () => this.#controller.current() === player;
    if (current() && this.reading.reported !== source.step) {
      this.reading.reported = source.step;
      this.emit("change", source.state());
    }
    if (solution && current()) this.emit("solution", solution);
  };

  draw() {
    this.stale = false;
    const { player, settings, phase, banner } = this.#controller.speaking;
    const { reading } = this;
    const backtracks = !player?.first.climb && !player?.first.mode;
    if (!settings.predict || !backtracks) delete reading.quiz;
    else if (player) reading.quiz ??= new Quiz(player);
    if (!settings.counts || !backtracks) {
      reading.counts?.stop();
      delete reading.counts;
    } else if (player) {
      reading.counts ??= new SquareCounts(player.first, this.redraw);
      if (this.sight.near && this.#host.offsetWidth) reading.counts.start();
    }

    const time = performance.now();
    const kept = player?.playback.blurred && time < (this.#calm?.until ?? 0) ? this.#calm : null;
    const width = kept
      ? undefined
      : (this.#root.querySelector(".panels:not([hidden])")?.clientWidth ?? 0);
    const view = viewOf(this.#controller, width);
    this.#calm = kept ?? { view, until: time + CALM_MS };
    if (player) this.#scheme ??= this.#hostScheme();
    const scheme = settings.theme === "auto" ? (this.#scheme ?? "") : settings.theme;
    drawFigure(this.#root, { view, calm: this.#calm.view, phase, scheme, errors: banner });
    if (view.frame.tree?.pending || view.frame.code?.pending) this.redraw();
    if (player) this.watcher?.(view);
  }

  /** @type {(name: string, detail: unknown, cancelable?: boolean) => boolean} */
  emit(name, detail, cancelable) {
    const options = { detail, bubbles: true, composed: true, cancelable };
    return this.#host.dispatchEvent(new CustomEvent(`nqueens-${name}`, options));
  }
}
