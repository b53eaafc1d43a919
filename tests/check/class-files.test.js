// From what a teacher opens to the rows of a class: zips, their limits, and whose each file is.
import assert from "node:assert/strict";
import { test } from "node:test";
import { LIMITS, MEGABYTE } from "../../check/class/limits.js";
import { listClass } from "../../check/class/listing.js";
import { rowsOf } from "../../check/class/rows.js";
import { studentsOf } from "../../check/class/students.js";
import { listZip } from "../../check/class/zip.js";
import { claimingSize, zipOf } from "./zips.js";

const fileOf = (path, content = "") => {
  const blob = new Blob([content]);
  return { path, size: blob.size, read: async () => blob };
};
const listOne = (zip) => listClass([fileOf("class.zip", zip)]);
const pathsOf = (files) => files.map(({ path }) => path);
const python = (path) => (path.endsWith(".py") ? { id: "python", name: "Python" } : undefined);

test("a zip is listed without clutter, with the zips inside it, and read only when asked", async () => {
  const files = await listOne(
    await zipOf({
      "ana/q.py": "print(1)",
      "ana/.git/HEAD": "ref",
      "ana/.DS_Store": "x",
      "__MACOSX/ana/._q.py": "x",
      "bo.zip": await zipOf({ "src\\q.py": "print(2)", "__pycache__/q.pyc": "x" }),
      "Zoe\u0308/q.py": "",
    }),
  );
  assert.deepEqual(pathsOf(files), ["ana/q.py", "bo.zip/src/q.py", "Zoë/q.py"]);
  assert.equal(await (await files[1].read()).text(), "print(2)");
});

test("names in older code pages are read as the teacher's computer would", async () => {
  for (const [bytes, language, name] of [
    [Buffer.from("José"), "ru", "José"],
    [[0x4a, 0x6f, 0x73, 0x82], "en-GB", "José"],
    [[0x88, 0xa2, 0xa0, 0xad], "ru", "Иван"],
    [[0xcd, 0xf5, 0xce, 0xb0], "zh-CN", "王伟"],
  ]) {
    const options = { useUnicodeFileNames: false, encodeText: () => new Uint8Array(bytes) };
    const zip = await zipOf({ name: "x" }, options);
    assert.deepEqual(pathsOf(await listZip(new Blob([zip]), language)), [name]);
  }
});

test("a zip that can't be opened is refused, but one student's is only skipped", async () => {
  const good = await zipOf({ "q.py": "print(1)" });
  for (const [zip, message] of [
    [good.subarray(0, -30), /cut short or damaged/],
    ["no zip", /cut short or damaged/],
    [await zipOf({ "q.py": "x" }, { password: "p" }), /has a password/],
    [await zipOf({ ".DS_Store": "x" }), /no files/],
    [claimingSize(good, 501 * MEGABYTE), /over 500 MB/],
  ]) {
    await assert.rejects(listOne(zip), message);
    const [bad, other] = await listOne(await zipOf({ "ana.zip": zip, "bo.zip": good }));
    assert.match(bad.refusal.message, message);
    assert.equal(other.path, "bo.zip/q.py");
  }
});

test("a file that is larger than its zip claims, or has a changed byte, is not read", async () => {
  const large = await zipOf({ "q.py": Buffer.alloc(8 * MEGABYTE) });
  const changed = await zipOf({ "q.py": "print(1)" }, { level: 0 });
  changed.write("2", changed.indexOf("print(") + 6);
  for (const zip of [claimingSize(large, 100), changed]) {
    const [file] = await listOne(zip);
    await assert.rejects(file.read(), /can't be unpacked/);
  }
});

test("a class past a limit is refused before anything is read", async () => {
  const unread = (path, size) => ({ path, size, read: () => assert.fail("It was read.") });
  const many = Array.from({ length: LIMITS.files + 1 }, (_, at) => unread(`${at}.py`, 1));
  await assert.rejects(listClass(many), /more than 5,000 files/);
  assert.equal((await listClass(many.slice(1))).length, LIMITS.files);
  await assert.rejects(listClass([unread("a.zip", 201 * MEGABYTE)]), /over 200 MB/);
  const half = claimingSize(await zipOf({ "q.py": "x" }), 300 * MEGABYTE);
  await assert.rejects(listClass([fileOf("a.zip", half), fileOf("b.zip", half)]), /over 500 MB/);
  let nested = "x";
  for (let depth = 0; depth < 5; depth++) nested = await zipOf({ "a.zip": nested });
  assert.match((await listOne(nested))[0].refusal.message, /inside 3 others/);
});

test("each platform's names give the student, and other names give none", () => {
  const read = (...paths) => studentsOf(paths).map(({ student, name }) => [student, name]);
  const both = (name) => [
    ["ana", "q.py"],
    ["bo", name],
  ];
  for (const [paths, name] of [
    [["ana_1234_567890_q.py", "bo_LATE_1235_567891_q-1.py"], "q-1.py"],
    [["hw/ana_12_assignsubmission_file_/q.py", "hw/bo_13_assignsubmission_file_q.c"], "q.c"],
    [
      ["HW_1_ana_attempt_2025-03-01-09-30-00_q.py", "HW_1_bo_attempt_2025-03-01-09-31-00_q.c"],
      "q.c",
    ],
    [["hw-submissions/ana/q.py", "hw-submissions/bo/src/Main.java"], "src/Main.java"],
    [["ana.zip/q.py", "bo.zip/q.py"], "q.py"],
  ])
    assert.deepEqual(read(...paths), both(name));
  assert.deepEqual(read("class/hw_2025_1001_ana.py", "class/hw_2025_1002_bo.py"), [
    [undefined, "hw_2025_1001_ana.py"],
    [undefined, "hw_2025_1002_bo.py"],
  ]);
});

test("a file that is no program is skipped by its name, with the reason", () => {
  for (const [path, reason] of [
    ["Queens.class", /compiled/],
    ["report.PDF", /document/],
    ["onlinetext.html", /document/],
    ["q.ipynb", /notebook/],
    ["q.rar", /only zips/],
    ["board.png", /not that of a program/],
    ["HW_ana_attempt_2025-03-01-09-30-00.txt", /Blackboard/],
  ])
    assert.match(rowsOf([fileOf(path)], python)[0].skipped.sentence(), reason);
  for (const path of ["q.py", "q.py.txt", "Ana B. Ruiz/queens"])
    assert.equal(rowsOf([fileOf(path)], python)[0].skipped, undefined);
});

test("rows are in the order of names, and know of a student's other programs", () => {
  const paths = ["s10/q.py", "s2/main.py", "s2/board.py", "s10/notes.txt", "s11/q.py", "s11/q.h"];
  const rows = rowsOf(
    paths.map((path) => fileOf(path)),
    python,
  );
  assert.deepEqual(
    rows.map(({ file, hasCompanions }) => [file.path, hasCompanions]),
    [
      ["s2/board.py", true],
      ["s2/main.py", true],
      ["s10/notes.txt", false],
      ["s10/q.py", false],
      ["s11/q.h", false],
      ["s11/q.py", true],
    ],
  );
});
