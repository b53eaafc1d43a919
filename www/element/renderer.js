/** Draws one store in its element's shadow root, and gives it animation frames while it plays. */
import { drawFigure } from "../ui/figure.jsx";
import { cancelFrame, nextFrame } from "./frames.js";
import { errorsToShow, viewOf } from "./store/view.js";
import { addStyles, createProbe, prefersDark } from "./theme.js";
import { LOOK_AGAIN_MS, Visibility } from "./visibility.js";

/** @import { View } from "../ui/view.js" */

/** While the board is blurred the panels change this seldom, so that they don't flicker. */
const PANELS_EVERY_MS = 400;
/** On a slow computer they change less often still, and leave the time to the board. */
const PANELS_SHARE_OF_TIME = 0.07;
/** The counters change this seldom. Nobody can read them faster, and laying out text is most of a frame's cost. */
const TEXT_EVERY_MS = 100;

export class Renderer {
  #element;
  #root;
  #store;
  #isStale = false;
  #probe = createProbe(() => this.#onSurroundingsChange());
  /** What `theme="auto"` means here, once the probe can tell. @type {string | undefined} */
  #hostScheme;
  /** The last view with its panels filled in. @type {{ view: View, until: number } | undefined} */
  #panels;
  /** The view that the sentence, the counters and the controls show. @type {{ view: View, until: number } | undefined} */
  #text;

  /**
   * @param {HTMLElement} element
   * @param {import("./store/store.js").BoardStore} store
   */
  constructor(element, store) {
    this.#element = element;
    this.#store = store;
    this.#root = element.attachShadow({ mode: "open", delegatesFocus: true });
    this.visibility = new Visibility(element, () => this.#onSurroundingsChange());
  }

  start() {
    addStyles(this.#root);
    this.draw();
    this.#root.append(this.#probe);
    this.visibility.start();
  }

  stop() {
    this.visibility.stop();
    this.#panels = undefined;
    this.#text = undefined;
    cancelFrame(this.#onFrame);
  }

  /** @param {boolean} [isUrgent] Whether the panels are renewed too, even in fast play. */
  requestDraw(isUrgent) {
    if (isUrgent) this.#panels = undefined;
    this.#isStale = true;
    if (this.#store.player) nextFrame(this.#onFrame);
  }

  drawIfRequested() {
    if (this.#isStale) this.draw();
  }

  draw() {
    const store = this.#store;
    const { player, settings, phase } = store;
    const { counts } = store.interaction;
    if (counts && this.visibility.isInViewport && this.#element.offsetWidth) counts.start();
    this.#isStale = false;

    const now = performance.now();
    const keepsPanels = player?.playback.blurred && now < (this.#panels?.until ?? 0);
    const view = viewOf(store, keepsPanels ? undefined : this.#panelsWidth());
    view.isOutOfSight = !this.visibility.isInViewport;
    if (!keepsPanels || !this.#panels) this.#panels = { view, until: now + PANELS_EVERY_MS };
    const keepsText = keepsPanels && player.playing && now < (this.#text?.until ?? 0);
    if (!keepsText || !this.#text) this.#text = { view, until: now + TEXT_EVERY_MS };
    if (player) this.#hostScheme ??= this.#readHostScheme();
    drawFigure(this.#root, {
      view,
      textView: this.#text.view,
      panelsView: this.#panels.view,
      phase,
      scheme: settings.theme === "auto" ? (this.#hostScheme ?? "") : settings.theme,
      errors: errorsToShow(store),
    });
    if (!keepsPanels) {
      const cost = performance.now() - now;
      this.#panels.until = Math.max(this.#panels.until, now + cost / PANELS_SHARE_OF_TIME);
    }
    if (view.frame.tree?.pending || view.frame.code?.pending) this.requestDraw();
    if (!keepsText) store.publish(view);
  }

  #panelsWidth() {
    return this.#root.querySelector(".panels:not([hidden])")?.clientWidth ?? 0;
  }

  #readHostScheme() {
    return prefersDark(this.#probe) ? "dark" : "light";
  }

  /** The element has come or gone, been resized, or been given other colours. */
  #onSurroundingsChange() {
    const { player, settings, interaction } = this.#store;
    const schemeBefore = this.#hostScheme ?? "light";
    this.#hostScheme = this.#readHostScheme();
    if (!this.#element.offsetWidth) interaction.counts?.stop();
    // Before the solver loads too, so that the space reserved has the host's colours.
    if (this.#hostScheme !== schemeBefore) this.draw();
    const hasPanels = this.#panels?.view.panels.chosen;
    if (player?.playing || settings.counts || hasPanels) this.requestDraw(true);
  }

  /** @type {import("./frames.js").FrameTask} */
  #onFrame = (now, budget) => {
    const { player, interaction } = this.#store;
    if (!player) return;
    if (player.playing && this.visibility.isVisible) {
      // In a quiz, Play makes one move.
      if (interaction.quiz && !player.pendingSeek) interaction.quiz.proceed();
      else player.tick(now, budget);
      nextFrame(this.#onFrame);
    } else if (player.playing && this.visibility.isInViewport) {
      setTimeout(nextFrame, LOOK_AGAIN_MS, this.#onFrame);
    }
    this.drawIfRequested();
    this.#store.emitProgress();
  };
}
