/** Several searches on one clock: at each tick, each that hasn't finished takes one step. */
import { sessionOf } from "../../element/element.js";
import { cancelFrame, nextFrame } from "../../element/frames.js";
import { StepClock } from "../../element/pace.js";

/** @import { NQueensElement } from "../../../types/element.js" */
/** @import { Player } from "../../element/player.js" */

/** All lanes take this many steps before any takes more, so that they stay level. */
const STRIDE = 10_000;

export class Race {
  /** @type {NQueensElement[]} */
  boards = [];
  untilSolution = true;
  speed = 8;
  playing = false;
  #rushing = false;
  #ticker = new StepClock(0);
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  get #players() {
    return this.boards.flatMap((board) => sessionOf(board).player ?? []);
  }

  get clock() {
    return Math.max(0, ...this.#players.map(({ walker }) => walker.step));
  }

  get over() {
    return this.#players.every((player) => this.hasFinished(player));
  }

  /** @param {Player} player */
  hasFinished({ walker }) {
    return walker.done || (this.untilSolution && walker.onSolution);
  }

  /** @param {boolean} [rushing] Whether to go as fast as the machine does. */
  play(rushing = false) {
    if (this.over && !rushing) this.restart();
    [this.playing, this.#rushing, this.#ticker] = [true, rushing, new StepClock(1)];
    nextFrame(this.#tick);
    this.#update();
  }

  pause() {
    this.playing = false;
    cancelFrame(this.#tick);
    this.#update();
  }

  toggle() {
    if (this.playing) this.pause();
    else this.play();
  }

  restart() {
    for (const player of this.#players) player.jump(0);
    this.pause();
  }

  /** @param {1 | -1} direction */
  step(direction) {
    const { clock } = this;
    if (direction > 0) this.#advance(1);
    else
      for (const player of this.#players)
        if (player.walker.step === clock) player.jump(Math.max(0, clock - 1));
    this.pause();
  }

  /** @param {number} steps */
  #advance(steps) {
    const goal = this.clock + steps;
    for (const player of this.#players) {
      while (player.walker.step < goal && !this.hasFinished(player)) {
        player.advance(goal - player.walker.step, Infinity, this.untilSolution);
      }
    }
  }

  get #pace() {
    return this.#rushing ? Infinity : this.speed;
  }

  /** @type {import("../../element/frames.js").FrameTask} */
  #tick = (now, budget) => {
    const { steps } = this.#ticker.tick(now, this.#pace);
    // The boards only draw in these frames, so the race has their share of the time too.
    const deadline = performance.now() + Math.min(7, budget * (this.boards.length + 1));
    for (let left = steps; left > 0 && !this.over && performance.now() < deadline; left -= STRIDE) {
      this.#advance(Math.min(STRIDE, left));
    }
    if (this.over) return this.pause();
    nextFrame(this.#tick);
    this.#update();
  };

  #update() {
    for (const board of this.boards) {
      const session = sessionOf(board);
      const running = this.playing && session.player !== null && !this.hasFinished(session.player);
      const pace = running ? this.#pace : 0;
      if (pace !== session.screen.drivenPace) session.actions.redraw();
      session.screen.drivenPace = pace;
    }
    this.#changed();
  }
}
