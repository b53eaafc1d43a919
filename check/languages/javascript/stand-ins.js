/** Stubs for the parts of Node and the browser that exercises use. Every input is the board size. */
import { assert, ok } from "./assert.js";
import { countBulkOperations } from "./bulk.js";
import { installTime, later } from "./time.js";
import { shown } from "./values.js";

/** @import { Job } from "built:judge" */
/** @import { Recorder } from "../recorder.js" */
/** @import { Callback } from "./time.js" */

/** A program that asks again and again, as a menu does, is ended after this many answers. */
const MAX_READS = 10;

const nothing = () => {};

/** The arguments of `console.log`, as text. @param {unknown[]} values */
function format(...values) {
  if (typeof values[0] !== "string") return values.map((value) => shown(value)).join(" ");
  const [pattern, ...rest] = values;
  const filled = pattern.replace(/%[sdifoOj]/g, (specifier) =>
    rest.length ? shown(rest.shift()) : specifier,
  );
  return [filled, ...rest].map((value) => shown(value)).join(" ");
}

/** @param {(text: string) => void} write */
function consoleFor(write) {
  const log = (/** @type {unknown[]} */ ...values) => write(`${format(...values)}\n`);
  /** @param {unknown} rows */
  function table(rows) {
    const hasRows = Array.isArray(rows) && Array.isArray(rows[0]);
    for (const row of hasRows ? rows : [rows]) log(row);
  }
  /** @type {Record<string | symbol, unknown>} */
  const methods = { log, info: log, warn: log, error: log, debug: log, group: log, table };
  methods.dir = (/** @type {unknown} */ value) => log(value);
  methods.assert = ok;
  return /** @type {Console} */ (
    /** @type {unknown} */ (new Proxy(methods, { get: (_, name) => methods[name] ?? nothing }))
  );
}

/** Serves as both `process.stdin` and a `readline` interface. @param {(question?: string) => string} answer */
function inputFor(answer) {
  /** @type {Record<string | symbol, any>} */
  const input = {
    /** @type {(event: string, callback: Callback) => unknown} */
    on(event, callback) {
      if (event === "data" || event === "line") later(() => callback(answer()));
      if (event === "end" || event === "close") later(later, 0, callback);
      return input;
    },
    /** @type {(event: string, callback: Callback) => unknown} */
    once: (event, callback) => input.on(event, callback),
    /** @type {(question: string, callback?: Callback) => unknown} */
    question: (question, callback) =>
      callback ? later(callback, 0, answer(question)) : Promise.resolve(answer(question)),
    async *[Symbol.asyncIterator]() {
      yield answer();
    },
    fd: 0,
    close: nothing,
    setEncoding: nothing,
    setPrompt: nothing,
    prompt: nothing,
    resume: nothing,
    pause: nothing,
  };
  return input;
}

/** @type {(recorder: Recorder, job: Job) => void} */
export function installStandIns(recorder, { size, withoutArguments, call }) {
  /**
   * Using a member that a stub lacks ends the run as unsupported, not as an error in the program.
   * @type {<T extends object>(name: string, members: T) => T}
   */
  const stub = (name, members) =>
    new Proxy(members, {
      get(_, key) {
        const isProbe = typeof key === "symbol" || key === "then";
        if (key in members || isProbe) return Reflect.get(members, key);
        return recorder.stop("needsModule", { message: `${name}.${key}` });
      },
    });
  /** @param {unknown} text */
  function write(text) {
    recorder.print(`${text}`);
    return true;
  }
  function answer(question = "") {
    if (++recorder.facts.reads > MAX_READS) recorder.stop("finished");
    if (question) write(`${question}\n`);
    return `${size}`;
  }
  /** @param {unknown} file */
  function readFileSync(file) {
    if (file === 0 || file === "/dev/stdin") return `${answer()}\n`;
    return recorder.stop("needsSystem", { message: `${file}` });
  }

  const console = consoleFor(write);
  const input = stub("stdin", inputFor(answer));
  const output = stub("stdout", { write, isTTY: false, columns: 80 });
  const nanoseconds = () => Math.round(performance.now() * 1e6);
  const process = stub("process", {
    get argv() {
      recorder.facts.readArguments = true;
      return ["node", "program.js", ...(withoutArguments ? [] : [`${size}`])];
    },
    env: {},
    stdin: input,
    stdout: output,
    stderr: output,
    platform: "linux",
    on: nothing,
    exit: () => recorder.stop("finished"),
    nextTick: (/** @type {Callback} */ callback) => queueMicrotask(callback),
    uptime: () => performance.now() / 1000,
    memoryUsage: () => ({ rss: 5e7, heapTotal: 2e7, heapUsed: 1e7, external: 0 }),
    hrtime: Object.assign(() => [0, nanoseconds()], { bigint: () => BigInt(nanoseconds()) }),
  });
  const readline = { createInterface: () => input };
  const readlineSync = {
    question: answer,
    questionInt: (/** @type {string} */ text) => Number(answer(text)),
  };
  /** @type {Record<string, object>} */
  const modules = {
    assert,
    console,
    fs: { readFileSync },
    perf_hooks: { performance },
    process,
    "prompt-sync": () => answer,
    readline,
    "readline/promises": readline,
    "readline-sync": readlineSync,
    util: { format, inspect: (/** @type {unknown} */ value) => shown(value) },
  };
  /** @param {string} path */
  function require(path) {
    const name = path.replace(/^node:|\/strict$/g, "");
    return Object.hasOwn(modules, name)
      ? stub(name, modules[name])
      : recorder.stop("needsModule", { message: path });
  }
  const module = { exports: {} };
  Object.assign(globalThis, {
    window: globalThis,
    global: globalThis,
    console,
    process,
    module,
    exports: module.exports,
    require: Object.assign(require, { main: call ? undefined : module }),
    importMeta: { url: "file://program.js", main: !call },
    __filename: "program.js",
    __dirname: ".",
    prompt: answer,
    alert: console.log,
    print: console.log,
    // The sandbox blocks the real `fetch` too, but after a delay that depends on the browser.
    fetch: () => recorder.stop("needsSystem", { message: "fetch" }),
  });
  installTime(() => recorder.work);
  countBulkOperations(recorder);
}
