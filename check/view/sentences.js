/** A result in words. */
import { hasSentence, listed, say } from "../strings/say.js";

/** @import { Finding, Place, Report, RowReport } from "built:judge" */
/** @import { Frame } from "../../www/engine/sources/source.js" */
/** @import { Result } from "../checker.js" */

/** A square's numbers, as the row's program counts. @type {(place: Place, row?: RowReport) => Place} */
function numbered(place, row) {
  const first = row?.search?.fromOne ? 1 : 0;
  return { row: place.row + first, col: place.col + first };
}

/** @type {(place: Place | null, row?: RowReport) => string | null} */
const squareName = (place, row) => place && say("square", { ...numbered(place, row) });

/** @type {(finding: Finding, row?: RowReport) => import("../strings/say.js").Values} */
function valuesOf({ line, square, queen, variable, text }, row) {
  const [filled, cross] = row?.search?.byColumns ? ["column", "row"] : ["row", "column"];
  const { solutions = 0, wrongBoards = 0 } = row?.given ?? {};
  return {
    line,
    variable,
    text,
    n: row?.n,
    expected: row?.expected,
    solutions,
    rightBoards: solutions || null,
    allBoards: solutions + wrongBoards > 1 ? solutions + wrongBoards : null,
    square: squareName(square, row),
    queen: squareName(queen, row),
    filledLine: square && say(filled, { ...numbered(square, row) }),
    crossLine: square && say(cross, { ...numbered(square, row) }),
  };
}

const rightRows = (/** @type {Report} */ { rows }) => rows.filter((row) => row.result === "right");

/** @type {(report: Report, hasSquares: boolean) => string[]} */
function claim(report, hasSquares) {
  const rows = rightRows(report);
  const sizes = listed(rows.map((row) => row.n));
  const { goal, upToSymmetry } = report.target ?? {};
  if (rows.every((row) => row.expected === 0)) return [say("correct.none", { sizes })];
  const main = say(`correct.${goal}${upToSymmetry ? ".unique" : ""}`, { sizes });
  return hasSquares ? [main, say("correct.withSquares")] : [main];
}

/** What held, for a verdict that isn't confirmed. @type {(report: Report, finding: Finding) => string[]} */
function held(report, { problem }) {
  const about = report.rows[report.about];
  const isAboutRightAnswer = /^unexplained|^changesOn/.test(problem);
  const sizes = report.rows.filter(
    (row) => row.result === "right" || (isAboutRightAnswer && row === about),
  );
  if (sizes.length > 0) return [say("held.answer", { sizes: listed(sizes.map((row) => row.n)) })];
  const { search, n } = about;
  const isClean = search && !search.isFaulty && !search.isPartial && problem !== "startsWithQueens";
  return isClean ? [say("held.search", { n, count: search.reached })] : [];
}

/**
 * The verdict's kind, its sentence, and the question that would settle it.
 * @type {(result: Result, hasSquares?: boolean) => { kind: Report["kind"], sentence: string, question?: string }}
 */
export function verdictOf({ report, refusal, language, readAs }, hasSquares = false) {
  if (!report)
    return { kind: "unread", sentence: say(`refusal.${refusal}`, { language: language?.name }) };
  const { kind, finding, rows, about } = report;
  if (!finding) return { kind, sentence: claim(report, hasSquares).join(" ") };
  const values = valuesOf(finding, rows[about]);
  /** A log may have its own wording. @param {string} key */
  const worded = (key) =>
    [`${key}.${readAs}`, key]
      .filter(hasSentence)
      .slice(0, 1)
      .map((it) => say(it, values));
  const parts = [
    ...(kind === "unconfirmed" ? held(report, finding) : []),
    ...worded(`problem.${finding.problem}`),
    ...(finding.cause ? worded(`cause.${finding.cause}`) : []),
  ];
  return { kind, sentence: parts.join(" "), question: worded(`question.${finding.problem}`)[0] };
}

