// Marking a class: its turns, its groups and its CSV.
import assert from "node:assert/strict";
import { test } from "node:test";
import { csvOf } from "../../check/class/csv.js";
import { countGroups, groupOf } from "../../check/class/groups.js";
import { Marking } from "../../check/class/marking.js";
import { failed } from "../../check/class/outcome.js";
import { verdictOn } from "./headless.js";
import { C, CPP, JAVA, JAVASCRIPT, ONE_DIAGONAL } from "./samples.js";

const kindsOf = (marking) => marking.markedRows().map(({ outcome }) => outcome?.kind);

/** Three rows. Each is given the task's name as its kind, unless `onMark` gives an outcome. */
function markingOf(onMark) {
  const marked = [];
  const marking = new Marking(
    async () => [{ id: 0 }, { id: 1 }, { id: 2 }],
    async ({ task }) =>
      async ({ id }) => {
        marked.push(id);
        return onMark(marked.length, marking) ?? { kind: task };
      },
  );
  return { marking, marked };
}

test("Cancel keeps what is done, and going on marks only the rest", async () => {
  const { marking, marked } = markingOf((turn, it) => (turn === 2 ? it.cancel() : undefined));
  await marking.start({ task: "all" });
  assert.deepEqual(kindsOf(marking), ["all", undefined, undefined]);
  assert.equal(marking.isRunning, false);
  await marking.start();
  assert.deepEqual(kindsOf(marking), ["all", "all", "all"]);
  assert.deepEqual(marked, [0, 1, 1, 2]);
});

test("no verdict for one task shows under another, and none is lost", async () => {
  let second;
  const { marking, marked } = markingOf((turn, it) => {
    if (turn === 2) second = it.start({ task: "count" });
  });
  await marking.start({ task: "all" });
  await second;
  assert.deepEqual(kindsOf(marking), ["count", "count", "count"]);
  await marking.start({ task: "all" });
  assert.deepEqual(kindsOf(marking), ["all", "all", "all"]);
  assert.deepEqual(marked, [0, 1, 0, 1, 2, 1, 2]);
});

test("a failure of Check's own stops no other file, and is tried again", async () => {
  const { marking } = markingOf((turn) => (turn === 1 ? failed(() => "No Python.") : undefined));
  await marking.start({ task: "all" });
  assert.deepEqual(kindsOf(marking), ["unread", "all", "all"]);
  await marking.start();
  assert.deepEqual(kindsOf(marking), ["all", "all", "all"]);
});

test("real mistakes fall into their groups, the commonest first", async () => {
  const outcomes = [];
  for (const [source, expected] of [
    [ONE_DIAGONAL, "diagonal"],
    [JAVASCRIPT.replace("col < N", "col < N - 1"), "loopBounds"],
    [JAVASCRIPT.replace("col < N", "col <= N"), "loopBounds"],
    [JAVASCRIPT.replace("queens.pop();", "queens.pop(); return;"), "leftEarly"],
    [JAVASCRIPT.replace("solve([]);", "solve([);"), "syntax"],
    [JAVASCRIPT, "correct"],
  ]) {
    const { kind, report } = await verdictOn(source, { fileName: "a.js", goal: "all" });
    outcomes.push({ group: groupOf(kind, report.finding) });
    assert.equal(outcomes.at(-1).group, expected);
  }
  assert.deepEqual(countGroups(outcomes).slice(0, 2), [
    { group: "correct", count: 1 },
    { group: "loopBounds", count: 2 },
  ]);
});

test("the mistakes of Java, C and C++ have groups of their own", async () => {
  const countsByValue = CPP.replace("int row) {\n    if", "int row, int ways) {\n    if")
    .replace(/for \(int col : queens\).*\n.*endl;/, "ways++;")
    .replace("row + 1)", "row + 1, ways)")
    .replace("solve(queens, 0);", "int ways = 0; solve(queens, 0, ways); cout << ways;");
  for (const [fileName, source, expected] of [
    ["a.java", JAVA.replace("solve(0);", "solve(0)"), "syntax"],
    ["a.java", JAVA.replace("new int[N]", "new int[N - 1]"), "outOfBounds"],
    ["a.c", C.replace("queens[N]", "queens[N - 1]"), "outOfBounds"],
    ["a.c", C.replace("solve(0);", "int row; solve(row);"), "uninitialised"],
    ["a.cpp", CPP.replace("return true;", ""), "missingReturn"],
    ["a.cpp", countsByValue, "byValue"],
    ["a.java", JAVA.replace("solve(0);", "new Thread(() -> solve(0)).start();"), "cannotRun"],
  ]) {
    const { kind, report, text } = await verdictOn(source, { fileName });
    assert.equal(groupOf(kind, report.finding), expected, text);
  }
});

const csvFor = (student, locale = "en") => {
  const outcome = {
    kind: "error",
    group: "syntax",
    sentence: () => 'It says `"a",\nb`.',
    language: () => "C++",
  };
  return csvOf([{ row: { student, file: { path: "007.cpp" } }, outcome }], locale);
};

test("the CSV has a byte order mark, CRLF, quotes, and the separator that Excel expects", () => {
  assert.equal(
    csvFor("Zoë"),
    '\ufeff"Student","File","Language","Verdict","What Check saw","Group","Kind"\r\n' +
      '"Zoë","007.cpp","C++","An error","It says ""a"",\nb.","made a syntax or compile error","error"\r\n',
  );
  assert.match(csvFor("Zoë", "de"), /^"Zoë";"007.cpp";/m);
});

test("a name that a spreadsheet would run or turn into a value stays text", () => {
  const firstCell = (student) => /\r\n"([^"]*)"/.exec(csvFor(student))[1];
  const risky = ["=1+1", "+a", "-a", "@SUM(A1)", "\t=a", "007", "3-4", "March1", "1e5", "TRUE"];
  for (const name of risky) assert.equal(firstCell(name), `'${name}`);
  for (const name of ["May", "ana2", "O'Neil", "王伟1"]) assert.equal(firstCell(name), name);
});
