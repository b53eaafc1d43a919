/** Whether an element is in view, and whether anyone is waiting for it regardless. */
export class Sight {
  visible = false;
  #awaited = 0;
  /** @type {(() => void)[]} */
  #sleepers = [];
  #host;
  #observers;

  /**
   * @param {HTMLElement} host
   * @param {() => void} seen Called when it comes into view, or is resized there.
   */
  constructor(host, seen) {
    this.#host = host;
    const look = () => {
      if (!this.visible) return;
      this.#wake();
      seen();
    };
    const crossing = new IntersectionObserver((entries) => {
      this.visible = entries[entries.length - 1].isIntersecting;
      look();
    });
    this.#observers = [crossing, new ResizeObserver(look)];
  }

  start() {
    for (const observer of this.#observers) observer.observe(this.#host);
  }

  stop() {
    for (const observer of this.#observers) observer.disconnect();
    this.visible = false;
    this.#wake();
  }

  /** Resolves once work on the element is worth doing. */
  async wanted() {
    if (this.visible || this.#awaited > 0) return;
    await new Promise((resolve) => this.#sleepers.push(() => resolve(null)));
  }

  /**
   * Counts the element as wanted until `work` is done.
   * @param {Promise<unknown> | undefined} work
   */
  async waitFor(work) {
    this.#awaited++;
    this.#wake();
    try {
      await work;
    } finally {
      this.#awaited--;
    }
  }

  #wake() {
    for (const wake of this.#sleepers.splice(0)) wake();
  }
}
