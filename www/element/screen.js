/** One element's frames: in each it plays, draws one snapshot, and tells listeners. */
import { cancelFrame, nextFrame } from "./frames.js";
import { Hints } from "./hints.js";
import { FOLLOWABLE_SPEED } from "./pace.js";
import { Sight } from "./sight.js";
import { stepOf } from "./snapshot.js";

/** @import { Session } from "./session.js" */
/** @import { Quiz } from "./snapshot.js" */

export class Screen {
  /** Steps a second, while something other than the player moves the search. */
  drivenPace = 0;
  /** @type {Quiz | null} */
  quiz = null;
  /** Called before each draw. @type {Set<() => void>} */
  watchers = new Set();
  /** Whether something has changed since the last draw. */
  stale = false;

  #host;
  #session;
  /** The player and step that listeners last heard of. @type {[unknown, number]} */
  #reported = [null, 0];

  redraw = () => {
    this.stale = true;
    if (this.#session.player) nextFrame(this.#frame);
  };

  hints = new Hints(this.redraw);

  /**
   * @param {HTMLElement} host
   * @param {Session} session
   */
  constructor(host, session) {
    this.#host = host;
    this.#session = session;
    this.sight = new Sight(host, this.redraw);
  }

  stop() {
    this.sight.stop();
    this.hints.show(null);
    cancelFrame(this.#frame);
  }

  /** @type {import("./frames.js").FrameTask} */
  #frame = (now, budget) => {
    const { player } = this.#session;
    if (!player) return;
    if (player.playing && this.sight.visible) {
      player.tick(now, budget);
      nextFrame(this.#frame);
    }
    if (this.stale) this.draw();
    const { solution } = player;
    player.solution = null;
    // A watcher or a listener may change the board, and then this player's news is void.
    const current = () => this.#session.isCurrent(player);
    if (current() && (this.#reported[0] !== player || this.#reported[1] !== player.walker.step)) {
      this.#reported = [player, player.walker.step];
      this.emit("change", player.run.state);
    }
    if (solution && current()) this.emit("solution", solution);
  };

  draw() {
    this.stale = false;
    if (this.#session.player) for (const watcher of this.watchers) watcher();
    const { player, settings, figure } = this.#session;
    if (!player) return;
    const { hints, quiz } = this;
    const pace = player.pace || this.drivenPace;
    const blurred = pace > FOLLOWABLE_SPEED;
    const step = stepOf(player.run, settings.labels);
    figure.draw({ ...step, player, settings, hints, pace, blurred, quiz });
  }

  /**
   * @param {string} name
   * @param {unknown} detail
   */
  emit(name, detail, cancelable = false) {
    const options = { detail, bubbles: true, composed: true, cancelable };
    return this.#host.dispatchEvent(new CustomEvent(`nqueens-${name}`, options));
  }
}
