/** The benchmark of marking a class: `npm run bench -- class [COUNT]`. */
import assert from "node:assert/strict";
import { C, CPP, JAVA, JAVASCRIPT, PYTHON, TYPESCRIPT } from "../tests/check/samples.js";

/** @import { CDPSession, Page } from "@playwright/test" */

const PROGRAMS = Object.entries({
  py: PYTHON,
  java: JAVA,
  cpp: CPP,
  js: JAVASCRIPT,
  c: C,
  ts: TYPESCRIPT,
});
/** One program in so many tests only one diagonal, and one in so many never ends. */
const WRONG_EVERY = 5;
const ENDLESS_EVERY = 60;

/** Each program differs from the others, by a comment. @param {number} at */
function submission(at) {
  const [extension, right] = PROGRAMS[at % PROGRAMS.length];
  let [kind, text] = ["correct", right];
  if (at % ENDLESS_EVERY === 0) [kind, text] = ["endless", `while True: pass\n${right}`];
  else if (at % WRONG_EVERY === 0) [kind, text] = ["unsafe", right.replace(/(Math\.)?abs\(/, "(")];
  const comment = `${extension === "py" ? "#" : "//"} Student ${at}\n`;
  return { name: `${at}.${extension}`, mimeType: "", buffer: Buffer.from(text + comment), kind };
}

/** The page's JavaScript heap, with its buffers, after a collection. @param {CDPSession} session */
async function heapBytes(session) {
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
  return usedSize + backingStorageSize;
}

/** All of the page's wasm memories, the judge's among them. @param {CDPSession} session */
async function wasmBytes(session) {
  const { result } = await session.send("Runtime.evaluate", {
    expression: "WebAssembly.Memory.prototype",
  });
  const { objects } = await session.send("Runtime.queryObjects", {
    prototypeObjectId: `${result.objectId}`,
  });
  const { result: total } = await session.send("Runtime.callFunctionOn", {
    objectId: objects.objectId,
    functionDeclaration:
      "function () { return this.reduce((sum, it) => sum + it.buffer.byteLength, 0); }",
  });
  return Number(total.value);
}

/**
 * The text of each marked row whose verdict isn't that of its program.
 * @type {(page: Page, submissions: ReturnType<typeof submission>[]) => Promise<string[]>}
 */
async function wrongRows(page, submissions) {
  const kinds = new Map(submissions.map(({ name, kind }) => [name, kind]));
  const rows = await page
    .locator("#class [data-kind]")
    .evaluateAll((all) => all.map((row) => [row.dataset.file, row.dataset.kind, row.textContent]));
  return rows.filter(([file, kind]) => kinds.get(`${file}`) !== kind).map(String);
}

const megabytes = (/** @type {number} */ bytes) => `${(bytes / 2 ** 20).toFixed(1)} MB`;

/** @type {(page: Page, count: number, report: (what: string, result: string) => void) => Promise<void>} */
export async function benchClass(page, count, report) {
  const submissions = Array.from({ length: count }, (_, at) => submission(at));
  const session = await page.context().newCDPSession(page);
  await page.evaluate(`
    window.longestTask = 0;
    new PerformanceObserver((tasks) => {
      for (const { duration } of tasks.getEntries()) longestTask = Math.max(longestTask, duration);
    }).observe({ type: "longtask" });`);
  const start = performance.now();
  await page.locator("input[type=file]").setInputFiles(submissions);
  for (const share of [0.25, 0.5, 0.75, 1]) {
    const done = Math.ceil(share * count);
    const isDone = `document.querySelectorAll("#class [data-kind]").length >= ${done}`;
    await page.waitForFunction(isDone, undefined, { timeout: 0, polling: 200 });
    const seconds = ((performance.now() - start) / 1000).toFixed(1);
    const memory = `heap ${megabytes(await heapBytes(session))}, wasm ${megabytes(await wasmBytes(session))}`;
    report(`${done} of ${count} programs marked`, `${seconds} s, ${memory}`);
    assert.deepEqual(await wrongRows(page, submissions), []);
  }
  report("Longest task on the page", `${await page.evaluate("longestTask")} ms`);
  await page.close();
}
