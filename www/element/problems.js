/** What is wrong with an element, by subject: an attribute, the range, the solver. */
export class Problems {
  /** @type {Map<string, string>} */
  #messages = new Map();
  /** @type {string[]} */
  #reported = [];

  /**
   * @param {string} subject
   * @param {string | false | undefined} message Nothing, once it is mended.
   */
  note(subject, message) {
    if (message) this.#messages.set(subject, message);
    else this.#messages.delete(subject);
  }

  /** @param {string} subject */
  about(subject) {
    return this.#messages.get(subject);
  }

  /**
   * Replaces them all with one that makes the others moot.
   * @param {string} message
   */
  fatal(message) {
    this.#messages = new Map([["solver", message]]);
  }

  get all() {
    return [...this.#messages.values()];
  }

  /** The messages that are new since the last call. */
  takeNews() {
    const news = this.all.filter((message) => !this.#reported.includes(message));
    this.#reported = this.all;
    return news;
  }
}
