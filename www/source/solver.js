/** The built-in search, as a source. */
import { toBytes } from "../engine/check.js";
import { inWasm } from "../engine/errors.js";
import { openSearch, seeking } from "../engine/handle.js";
import { ALGORITHMS } from "../text/algorithms.js";
import { say } from "../text/say.js";
import { listing, oriented } from "./listing.js";

/** @import { Puzzle } from "../engine/handle.js" */
/** @import { Code, Data, Frame, Language, Source } from "./source.js" */

/** @type {(puzzle: Puzzle) => Source} */
export function solver(puzzle) {
  const handle = openSearch(puzzle);
  handle.preview();
  return {
    offers: ["tree", "code", "solutions"],
    get step() {
      return handle.step;
    },
    get done() {
      return handle.done;
    },
    get onSolution() {
      return handle.onSolution;
    },
    play: (...args) => inWasm(() => handle.play(...args)),
    seek: (...args) => seeking(handle, ...args),
    state: () => handle.state(),
    frame({ tree, code, cell, solutions: page } = {}) {
      const frame = { ...handle.state(), ...handle.scene(), order: puzzle.order };
      if (tree) frame.tree = handle.tree();
      if (page) frame.gallery = handle.gallery(page.count, page.grouped, page.start, page.length);
      if (code) frame.code = codeAt(frame, puzzle, code, handle.data());
      if (code && cell) frame.code.cell = handle.cell(cell.row, cell.col);
      return frame;
    },
    judge: (guess) => handle.judge(toBytes(guess ? [guess] : [])),
    free: () => handle.free(),
  };
}

/** @type {(frame: Frame, puzzle: Puzzle, language: Language, data: Data) => Code} */
function codeAt({ event, deadEnd, done, path, line }, puzzle, language, { index, registers }) {
  const lines = listing(puzzle, language);
  const stuck = deadEnd && event?.type === "place" && lines.some(({ mark }) => mark === "stuck");
  const lit =
    !event || (done && event.type !== "solution") ? "start" : stuck ? "stuck" : event.type;
  // Calls are numbered from 0 whatever the labels, as the code's variables are.
  const [outer, inner] = /** @type {("row" | "col")[]} */ (oriented("row col", puzzle).split(" "));
  /** @type {Code["calls"]} */
  const calls = path.map((queen) => [`${outer} ${queen[outer]}`, `${inner} ${queen[inner]}`]);
  const limit = say(language === "python" ? "growingMasks" : "narrowMasks");
  const notes = [ALGORITHMS[puzzle.algorithm].masks && limit, puzzle.pins[0] && say("codePins")];
  return {
    lines: lines.map(({ text, mark }) => ({ text, lit: mark === lit })),
    calls: done ? [] : [...calls, [line === null ? say("full") : `${outer} ${line}`]],
    note: notes.filter(Boolean).join(" "),
    index: oriented(index, puzzle),
    registers: registers.map((register) => ({
      ...register,
      name: oriented(register.name, puzzle),
    })),
  };
}
