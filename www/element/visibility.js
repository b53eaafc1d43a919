/** Whether an element is in view, and whether anyone is waiting for it regardless. */
export class Sight {
  /** Whether it lies in the window, where it may still be transparent. */
  near = false;
  #awaited = 0;
  /** @type {((value?: unknown) => void)[]} */
  #sleepers = [];
  #host;
  #observers;

  /**
   * @param {HTMLElement} host
   * @param {() => void} changed Called when it comes or goes, or is resized.
   */
  constructor(host, changed) {
    this.#host = host;
    const crossing = new IntersectionObserver((entries) => {
      this.near = entries[entries.length - 1].isIntersecting;
      this.#wake();
      changed();
    });
    this.#observers = [crossing, new ResizeObserver(changed)];
  }

  /** A slide deck that fades keeps its next slide in the window, unseen. */
  get visible() {
    const options = { checkOpacity: true, checkVisibilityCSS: true };
    return this.near && (this.#host.checkVisibility?.(options) ?? !this.#host.closest("[hidden]"));
  }

  /** Asked at once, since the focus may just have scrolled it in. Only `near` sees past a frame. */
  get inWindow() {
    const { top, bottom } = this.#host.getBoundingClientRect();
    return window.parent === window ? bottom > 0 && top < innerHeight : this.near;
  }

  start() {
    for (const observer of this.#observers) observer.observe(this.#host);
  }

  stop() {
    for (const observer of this.#observers) observer.disconnect();
    this.near = false;
    this.#wake();
  }

  /** Resolves once work on the element is worth doing. */
  async wanted() {
    if (!this.near && !this.#awaited) await new Promise((wake) => this.#sleepers.push(wake));
  }

  /** Counts the element as wanted until `work` is done. @param {Promise<unknown>} work */
  waitFor(work) {
    this.#awaited++;
    this.#wake();
    return work.finally(() => this.#awaited--);
  }

  #wake() {
    for (const wake of this.#sleepers.splice(0)) wake();
  }
}
