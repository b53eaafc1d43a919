/** Keeps an element in its host's language, whenever that changes or its file arrives. */
import { addLanguage, languageFor, USUAL } from "../i18n/languages.js";

/** @type {Set<HostLanguage>} */
const followers = new Set();

/** Language files push onto one list, so that they work before this script or after it. */
export function receiveLanguages() {
  globalThis.nqueensLanguages ??= [];
  nqueensLanguages.forEach(addLanguage);
  nqueensLanguages.push = (...files) => {
    files.forEach(addLanguage);
    for (const follower of followers) follower.look();
    return 0;
  };
}

export class HostLanguage {
  current = USUAL;
  #observer = new MutationObserver(() => this.look());
  #host;
  #changed;

  /** @param {Element} host @param {() => void} changed */
  constructor(host, changed) {
    this.#host = host;
    this.#changed = changed;
  }

  look() {
    let tag;
    // `lang` is inherited through shadow roots too.
    for (let node = this.#host; node; ) {
      const root = /** @type {ShadowRoot} */ (node.getRootNode());
      this.#observer.observe(root, { subtree: true, attributeFilter: ["lang"] });
      tag ??= node.closest("[lang]")?.getAttribute("lang");
      node = root.mode && root.host;
    }
    followers.add(this);
    const found = languageFor(tag || "en");
    if (JSON.stringify(found) === JSON.stringify(this.current)) return;
    this.current = found;
    this.#changed();
  }

  stop() {
    this.#observer.disconnect();
    followers.delete(this);
  }
}
