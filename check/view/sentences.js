/** A result in words. */

import { refusalPhrase } from "../../www/engine/notation-words.js";
import { joinSentences } from "../../www/i18n/translator.js";
import { t } from "../../www/page/text.js";
import { explainError } from "./common-errors.js";
import { formatList, hasSentence, translate } from "./strings.js";

/** @import { Finding, Place, Report, RowReport } from "built:judge" */
/** @import { Frame } from "../../www/engine/sources/source.js" */
/** @import { Result } from "../checker.js" */

/** A square's numbers, as the row's program counts. @type {(place: Place, row?: RowReport) => Place} */
function numbered(place, row) {
  const first = row?.search?.fromOne ? 1 : 0;
  return { row: place.row + first, col: place.col + first };
}

/** @type {(place: Place | null, row?: RowReport) => string | null} */
const squareName = (place, row) => place && translate("place.square", { ...numbered(place, row) });

/** @type {(finding: Finding, row?: RowReport) => import("./strings.js").Values} */
function valuesOf({ line, square, queen, variable, text, refusal }, row) {
  const filled = row?.search?.byColumns ? "column" : "row";
  const cross = filled === "row" ? "column" : "row";
  const { solutions = 0, wrongBoards = 0 } = row?.given ?? {};
  return {
    line,
    variable,
    text: refusal ? refusalPhrase(refusal)(t) : text,
    n: row?.n,
    expected: row?.expected,
    solutions,
    rightBoards: solutions || null,
    allBoards: solutions + wrongBoards > 1 ? solutions + wrongBoards : null,
    square: squareName(square, row),
    queen: squareName(queen, row),
    filledLine: square && translate(`place.${filled}`, { ...numbered(square, row) }),
    crossLine: square && translate(`place.${cross}`, { ...numbered(square, row) }),
  };
}

const rightRows = (/** @type {Report} */ { rows }) => rows.filter((row) => row.result === "right");

/** @type {(report: Report, hasSquares: boolean) => string[]} */
function correctSentences(report, hasSquares) {
  const rows = rightRows(report);
  const sizes = formatList(rows.map((row) => row.n));
  const { goal, upToSymmetry } = report.target ?? {};
  if (rows.every((row) => row.expected === 0)) return [translate("correct.none", { sizes })];
  const main = translate(`correct.${goal}${upToSymmetry ? ".unique" : ""}`, { sizes });
  return hasSquares ? [main, translate("correct.withSquares")] : [main];
}

/** What could be confirmed, in a verdict that is unconfirmed as a whole. @type {(report: Report, finding: Finding) => string[]} */
function confirmedSentences(report, { problem }) {
  const about = report.rows[report.about];
  const isAboutRightAnswer = /^unexplained|^changesOn/.test(problem);
  const sizes = report.rows.filter(
    (row) => row.result === "right" || (isAboutRightAnswer && row === about),
  );
  if (sizes.length > 0)
    return [translate("held.answer", { sizes: formatList(sizes.map((row) => row.n)) })];
  const { search, n } = about;
  const isClean = search && !search.isFaulty && !search.isPartial && problem !== "startsWithQueens";
  return isClean ? [translate("held.search", { n, count: search.reached })] : [];
}

/** A JavaScript program can forge a diagnostic, so its key may be unknown. @param {Finding} finding */
function diagnosticSentence({ diagnostic, line }) {
  const key = `diagnostic.${diagnostic?.key}`;
  if (!diagnostic || !hasSentence(key)) return undefined;
  return translate("diagnostic.place", { line, problem: () => translate(key, diagnostic.values) });
}

/** What a common error means. The interpreter's diagnostics explain themselves. @param {Finding} finding */
function explanationOf({ problem, text, diagnostic }) {
  const isError = ["syntaxError", "error", "crashed"].includes(problem);
  return isError && !diagnostic ? explainError(text ?? "") : undefined;
}

/** An error or a limit that stopped a run, at any size. @type {(finding: Finding, n?: number, explanation?: string) => string} */
export function findingSentence(finding, n, explanation = explanationOf(finding)) {
  const values = { ...valuesOf(finding), n };
  const parts = [
    diagnosticSentence(finding) ?? translate(`problem.${finding.problem}`, values),
    finding.cause ? translate(`cause.${finding.cause}`, values) : explanation,
  ];
  return joinSentences(...parts);
}

/**
 * The verdict's kind, its sentence, and the question that would settle it.
 * @type {(result: Result, hasSquares?: boolean) => { kind: Report["kind"], sentence: string, question?: string }}
 */
