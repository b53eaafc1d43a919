/** Keeps an element in its host's language, whenever that changes or its file arrives. */
import { dequal } from "dequal/lite";
import { addLanguage, DEFAULT_LANGUAGE, languageFor } from "../i18n/languages.js";
import { createTranslator } from "../i18n/translator.js";

/** @type {Set<LanguageWatcher>} */
const watchers = new Set();

/** Language files push onto one list, so that they work before this script or after it. */
export function receiveLanguages() {
  globalThis.nqueensLanguages ??= [];
  nqueensLanguages.forEach(addLanguage);
  nqueensLanguages.push = (...files) => {
    files.forEach(addLanguage);
    for (const watcher of watchers) watcher.update();
    return 0;
  };
}

export class LanguageWatcher {
  #language = DEFAULT_LANGUAGE;
  #observer = new MutationObserver(() => this.update());
  #element;
  #onChange;

  /**
   * @param {Element} element
   * @param {(t: import("../i18n/translator.js").Translator) => void} onChange
   */
  constructor(element, onChange) {
    this.#element = element;
    this.#onChange = onChange;
  }

  /** Reads the language, and watches for changes from now on. */
  update() {
    let tag;
    // `lang` is inherited through shadow roots too.
    for (let node = this.#element; node; ) {
      const root = /** @type {ShadowRoot} */ (node.getRootNode());
      this.#observer.observe(root, { subtree: true, attributeFilter: ["lang"] });
      tag ??= node.closest("[lang]")?.getAttribute("lang");
      // A detached link is a root with a `host` too, which is a text. Only a shadow root has a `mode`.
      node = root.mode && root.host;
    }
    watchers.add(this);
    const language = languageFor(tag || "en");
    if (dequal(language, this.#language)) return;
    this.#language = language;
    this.#onChange(createTranslator(language));
  }

  stop() {
    this.#observer.disconnect();
    watchers.delete(this);
  }
}
