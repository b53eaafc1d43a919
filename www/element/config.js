/** What an element's attributes ask for, and what is wrong with them. */

import { readMarks } from "../engine/marks.js";
import * as check from "../engine/validate.js";
import { messageOf } from "../engine/errors.js";
import { openAny, puzzleOf } from "../engine/setup.js";
import { say } from "../i18n/translator.js";
import { NAMES, readSetting, settingsOf } from "./attributes.js";

/** @import { Puzzle } from "../engine/setup.js" */

export class Wishes {
  /** The last good value of each attribute. */
  settings = settingsOf({});
  /** Messages, by what they are about. @type {Map<string, string>} */
  problems = new Map();
  /**
   * Lists that were given as squares, by attribute, until the size is settled and they can be named.
   * @type {Record<string, unknown>}
   */
  squares = {};

  /** The last good marks. @type {import("../engine/marks.js").Annotation[]} */
  marks = [];

  /**
   * Runs a check, and notes its complaint or withdraws the last one. Returns whether it passed.
   * @type {(subject: string, test: () => unknown) => boolean}
   */
  attempt(subject, test) {
    try {
      test();
      this.problems.delete(subject);
    } catch (error) {
      this.problems.set(subject, messageOf(error));
    }
    return !this.problems.has(subject);
  }

  /** @type {(name: import("./attributes.js").Name, text: string | null) => boolean} */
  read(name, text) {
    delete this.squares[name];
    return this.attempt(name, () =>
      Object.assign(this.settings, { [name]: readSetting(name, text) }),
    );
  }

  /**
   * The puzzle that they describe. If that is refused, the board keeps what it had.
   * @type {(host: HTMLElement, previous?: Puzzle) => Puzzle}
   */
  puzzle(host, previous) {
    const { settings } = this;
    const { n, mode, algorithm, order, from, to } = settings;
    if (to < from) this.problems.set("range", say("backward", { from, to }));
    else this.problems.delete("range");
    let puzzle = previous ?? puzzleOf({ ...settingsOf({}), n });
    /** @param {Puzzle} wanted */
    const take = (wanted) => {
      openAny(wanted).free();
      puzzle = wanted;
    };
    const whole = this.attempt("puzzle", () => {
      for (const [name, list] of Object.entries(this.squares))
        host.setAttribute(name, check.toChess(check.places(name, list, n), n));
      take(puzzleOf(settings));
    });
    // What isn't at fault still counts: the mode, algorithm and order, on a first board the
    // squares, and in a puzzle either its board or its reader's queens.
    const plays = mode === "puzzle";
    const parts = [
      () => ({ mode, algorithm, order, start: mode === puzzle.mode ? puzzle.start : [] }),
      () => !previous && check.board(n, settings),
      () => plays && puzzleOf({ ...settings, start: "" }),
      () => plays && { start: check.places("start", settings.start, n) },
    ];
    for (const part of whole ? [] : parts) {
      try {
        take({ ...puzzle, ...part() });
      } catch {}
    }
    if (puzzle.n !== previous?.n) this.marks = [];
    this.attempt("marks", () => {
      this.marks = readMarks(settings.marks, puzzle.n);
    });
    return puzzle;
  }

  /** Words the complaints about attributes again. @param {HTMLElement} host */
  reword(host) {
    for (const name of NAMES) if (this.problems.has(name)) this.read(name, host.getAttribute(name));
  }
}
