/** A step of the solver, as the lines and calls of the program on show. */
import { ALGORITHMS } from "../algorithms.js";
import { brief, capital, say } from "../../i18n/translator.js";
import { languagesOf, listing, oriented } from "./listing.js";

/** @import { Puzzle } from "../setup.js" */
/** @import { Call, Code, Data, Frame, Language } from "./source.js" */

/**
 * The marks of the lines that ran in a step, in order.
 * @type {(frame: Frame, top: Call, has: (mark: string) => boolean) => string[]}
 */
function marksOf({ event, done, deadEnd, outlook }, top, has) {
  const entering = ["enter", "prune", outlook?.fresh ? "revise" : "", deadEnd ? "" : "pick"];
  if (!event) return ["start", ...entering];
  if (event.type === "solution") return ["base", "succeed", has("succeed") || done ? "start" : ""];
  const ending = done ? ["return", "start"] : [];
  if (event.type === "reject") return ["test", "reject", ...ending];
  if (event.type === "place") {
    return ["test", "choose", "call", ...(top.line === null ? [] : entering)];
  }
  const left = top.line === null ? "base" : top.tried === null && has("stuck") ? "stuck" : "return";
  return [left, "undo", "next", ...ending];
}

/**
 * @param {Frame} frame
 * @param {Puzzle} puzzle
 * @param {{ language: Language, fast?: boolean, first: boolean }} form
 * @param {Data} data
 * @param {Call[]} calls
 * @returns {Code}
 */
export function codeAt(frame, puzzle, form, { index, registers }, calls) {
  const languages = languagesOf(puzzle);
  const language =
    (!form.fast && languages.find((it) => it === "pseudocode")) ||
    (languages.includes(form.language) ? form.language : "python");
  const stopping = listing(puzzle, language, true);
  const first = form.first && stopping.length > 0;
  const lines = first ? stopping : listing(puzzle, language);
  const solved = first && frame.stats.solutions > 0;
  const stopped = solved && frame.step > frame.marks[0];
  const has = (/** @type {string} */ name) => lines.some(({ mark }) => mark === name);
  const marks = stopped ? [] : marksOf(frame, calls[calls.length - 1], has);
  const ran = [...new Set(marks)].flatMap((name) =>
    lines.filter(({ mark }) => name && mark === name),
  );
  const start = lines.findIndex(({ mark }) => mark === "solve");

  const { masks } = ALGORITHMS[puzzle.algorithm];
  const [outer, inner] = oriented("row col", puzzle).split(" ");
  const truth = language === "python" ? capital(`${solved}`) : `${solved}`;
  /** Calls are numbered from 0 whatever the labels, as the code's variables are. @param {Call} call */
  function shown({ line, tried, found, returned }) {
    const count = found === null ? "…" : brief(found);
    const square = tried === null ? "" : masks ? `1<<${tried}` : `${tried}`;
    return {
      name: !masks
        ? `solve(${line ?? puzzle.n})`
        : line === null
          ? say("full")
          : `${outer} ${line}`,
      values: first ? [square] : [square, line === null ? "" : count],
      returned: returned || solved ? (first ? truth : count) : null,
    };
  }
  const notes = [
    stopped && say("stopped", { step: frame.marks[0] }),
    masks && puzzle.n > 31 && /java|cpp/.test(language) && say("narrowMasks"),
    puzzle.pins[0] && say("codePins"),
    puzzle.blocked[0] && say("codeBlocked"),
  ];
  return {
    lines: lines.map((line, at) => ({
      text: line.text,
      turn: ran.indexOf(line) + 1,
      aside: at < start,
    })),
    note: notes.filter(Boolean).join(" "),
    language,
    languages,
    hasFirst: stopping.length > 0,
    variables: [masks ? "bit" : inner, ...(first ? [] : ["found"])],
    calls: stopped ? [] : calls.map(shown),
    pending: calls.some(({ found }) => found === null),
    index: oriented(index, puzzle),
    registers: registers.map((each) => ({ ...each, name: oriented(each.name, puzzle) })),
  };
}