/** How a text was read, and how a row's run was started. @type {(result: Result, row?: RowReport) => string} */
export function understood({ readAs, language }, row) {
  const { run, search, n } = row ?? {};
  const order = search?.byColumns ? "columns" : "rows";
  const parts = [];
  if (search && run) parts.push(say(`understood.${order}`, { ...run.squareSources[0] }));
  else if (search)
    parts.push(say(search.byColumns ? "understood.logColumns" : "understood.logRows"));
  else
    parts.push(
      say(`understood.${language?.name ? "language" : readAs}`, { language: language?.name }),
    );
  if (run?.replaced) parts.push(say("understood.replaced", { n, replaced: run.replaced }));
  if (run?.call) parts.push(say("understood.call", { call: run.call }));
  if (run?.input) parts.push(say("understood.input", { input: run.input }));
  return parts.join(" ");
}

/** The cells of one row of the evidence. @type {(row: RowReport, goal?: string) => { expected: string, given: string, search: string }} */
export function cellsOf(row, goal = "all") {
  const isCount = goal === "count" || goal === "leetcode-52";
  return {
    expected: expectedCell(row.expected, goal, isCount),
    given: givenCell(row, isCount),
    search: searchCell(row),
  };
}

/** @type {(count: number | null, goal: string, isCount: boolean) => string} */
function expectedCell(count, goal, isCount) {
  if (count === null)
    return goal === "first" ? say("cell.boards", { count: 1 }) : say("cell.unknown");
  if (isCount) return `${count}`;
  return say(goal === "first" && count > 1 ? "cell.anyBoard" : "cell.boards", { count });
}

/** @type {(row: RowReport, isCount: boolean) => string} */
function givenCell({ given, end, result }, isCount) {
  const { solutions, wrongBoards, count, denies } = given;
  if (/Limit$|backstop/.test(end)) return say("cell.stopped");
  if (end.startsWith("needs")) return say("cell.notRun");
  if (end !== "finished") return say("cell.error");
  if (wrongBoards > 0)
    return say(solutions > 0 ? "cell.rightAndWrong" : "cell.wrongBoards", {
      solutions,
      count: wrongBoards,
    });
  const boards = say("cell.boards", { count: solutions });
  if (count !== null && (isCount || (solutions === 0 && result !== "right"))) return count;
  if (count !== null && result !== "right")
    return say("cell.boardsAndCount", { boards, text: count });
  if (solutions > 0 || result === "right") return boards;
  return say(denies ? "cell.denies" : "cell.nothing");
}

/** @param {RowReport} row */
function searchCell({ search }) {
  if (!search) return say("cell.notFollowed");
  if (search.isFaulty) return say("cell.searchWrong");
  return say(search.isPartial ? "cell.searchPartial" : "cell.searchRight");
}

/** What a learner's search did in one step. @type {(frame: Frame & { codeLine: number }, row: RowReport) => string} */
export function stepSentence(frame, row) {
  const end = frame.done ? say(row.search?.isPartial ? "step.lastRecorded" : "step.last") : "";
  return `${eventSentence(frame, row)} ${end}`.trim();
}

/** @type {typeof stepSentence} */
function eventSentence({ event, conflicts, stats, codeLine: line }, row) {
  if (!event) return say("step.start");
  if (event.type === "solution") return say("step.solution", { count: stats.solutions });
  const square = squareName(event, row);
  const isHere = (/** @type {Place} */ place) => place.row === event.row && place.col === event.col;
  if (event.type === "backtrack") return say("step.backtrack", { square });
  if (event.type === "reject")
    return say(isHere(event.by) ? "step.skip" : "step.reject", {
      square,
      queen: squareName(event.by, row),
    });
  const attack = conflicts.find((it) => isHere(it.square) || isHere(it.by));
  if (!attack) return say("step.place", { line, square });
  const queen = squareName(isHere(attack.by) ? attack.square : attack.by, row);
  return say("step.placeAttacked", { line, square, queen });
}
