// The code panel lights the lines that ran in a step. Here the listings are really run, to see.
//
// A trace lists the tagged lines as they run: `{ index, isResumed, hasFound }`. A line is resumed
// when the call of `solve` that it made returns to it, with or without having found a solution.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { test } from "node:test";
import { importSource } from "../../tools/build.js";
import { ALGORITHMS } from "../../www/engine/algorithms.js";
import { english } from "../../www/i18n/translator.js";

const { listing, setupOf, sourceOf } = await importSource("tests/api/solver.js");

/** Enough calls of `solve` for the whole of any 6×6 search that prunes, and the first solution of an 8×8. */
const MAX_CALLS = 160;
const BOARDS = [...[1, 2, 3, 4, 6, 8].map((n) => ({ n })), { n: 5, order: "columns" }];

const LOOKAHEADS = [
  { algorithm: "forward-checking" },
  { algorithm: "forward-checking", lines: "fewest-options" },
  { algorithm: "fewest-options" },
  { algorithm: "arc-consistency" },
  { algorithm: "arc-consistency", lines: "fewest-options" },
].flatMap((search) => [search, { ...search, squares: "least-constraining" }]);
const SEARCHES = [
  { algorithm: "backtracking" },
  { algorithm: "backtracking", firstOnly: true },
  { algorithm: "branch-and-bound" },
  { algorithm: "branch-and-bound", firstOnly: true },
  { algorithm: "bitmask" },
  { algorithm: "brute-force" },
  { algorithm: "brute-force", firstOnly: true },
  { algorithm: "permutations" },
  { algorithm: "permutations", firstOnly: true },
  ...LOOKAHEADS,
];

const linesOf = (options, language) => listing(setupOf(options), language, options.firstOnly);

/** Every search that has a listing in a language, on every board. */
const casesIn = (language) =>
  SEARCHES.filter((search) => linesOf(search, language).length > 0).flatMap((search) =>
    BOARDS.map((board) => ({ ...search, ...board })),
  );

function tracePython(listings) {
  const input = JSON.stringify({ listings, maxCalls: MAX_CALLS });
  const options = { input, maxBuffer: Infinity };
  return JSON.parse(execFileSync("python3", ["tests/api/trace_listings.py"], options));
}

