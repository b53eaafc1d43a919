// Check without a page: the real judge, runners and recorders, with Node's `vm` and Pyodide in
// place of the sandbox. It leaves out the frame, its workers and the clock's backstop, which
// tests/browser covers.
import assert from "node:assert/strict";
import { createContext, Script } from "node:vm";
import { gzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";
import { importSource } from "../../tools/build.js";

export const source = await importSource("tests/check/entry.js");
await source.init();

export const { languageWithId, detect } = source;

async function pythonWorker() {
  const run = source.interpreter(await loadPyodide({ env: source.ENVIRONMENT }));
  const port = {
    postMessage: (request) =>
      setImmediate(() => run(request, (data) => port.onmessage?.({ data }))),
  };
  return { port, close() {} };
}

const scripts = new Map();
/** What a worker does about an unhandled rejection, by its own `Promise`. */
const rejectionHandlers = new WeakMap();
const emit = process.emit;
process.emit = function (...event) {
  const [name, reason, promise] = event;
  const handler = name === "unhandledRejection" && rejectionHandlers.get(promise.constructor);
  if (!handler) return Reflect.apply(emit, this, event);
  handler({ reason, preventDefault() {} });
  return true;
};

function javascriptWorker(code) {
  const port = {
    postMessage: (data) => setImmediate(() => inner.onmessage({ data: structuredClone(data) })),
  };
  const inner = { postMessage: (data) => port.onmessage?.({ data }) };
  const context = createContext({
    self: { given: { port: inner, files: [] } },
    performance: {},
    MessageChannel,
    TextDecoder,
    queueMicrotask,
    structuredClone,
    addEventListener: (_, handler) =>
      rejectionHandlers.set(new Script("Promise").runInContext(context), handler),
  });
  if (!scripts.has(code)) scripts.set(code, new Script(code));
  scripts.get(code).runInContext(context);
  return { port, close() {} };
}

/** An interpreted program can't reach the globals, so its worker needs no context of its own. */
async function interpreterWorker(code, files) {
  const port = { postMessage: (data) => setImmediate(() => inner.onmessage({ data })) };
  const inner = { postMessage: (data) => port.onmessage({ data }) };
  const { data } = await new Promise((resolve) => {
    port.onmessage = resolve;
    Function("self", code)({ given: { port: inner, files } });
  });
  assert.equal(data.kind, "ready", data.json);
  return { port, close() {} };
}

function startWorker({ code, files }) {
  if (files.length === 0) return javascriptWorker(code);
  return code ? interpreterWorker(code, files) : pythonWorker();
}

const NOTHING = gzipSync("").toString("base64");
const host = {
  loadPieces: async () => [NOTHING, NOTHING],
  openSandbox: () => ({
    start: async (worker) => startWorker(worker),
    close() {},
  }),
};

export const surroundings = { host, signal: new AbortController().signal, progress() {} };

/** One run of a program, without the judge: what it printed, and how it ended. */
export async function runOnce(text, languageId, job = {}) {
  const runner = await languageWithId(languageId).openRunner(host, surroundings.signal, () => {});
  let output = "";
  function events(json) {
    for (const { print = "" } of JSON.parse(json)) output += print;
    return true;
  }
  const whole = { size: 6, replace: null, mostEvents: 0, byReference: [], ...job };
  const ending = await runner.run({ source: text, job: whole }, { survey() {}, events });
  runner.close();
  return { output, ending: JSON.parse(ending) };
}

/** The verdict on a text: its `kind`, all its words as `text`, its `report` and its table. */
export async function verdictOn(text, options = {}) {
  const result = await source.check(text, options, surroundings);
  const { report, judgement, language } = result;
  const { kind, sentence, question = "" } = source.verdictOf(result);
  const row = report?.rows[report.about];
  const output = row && judgement.output(report.about, row.search?.lastStep ?? 0);
  judgement?.free();
  const table = report?.rows.map((row) => ({
    n: row.n,
    ...source.cellsOf(row, report.target?.goal),
  }));
  // A value that a sentence lacks is shown as a question mark.
  assert.doesNotMatch(`${sentence} ${question}`.replace(/`.*?`/g, "code"), /(^|\s)\?/);
  return { kind, text: `${sentence} ${question}`.trim(), report, row, table, output, language };
}

/** Asserts the kind of a verdict, and some of its words. */
export async function expectVerdict(text, options, kind, ...words) {
  const verdict = await verdictOn(text, options);
  assert.equal(verdict.kind, kind, `${text.slice(0, 800)}\n${verdict.text}`);
  for (const part of words) assert.ok(verdict.text.includes(part), `${part}\n${verdict.text}`);
  return verdict;
}
