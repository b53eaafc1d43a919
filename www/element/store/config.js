/** What a board's attributes ask for, and what is wrong with them. */
import { readBoard, readSquares, toChess } from "../../engine/board.js";
import { createError } from "../../engine/errors.js";
import { openHandle } from "../../engine/handles.js";
import { readMarks } from "../../engine/marks.js";
import { readSetup } from "../../engine/setup.js";
import { phrase } from "../../i18n/translator.js";
import { readSetting, settingsOf } from "../attributes.js";

/** @import { Setup } from "../../engine/setup.js" */
/** @import { Name } from "../attributes.js" */

/** Returns the setup, or throws if the solver refuses it. @param {Setup} setup */
function accepted(setup) {
  openHandle(setup).free();
  return setup;
}

export class Config {
  /** Each attribute as it is written. @type {import("../attributes.js").Values} */
  texts = {};
  /** The last good value of each attribute. */
  settings = settingsOf({});
  /** The last good marks. @type {import("../../engine/marks.js").Mark[]} */
  marks = [];
  /** Errors, by what they are about. @type {Map<Name | "range" | "setup", unknown>} */
  problems = new Map();
  /**
   * Lists that were given as squares. A square's chess name depends on the size, which may be set next.
   * @type {Map<Name, unknown>}
   */
  squaresAwaitingSize = new Map();

  /** Returns whether the text is good. @type {(name: Name, text: string | null) => boolean} */
  read(name, text) {
    this.texts[name] = text ?? undefined;
    this.squaresAwaitingSize.delete(name);
    return this.#attempt(name, () => {
      Object.assign(this.settings, { [name]: readSetting(name, text) });
    });
  }

  /**
   * The setup that the attributes describe. If that is refused, the board keeps what it had.
   * @type {(host: import("./store.js").Host, previous?: Setup) => Setup}
   */
  readSetup(host, previous) {
    const { n, from, to } = this.settings;
    this.#attempt("range", () => {
      if (to < from) throw createError(RangeError, phrase("backward", { from, to }));
    });
    /** @type {Setup | undefined} */
    let setup;
    this.#attempt("setup", () => {
      for (const [name, squares] of this.squaresAwaitingSize) {
        host.setAttribute(name, toChess(readSquares(name, squares, n), n));
      }
      setup = accepted(readSetup(this.settings));
    });
    setup ??= this.#salvage(previous);

    const size = setup.n;
    if (size !== previous?.n) this.marks = [];
    this.#attempt("marks", () => {
      this.marks = readMarks(this.settings.marks, size);
    });
    return setup;
  }

  /** The previous setup, with each part of the refused one that isn't at fault. @param {Setup} [previous] */
  #salvage(previous) {
    const { settings } = this;
    const { n, mode, algorithm, order } = settings;
    let setup = previous ?? readSetup({ ...settingsOf({}), n });
    /** @param {() => Partial<Setup>} part */
    function keepIfGood(part) {
      try {
        setup = accepted({ ...setup, ...part() });
      } catch {
        // The problem has been noted already.
      }
    }
    keepIfGood(() => ({ mode, algorithm, order, start: mode === setup.mode ? setup.start : [] }));
    if (!previous) keepIfGood(() => readBoard(n, settings));
    if (mode === "puzzle") {
      keepIfGood(() => readSetup({ ...settings, start: "" }));
      keepIfGood(() => ({ start: readSquares("start", settings.start, n) }));
    }
    return setup;
  }

  /**
   * Notes what `work` throws as the subject's problem, or else clears that. Returns whether it worked.
   * @type {(subject: Name | "range" | "setup", work: () => void) => boolean}
   */
  #attempt(subject, work) {
    try {
      work();
      this.problems.delete(subject);
      return true;
    } catch (error) {
      this.problems.set(subject, error);
      return false;
    }
  }
}
