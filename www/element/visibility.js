/** Whether an element is in view, and whether anyone is waiting for it regardless. */

/** No observer tells when a transparent slide fades in, so it is looked at this often. */
export const LOOK_AGAIN_MS = 200;

export class Visibility {
  /** It may still be transparent there. */
  isInViewport = false;
  /** How many promises of `ready` are pending. */
  #awaitedCount = 0;
  /** @type {((value?: unknown) => void)[]} */
  #waiting = [];
  #element;
  #observers;

  /**
   * @param {HTMLElement} element
   * @param {() => void} onChange Called when it comes or goes, or is resized.
   */
  constructor(element, onChange) {
    this.#element = element;
    const intersections = new IntersectionObserver((entries) => {
      this.isInViewport = entries[entries.length - 1].isIntersecting;
      this.#wake();
      onChange();
    });
    this.#observers = [intersections, new ResizeObserver(onChange)];
  }

  /** A slide deck that fades keeps its next slide in the viewport, unseen. */
  get isVisible() {
    if (!this.isInViewport) return false;
    const options = { checkOpacity: true, checkVisibilityCSS: true };
    return this.#element.checkVisibility?.(options) ?? !this.#element.closest("[hidden]");
  }

  /** Measured at once, since the focus may just have scrolled it in. Only the observer sees past an iframe. */
  get isInViewportNow() {
    if (window.parent !== window) return this.isInViewport;
    const { top, bottom } = this.#element.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  }

  start() {
    for (const observer of this.#observers) observer.observe(this.#element);
  }

  stop() {
    for (const observer of this.#observers) observer.disconnect();
    this.isInViewport = false;
    this.#wake();
  }

  /** Resolves once work on the element is worth doing. */
  async whenWanted() {
    if (this.isInViewport || this.#awaitedCount > 0) return;
    await new Promise((resolve) => this.#waiting.push(resolve));
  }

  /** Counts the element as wanted until `work` is done. @param {Promise<void>} work */
  wantUntil(work) {
    this.#awaitedCount++;
    this.#wake();
    return work.finally(() => this.#awaitedCount--);
  }

  #wake() {
    for (const resolve of this.#waiting.splice(0)) resolve();
  }
}