/** JavaScript has no hook for this, so each tagged line is made to report itself. */
function traceJavaScript(lines) {
  const reporting = lines.map(({ text, tag }, index) => {
    if (!tag || tag === "solve") return text;
    if (text.includes("while (")) return text.replace("while (", `while (ran(${index}), `);
    return `ran(${index}); ${text.replace("solve(", `callFrom(${index}, solve, `)}`;
  });
  const trace = [];
  const enough = new Error("Enough calls");
  let calls = 0;
  const ran = (index) => trace.push({ index, isResumed: false });
  function callFrom(index, solve, ...args) {
    calls++;
    if (calls > MAX_CALLS) throw enough;
    const result = solve(...args);
    trace.push({ index, isResumed: true, hasFound: !!result });
    return result;
  }
  try {
    new Function("ran", "callFrom", "console", reporting.join("\n"))(ran, callFrom, { log() {} });
  } catch (error) {
    if (error !== enough) throw error;
  }
  return trace;
}

/** The search's events, each with the place in the trace where it happens. */
function eventsIn(trace, lines, { algorithm }) {
  // A program with masks never tries an attacked square: its test only ends the loop.
  const { usesMasks, isBaseline } = ALGORITHMS[algorithm];
  const canReject = !usesMasks && !isBaseline;
  return trace.flatMap(({ index, isResumed }, at) => {
    const { tag } = lines[index];
    const next = trace[at + 1];
    if (tag === "call" && !isResumed) return { type: "place", at };
    if (tag === "undo") return { type: "backtrack", at };
    if (tag === "base" && next.hasFound) return { type: "solution", at };
    const isRejected = tag === "test" && canReject && lines[next.index].tag !== "choose";
    return isRejected ? { type: "reject", at } : [];
  });
}

/** The indexes of the lit lines, in the order of their numbers. */
const litIn = (code) =>
  [...code.lines.keys()]
    .filter((index) => code.lines[index].turn > 0)
    .sort((a, b) => code.lines[a].turn - code.lines[b].turn);

/** The first of the `lit` lines that didn't run after those before it, if there is one. */
function firstLie(lit, ran) {
  let from = 0;
  for (const index of lit) {
    from = ran.indexOf(index, from) + 1;
    if (from === 0) return index;
  }
}

function assertLitLinesRan(options, language, lines, trace) {
  const events = [{ type: undefined, at: 0 }, ...eventsIn(trace, lines, options)];
  // A trace that was stopped ends on a call, and what that step went on to do isn't known.
  const isWhole = trace.at(-1).isResumed;
  const stepCount = isWhole ? events.length : events.length - 1;
  const source = sourceOf(options);
  const request = { language, fast: true, firstOnly: !!options.firstOnly, t: english };

  for (let step = 0; step < stepCount; step++) {
    const where = `${JSON.stringify(options)}, step ${step}`;
    const { event, code } = source.frame({ code: request });
    assert.equal(event?.type, events[step].type, where);

    const previous = events[step - 1];
    // The line that finds a solution also returns, and that is part of the next step.
    const start = previous?.type ? previous.at + (previous.type === "solution" ? 0 : 1) : 0;
    const ran = trace.slice(start, events[step + 1]?.at).map(({ index }) => index);
    const lit = litIn(code);
    const lie = lines[firstLie(lit, ran)];
    assert.equal(lie?.text, undefined, `${where}: "${lie?.text}" is lit, but did not run then`);
    if (event) assert.ok(lit.includes(trace[events[step].at].index), `${where}: its line is dark`);

    if (isWhole && step === stepCount - 1) {
      const tags = lit.map((index) => lines[index].tag);
      const hasReturned = tags.some((tag) => ["return", "stuck", "succeed"].includes(tag));
      assert.ok(hasReturned && tags.includes("start"), `${where}: the program's end is dark`);
    }
    source.play(1, Infinity, false);
  }
  // The board goes on after a program that stops at its first solution.
  if (isWhole && events.at(-1).type === "solution") {
    assert.deepEqual(litIn(source.frame({ code: request }).code), []);
  }
  source.free();
}

const noPython = !process.env.CI && !!spawnSync("python3", ["--version"]).error;

for (const [language, traceAll, skip] of [
  ["python", tracePython, noPython && "python3 isn't installed"],
  ["javascript", (listings) => listings.map(traceJavaScript), false],
]) {
  test(`each lit line of ${language} ran in its step, in the order of its number`, { skip }, () => {
    const cases = casesIn(language);
    const listings = cases.map((options) => linesOf(options, language));
    const traces = traceAll(listings);
    for (const [at, options] of cases.entries()) {
      assertLitLinesRan(options, language, listings[at], traces[at]);
    }
  });
}

const tagsOf = (lines) => lines.map(({ tag }) => tag).filter(Boolean);

test("Java and C++ have the tags of the JavaScript that was traced, line for line", () => {
  for (const search of SEARCHES) {
    for (const language of ["java", "cpp"]) {
      assert.deepEqual(
        tagsOf(linesOf(search, language)),
        tagsOf(linesOf(search, "javascript")),
        `${language}, ${JSON.stringify(search)}`,
      );
    }
  }
});

test("the pseudocode has the tags of the Python over sets, in the same order", () => {
  const distinctTags = (lines) => [...new Set(tagsOf(lines))];
  // Python defines AC-3 before `solve`, and the pseudocode after it.
  const outsideAc3 = (tags) => tags.filter((tag) => tag !== "revise");
  for (const search of LOOKAHEADS) {
    const pseudocode = distinctTags(linesOf(search, "pseudocode"));
    // With this ordering the Python is always over sets, and it has no tag of its own.
    const python = distinctTags(linesOf({ ...search, squares: "least-constraining" }, "python"));
    assert.deepEqual(new Set(pseudocode), new Set(python));
    assert.deepEqual(outsideAc3(pseudocode), outsideAc3(python));
  }
});

test("a board that the pins fill lights no search for a square", () => {
  const source = sourceOf({ n: 4, algorithm: "arc-consistency", pins: "b4 d3 a2 c1" });
  const { code } = source.frame({ code: { language: "python", t: english } });
  assert.deepEqual(
    litIn(code).map((index) => code.lines[index].text),
    ["SOLVE(all squares)"],
  );
});
