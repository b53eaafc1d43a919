/** One element's animation frames: in each it plays, draws the figure, and tells listeners. */
import { drawFigure } from "../draw/figure.jsx";
import { PAGE } from "../draw/gallery.jsx";
import { FOLLOWABLE_SPEED } from "../draw/pace.js";
import { namesFor } from "../text/names.js";
import { SquareCounts } from "./counts.js";
import { cancelFrame, nextFrame } from "./frames.js";
import { addStyles, prefersDark } from "./look.js";
import { Quiz } from "./quiz.js";
import { Sight } from "./sight.js";

/** @import { Pointed, View } from "../draw/view.js" */
/** @import { Frame } from "../source/source.js" */

const TWO_UP_WIDTH = 900;
/** Panels change this seldom while the board is blurred, so that they don't flicker either. */
const CALM_MS = 400;
/** After this long, a search for a solution says that there is a quicker way. */
const HINT_AFTER_MS = 1500;

/** Stands in until the solver has loaded, so that the figure has its full size from the start. */
const BLANK = /** @type {Frame} */ (
  /** @type {unknown} */ ({
    n: 1,
    step: 0,
    furthest: 0,
    line: null,
    stats: {},
    attacked: [],
    files: [""],
    pins: [],
    path: [],
    queens: [],
    tried: [],
    threats: [],
    conflicts: [],
    marks: [],
  })
);

export class Presenter {
  /** What the reader has made of the present search. @type {{ quiz?: Quiz, counts?: SquareCounts, pointed: Pointed, reported?: number }} */
  reading = { pointed: {} };
  /** Called after each draw. @type {((view: View) => void) | undefined} */
  watcher;
  stale = false;
  #host;
  #root;
  #controller;
  #probe = Object.assign(document.createElement("i"), { className: "probe" });
  #dark = false;
  /** The last view with its panels filled in. @type {{ view: View, time: number } | undefined} */
  #calm;

  redraw = () => {
    this.stale = true;
    if (this.#controller.player) nextFrame(this.#frame);
  };

  /**
   * @param {HTMLElement} host
   * @param {import("./controller.js").Controller} controller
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
    this.draw();
    this.#root.append(this.#probe);
    addStyles(this.#root);
    this.sight.start();
    this.#lookAround();
    this.draw();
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

  #lookAround() {
    this.#dark = prefersDark(this.#probe);
    if (!this.#host.offsetWidth) this.reading.counts?.stop();
    this.refresh();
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
    const { settings, phase, banner } = this.#controller;
    const time = performance.now();
    const blurred = (this.#controller.player?.pace ?? 0) > FOLLOWABLE_SPEED;
    const kept = blurred && this.#calm && time - this.#calm.time < CALM_MS ? this.#calm : null;
    const view = this.#view(!kept);
    this.#calm = kept ?? { view, time };
    const scheme = settings.theme === "auto" ? (this.#dark ? "dark" : "light") : settings.theme;
    drawFigure(this.#root, { view, calm: this.#calm.view, phase, scheme, errors: banner });
    if (view.frame.tree?.pending) this.redraw();
    if (this.#controller.player) this.watcher?.(view);
  }

  /** @type {(inFull: boolean) => View} */
  #view(inFull) {
    const { player, settings, act } = this.#controller;
    const { reading } = this;
    const { pointed } = reading;
    const panels = this.#panels(player?.source.offers ?? ["tree", "code", "solutions"], inFull);
    const wants = (/** @type {string} */ name) => inFull && panels.shown.includes(name);
    if (player) {
      player.found = Math.max(player.found, player.source.state().stats.solutions);
      reading.quiz = settings.predict ? (reading.quiz ?? new Quiz(player)) : undefined;
      if (!settings.counts) reading.counts?.stop();
      reading.counts = settings.counts
        ? (reading.counts ?? new SquareCounts(player.first, this.redraw))
        : undefined;
      if (this.sight.near && this.#host.offsetWidth) reading.counts?.start();
    }
    const {
      found = 0,
      first = BLANK,
      trip = null,
      pace = 0,
      byHand = false,
      atStart = true,
      atEnd = false,
    } = player ?? {};
    const page = {
      count: found,
      grouped: settings.grouped,
      start: (pointed.page ?? 0) * PAGE,
      length: PAGE,
    };
    const frame =
      player?.source.frame({
        tree: wants("tree"),
        code: wants("code") && settings.code,
        cell: pointed.cell,
        solutions: wants("solutions") && page,
      }) ?? BLANK;
    const hint =
      trip?.goal === "solution" &&
      settings.algorithm !== "fewest-options" &&
      performance.now() - trip.began > HINT_AFTER_MS;
    return {
      frame,
      first,
      names: namesFor(frame, settings.labels),
      settings,
      playback: {
        busy: !!(player?.playing || trip),
        byHand,
        atStart,
        atEnd,
        pace,
        blurred: pace > FOLLOWABLE_SPEED,
        trip: trip && { ...trip, hint },
      },
      panels,
      found,
      pointed,
      counts: reading.counts?.shown ?? null,
      quiz: settings.predict ? (reading.quiz?.at(frame) ?? { asking: true }) : null,
      act,
    };
  }

  /** One panel at a time, or two where there is room. @type {(offers: readonly string[], measure: boolean) => View["panels"]} */
  #panels(offers, measure) {
    const { panels, tab } = this.#controller.settings;
    const tabs = [...new Set(panels)].filter((name) => offers.includes(name));
    const chosen = tabs.find((name) => name === tab) ?? tabs[0];
    const wide =
      measure &&
      tabs[1] &&
      Number(this.#root.querySelector(".panels")?.clientWidth) >= TWO_UP_WIDTH;
    const pair = chosen === tabs[0] ? tabs.slice(0, 2) : [tabs[0], chosen];
    return { tabs, chosen, shown: wide ? pair : tabs.filter((name) => name === chosen) };
  }

  /** @type {(name: string, detail: unknown, cancelable?: boolean) => boolean} */
  emit(name, detail, cancelable) {
    const options = { detail, bubbles: true, composed: true, cancelable };
    return this.#host.dispatchEvent(new CustomEvent(`nqueens-${name}`, options));
  }
}
