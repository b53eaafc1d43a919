/** What the reader has made of one search. A new search starts with a new one. */
import { SquareCounts } from "./counts.js";
import { Quiz } from "./quiz.js";

export class Interaction {
  /** @type {import("../../ui/view.js").Pointed} */
  pointed = {};
  /** While `predict` is on. @type {Quiz | undefined} */
  quiz;
  /** While `counts` is on. @type {SquareCounts | undefined} */
  counts;
  /** What many starts of a local search have come to. @type {import("../../i18n/translator.js").Phrase | undefined} */
  trials;
  /** @type {import("../../engine/hint.js").Hint | undefined} */
  hint;
  /** Whether they have asked again, and so are shown the square. */
  isHintRepeated = false;
  /** The step that listeners last heard of. @type {number | undefined} */
  reportedStep;
  #lifetime = new AbortController();

  /** Aborts when the search is replaced. */
  get signal() {
    return this.#lifetime.signal;
  }

  /**
   * Opens or closes the quiz and the counts, as the settings ask.
   * @param {import("../attributes.js").Settings} settings
   * @param {import("./player.js").Player} player
   * @param {() => void} onChange
   */
  follow({ predict, counts }, player, onChange) {
    const backtracks = ["search", "recording"].includes(player.firstFrame.kind);
    if (predict && backtracks) this.quiz ??= new Quiz(player);
    else this.quiz = undefined;

    if (counts && backtracks) this.counts ??= new SquareCounts(player.firstFrame, onChange);
    else {
      this.counts?.stop();
      this.counts = undefined;
    }
  }

  end() {
    this.counts?.stop();
    this.#lifetime.abort();
  }
}
