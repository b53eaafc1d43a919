/** Checks a program at one stage. check/judge/src/course chooses the runs and judges them. */
import { StageCheck } from "built:judge";
import { check, init, MAX_PROGRAM_CHARACTERS } from "../checker.js";
import { languageWithId } from "../languages/index.js";
import { countingChecks } from "./checks.js";
import { firstLineOf, section } from "./code.js";
import { functionsOf, withoutPrivate } from "./declarations.js";
import { slipIn } from "./slips.js";
import { parametersOf } from "./stages.js";
import { hintOrder } from "./steps.js";

/** @import { Callee, Goal, Job, Stage, StageReport, Trial } from "built:judge" */
/** @import { Context, Result } from "../checker.js" */
/** @import { Request } from "../sandbox/protocol.js" */
/** @import { LanguageId } from "./stages.js" */

/**
 * The judge's report, with what only the text shows. `firstLine` is that of the starter's function.
 * @typedef {StageReport & { firstLine: string, hintOrder: number[], slip?: import("./slips.js").Slip }} Report
 */

/**
 * A program that is too long has no `report`. `search` is Check's own result on the function.
 * @typedef {{ report?: Report, search?: Result }} StageResult
 */

/** Enough to see the calls of a 6×6 search. */
const MOST_EVENTS = 4000;

/** What starts each driver. */
const STARTS = {
  python: "run_stage(n)",
  javascript: "runStage(n)",
  java: "CourseDriver.runStage(n)",
  cpp: "runStage(n)",
};

/** The stages that search: the task that Check knows each as, and the driver that starts it. @type {Partial<Record<Stage, { goal: Goal, driver?: string }>>} */
const SEARCHES = {
  recursion: { goal: "first", driver: "queens" },
  undo: { goal: "first", driver: "queens" },
  count: { goal: "count", driver: "count" },
  boards: { goal: "leetcode-51" },
  fast: { goal: "count", driver: "count" },
};

/** @type {(stage: Stage, callee: Callee) => string} */
const callOf = (stage, { name, owner }) =>
  `${owner ? `${owner}().` : ""}${name}(${parametersOf(stage).join(", ")})`;

/** A driver comes after the program, whose lines therefore keep their numbers. @type {(source: string, language: LanguageId, driver: string, values: Record<string, string>) => string} */
function withDriver(source, language, driver, values) {
  const template = section(language, "drivers", driver);
  const program = language === "java" ? withoutPrivate(source) : source;
  return `${program}\n${template.replace(/\$([A-Z]+)/g, (_, name) => values[name])}`;
}

/** @type {(trial: Trial, source: string, language: LanguageId) => Promise<Request>} */
async function requestFor({ stage, callee, cases, watches }, source, language) {
  /** @type {Job} */
  const job = {
    size: 4,
    withoutArguments: false,
    replace: null,
    call: callee && STARTS[language],
    callTwice: false,
    mostEvents: watches === "calls" ? MOST_EVENTS : 0,
    byReference: [],
  };
  if (!callee) return { source, job };

  const lists = JSON.stringify(cases.map(({ n, col, queens }) => [n, col, ...queens]));
  const hasBraces = language === "java" || language === "cpp";
  const call = callOf(stage, callee);
  const values = {
    CASES: hasBraces ? lists.replaceAll("[", "{").replaceAll("]", "}") : lists,
    // Java prints strings without their quotes.
    CALL: language === "java" && stage === "boards" ? `quoted(${call})` : call,
  };
  const counter = section(language, "drivers", "counter");
  // A counted run shows no line numbers, so its counter can come first, as C++ needs.
  const program =
    watches === "checks"
      ? counter + (await countingChecks(source, language))
      : `${source}\n${counter}`;
  return { source: withDriver(program, language, "cases", values), job };
}

/** @type {(source: string, stage: Stage, languageId: LanguageId, context: Context) => Promise<StageReport>} */
async function reportOn(source, stage, languageId, { host, signal, progress }) {
  const language = languageWithId(languageId);
  if (!language?.openRunner) throw new Error(`Check has no runner for ${languageId}.`);
  const runner = await language.openRunner(host, signal, (it) => progress({ ...it, language }));
  const attempt = new StageCheck(source, stage);
  /** @type {import("../sandbox/protocol.js").Listener} */
  const listener = {
    events: (json) => attempt.events(json),
    survey(json) {
      if (languageId !== "java" && languageId !== "cpp") return attempt.survey(json);
      const functions = functionsOf(source, languageId);
      attempt.survey(JSON.stringify({ ...JSON.parse(json), functions }));
    },
  };
  try {
    for (let trial = attempt.nextTrial(); trial; trial = attempt.nextTrial()) {
      const ending = await runner.run(await requestFor(trial, source, languageId), listener);
      signal.throwIfAborted();
      attempt.end(ending);
    }
    return attempt.report();
  } finally {
    attempt.free();
    runner.close();
  }
}

/** Check follows only a search that starts on an empty board. @type {(source: string, report: StageReport, language: LanguageId, context: Context) => Promise<Result | undefined>} */
async function searchOf(source, report, language, context) {
  const { stage, callee, shown, kind, flaw } = report;
  const search = SEARCHES[stage];
  if (!search || !callee || !shown || shown.case.queens.length > 0) return undefined;
  // A greedy search passes squares over on purpose, which Check would call a fault.
  if (stage === "recursion" && kind !== "correct") return undefined;
  // A slow search takes the same steps as a fast one, so they would show nothing.
  if (flaw === "tooManyChecks" || flaw === "notCounted") return undefined;
  const call = callOf(stage, callee);
  const { goal, driver } = search;
  const program = driver ? withDriver(source, language, driver, { CALL: call }) : source;
  // The fast count is measured on 8×8, but a smaller search is better to watch.
  const n = stage === "fast" && kind === "correct" ? 5 : shown.case.n;
  const options = { readAs: language, goal, n, call: driver ? STARTS[language] : call };
  const result = await check(program, options, context);
  if (result.report?.rows[result.report.about]?.search) return result;
  result.judgement?.free();
}

/** @type {(source: string, stage: Stage, language: LanguageId, context: Context) => Promise<StageResult>} */
export async function checkStage(source, stage, language, context) {
  await init();
  if (source.length > MAX_PROGRAM_CHARACTERS) return {};
  const judged = await reportOn(source, stage, language, context);
  const report = {
    ...judged,
    firstLine: firstLineOf(judged.stage, language),
    hintOrder: hintOrder(source, judged.stage, language),
    slip: judged.flaw ? slipIn(source, language, judged.finding) : undefined,
  };
  return { report, search: await searchOf(source, report, language, context) };
}
