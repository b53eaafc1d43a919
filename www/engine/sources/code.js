/** A step of the solver, as the lines, calls and data of the program on show. */
import { capital } from "../../i18n/translator.js";
import { ALGORITHMS } from "../algorithms.js";
import { languagesOf, listing, oriented } from "./listing.js";

/** @import { Call, Cell, Data, SearchHandle } from "built:solver" */
/** @import { Setup } from "../setup.js" */
/** @import { CodeRequest, Frame } from "./source.js" */

/** @typedef {"cpp" | "java" | "python" | "javascript" | "pseudocode"} Language */

/**
 * @typedef {object} Line
 * @property {string} text
 * @property {string} marked The same, but in pseudocode its keywords are in backticks.
 * @property {number} turn Its place, from 1, among the lines that ran in this step; or 0.
 * @property {boolean} isHelper Whether it comes before the recursive function.
 */

/**
 * @typedef {object} Program
 * @property {Line[]} lines
 * @property {string} note
 * @property {Language} language The one on show.
 * @property {Language[]} languages All that this search has a program in.
 * @property {boolean} hasFirstOnly Whether there is a form that stops at the first solution.
 * @property {string[]} variables The names of a call's variables.
 * @property {{ name: string, values: string[], returned: string | null }[]} calls Outermost first.
 * @property {boolean} pending Whether asking again will fill in more of the calls' counts.
 * @property {Cell} [cell] The one that is pointed at.
 */

/** @typedef {Program & Data} Code */

/** The tags of the lines that a new call runs before it tries a square. @param {Frame} frame */
function tagsOnEntry({ line, deadEnd, lookahead }) {
  // On a full board the call runs only its base case. For a solution, that is the next step.
  if (line === null) return deadEnd ? ["base"] : [];
  const tags = ["enter", "prune"];
  if (lookahead?.fresh) tags.push("revise");
  // Lines tagged `pick` come after the return from a dead end.
  if (!deadEnd) tags.push("pick");
  return tags;
}

/**
 * The tags of the lines that ran in a step, in order. A program need not have them all.
 * tests/api/lit-lines.test.js holds these to real traces of the programs.
 * @type {(frame: Frame, innermost: Call, has: (tag: string) => boolean) => string[]}
 */
function tagsThatRan(frame, innermost, has) {
  const { event, done, deadEnd } = frame;
  const wasStuck = innermost.tried === null && has("stuck");
  const exit = wasStuck ? "stuck" : "return";
  const ending = done ? ["return", "start"] : [];
  switch (event?.type) {
    case undefined:
      return ["start", ...tagsOnEntry(frame), ...(done && deadEnd ? [exit] : [])];
    case "solution":
      return has("succeed") || done ? ["base", "succeed", "start"] : ["base"];
    case "reject":
      return ["test", "reject", ...ending];
    case "place":
      return ["test", "choose", "call", ...tagsOnEntry(frame)];
    case "backtrack":
      return [innermost.line === null ? "base" : exit, "undo", "release", "next", ...ending];
  }
}

/** @type {(request: CodeRequest, languages: Language[]) => Language} */
function chooseLanguage({ language, fast }, languages) {
  if (!fast && languages.includes("pseudocode")) return "pseudocode";
  return languages.includes(language) ? language : "python";
}

/** @type {(frame: Frame, setup: Setup, handle: SearchHandle, request: CodeRequest) => Code} */
export function codeAt(frame, setup, handle, request) {
  const { t, cell } = request;
  const calls = handle.calls();
  const { index, registers } = handle.data();
  const languages = languagesOf(setup);
  const language = chooseLanguage(request, languages);
  const hasFirstOnly = listing(setup, language, true).length > 0;
  const firstOnly = request.firstOnly && hasFirstOnly;
  const lines = listing(setup, language, firstOnly, t);

  // The board goes on after a program that stops at its first solution.
  const hasSucceeded = firstOnly && frame.stats.solutions > 0;
  const hasStopped = hasSucceeded && frame.step > frame.solutionSteps[0];
  const has = (/** @type {string} */ tag) => lines.some((line) => line.tag === tag);
  const tags = hasStopped ? [] : tagsThatRan(frame, calls[calls.length - 1], has);
  const ran = [...new Set(tags)].flatMap((tag) => lines.filter((line) => line.tag === tag));
  const solveAt = lines.findIndex(({ tag }) => tag === "solve");

  const { usesMasks } = ALGORITHMS[setup.algorithm];
  const [lineVariable, placeVariable] = oriented("row col", setup).split(" ");
  const success = language === "python" ? capital(`${hasSucceeded}`) : `${hasSucceeded}`;

  /** Calls are numbered from 0 whatever the labels, as the code's variables are. @param {Call} call */
  function nameOf({ line }) {
    if (!usesMasks) return `solve(${line ?? setup.n})`;
    return line === null ? t("full") : `${lineVariable} ${line}`;
  }

  /** @param {Call} call */
  function describe(call) {
    const name = nameOf(call);
    const place = call.tried === null ? "" : `${usesMasks ? "1<<" : ""}${call.tried}`;
    const hasReturned = call.returned || hasSucceeded;
    if (firstOnly) return { name, values: [place], returned: hasReturned ? success : null };
    const found = call.found === null ? "…" : t.compact(call.found);
    const values = [place, call.line === null ? "" : found];
    return { name, values, returned: hasReturned ? found : null };
  }

  const notes = [
    hasStopped && t("stopped", { step: frame.solutionSteps[0] }),
    usesMasks && setup.n > 31 && /java|cpp/.test(language) && t("narrowMasks"),
    setup.pins.length > 0 && t("codePins"),
    setup.blocked.length > 0 && t("codeBlocked"),
  ];
  return {
    lines: lines.map((line, at) => ({
      text: line.text.replaceAll("`", ""),
      marked: line.text,
      turn: ran.indexOf(line) + 1,
      isHelper: at < solveAt,
    })),
    note: notes.filter(Boolean).join(" "),
    language,
    languages,
    hasFirstOnly,
    variables: [usesMasks ? "bit" : placeVariable, ...(firstOnly ? [] : ["found"])],
    calls: hasStopped ? [] : calls.map(describe),
    pending: calls.some(({ found }) => found === null),
    index: oriented(index, setup),
    registers: registers.map((each) => ({ ...each, name: oriented(each.name, setup) })),
    cell: cell ? handle.cell(cell.row, cell.col) : undefined,
  };
}