export function verdictOf({ report, refusal, readAs }, hasSquares = false) {
  if (!report) return { kind: "unread", sentence: translate(`refusal.${refusal}`) };
  const { kind, finding, rows, about } = report;
  if (!finding) return { kind, sentence: joinSentences(...correctSentences(report, hasSquares)) };
  const values = valuesOf(finding, rows[about]);
  /** A log may have its own wording. @param {string} key */
  function sentenceFor(key) {
    const known = [`${key}.${readAs}`, key].find(hasSentence);
    return known && translate(known, values);
  }
  const parts = [
    ...(kind === "unconfirmed" ? confirmedSentences(report, finding) : []),
    diagnosticSentence(finding) ?? sentenceFor(`problem.${finding.problem}`),
    finding.cause ? sentenceFor(`cause.${finding.cause}`) : explanationOf(finding),
  ];
  const sentence = joinSentences(...parts);
  return { kind, sentence, question: sentenceFor(`question.${finding.problem}`) };
}

/** How a text was read, and how a row's run was started. @type {(result: Result, row?: RowReport) => string} */
export function readingSummary({ readAs, language }, row) {
  const { run, search, n } = row ?? {};
  const order = search?.byColumns ? "columns" : "rows";
  const parts = [];
  if (search && run) parts.push(translate(`understood.${order}`, { ...run.squareSources[0] }));
  else if (search)
    parts.push(translate(search.byColumns ? "understood.logColumns" : "understood.logRows"));
  else
    parts.push(
      translate(`understood.${language?.name ? "language" : readAs}`, { language: language?.name }),
    );
  if (run?.replaced) parts.push(translate("understood.replaced", { n, replaced: run.replaced }));
  if (run?.call) parts.push(translate("understood.call", { call: run.call }));
  if (run?.input) parts.push(translate("understood.input", { input: run.input }));
  return joinSentences(...parts);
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
    return goal === "first" ? translate("cell.boards", { count: 1 }) : translate("cell.unknown");
  if (isCount) return `${count}`;
  return translate(goal === "first" && count > 1 ? "cell.anyBoard" : "cell.boards", { count });
}

/** @type {(row: RowReport, isCount: boolean) => string} */
function givenCell({ given, end, result }, isCount) {
  const { solutions, wrongBoards, count, denies } = given;
  if (/Limit$|backstop/.test(end)) return translate("cell.stopped");
  if (end.startsWith("needs") || end === "unsupported") return translate("cell.notRun");
  if (end !== "finished") return translate("cell.error");
  if (wrongBoards > 0)
    return translate(solutions > 0 ? "cell.rightAndWrong" : "cell.wrongBoards", {
      solutions,
      count: wrongBoards,
    });
  const boards = translate("cell.boards", { count: solutions });
  if (count !== null && (isCount || (solutions === 0 && result !== "right"))) return count;
  if (count !== null && result !== "right")
    return translate("cell.boardsAndCount", { boards, text: count });
  if (solutions > 0 || result === "right") return boards;
  return translate(denies ? "cell.denies" : "cell.nothing");
}

/** @param {RowReport} row */
function searchCell({ search }) {
  if (!search) return translate("cell.notFollowed");
  if (search.isFaulty) return translate("cell.searchWrong");
  return translate(search.isPartial ? "cell.searchPartial" : "cell.searchRight");
}

/** What a learner's search did in one step. @type {(frame: Frame, row: RowReport, line?: number) => string} */
export function stepSentence(frame, row, line) {
  const sentence = eventSentence(frame, row, line);
  if (!frame.done) return sentence;
  if (row.search?.isPartial) return joinSentences(sentence, translate("step.lastRecorded"));
  if (row.end === "finished") return joinSentences(sentence, translate("step.last"));
  // The program may have stopped while it tested this square, and so never turned it down.
  if (frame.event?.type === "reject")
    return translate("step.stoppedAt", { square: squareName(frame.event, row) });
  return joinSentences(sentence, translate("step.stopped"));
}

/** @type {typeof stepSentence} */
function eventSentence({ event, conflicts, stats }, row, line) {
  if (!event) return translate("step.start");
  if (event.type === "solution") return translate("step.solution", { count: stats.solutions });
  const square = squareName(event, row);
  const isHere = (/** @type {Place} */ place) => place.row === event.row && place.col === event.col;
  if (event.type === "backtrack") return translate("step.backtrack", { square });
  if (event.type === "reject")
    return translate(isHere(event.by) ? "step.skip" : "step.reject", {
      square,
      queen: squareName(event.by, row),
    });
  const attack = conflicts.find((it) => isHere(it.square) || isHere(it.by));
  if (!attack) return translate("step.place", { line, square });
  const queen = squareName(isHere(attack.by) ? attack.square : attack.by, row);
  return translate("step.placeAttacked", { line, square, queen });
}
