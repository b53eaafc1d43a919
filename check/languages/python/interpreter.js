/**
 * Runs programs in one Python. Starting it takes seconds, so it is started once, and its memory is
 * copied. Each run begins from that copy, so no state carries over from one run to the next.
 */
import errors from "./errors.py";
import recorder from "./recorder.py";
import run from "./run.py";
import standIns from "./stand_ins.py";
import streams from "./streams.py";
import survey from "./survey.py";
import values from "./values.py";
import work from "./work.py";

/** @import { Message, Request } from "../../sandbox/protocol.js" */

const MODULES = { errors, recorder, run, stand_ins: standIns, streams, survey, values, work };
const PACKAGE = "/lib/check";
/** The folders that a program may write in. Each run gets them empty. */
const SCRATCH = ["/home/pyodide", "/tmp"];
/** Thrown through Python's own stack, where no `except` can catch it. */
const ENDED = Symbol();

/** Sets and dictionaries of strings then have the same order on every run. */
export const ENVIRONMENT = { PYTHONHASHSEED: "0" };

/** @type {(pyodide: any) => (request: Request, post: (message: Message) => void) => void} */
export function interpreter(pyodide) {
  const { FS, _module: wasm } = pyodide;
  /** @type {(message: Message) => void} */
  let listener = () => {};

  /** Python writes each message to this device, as its kind, a space and its JSON. */
  const device = FS.makedev(80, 0);
  FS.registerDevice(device, {
    /** @type {(stream: unknown, memory: Uint8Array, start: number, length: number) => number} */
    write(_, memory, start, length) {
      const text = new TextDecoder().decode(memory.slice(start, start + length));
      const kind = /** @type {Message["kind"]} */ (text.slice(0, text.indexOf(" ")));
      listener({ kind, json: text.slice(kind.length + 1) });
      if (kind === "ending") throw ENDED;
      return length;
    },
  });
  FS.mkdev("/dev/check", device);
  FS.mkdir(PACKAGE);
  for (const [name, source] of Object.entries(MODULES))
    FS.writeFile(`${PACKAGE}/${name}.py`, source);

  /** Goes straight to Python's C interface, since Pyodide's own calls give up after a throw. */
  const execute = (/** @type {string} */ code) =>
    wasm._PyRun_SimpleString(wasm.stringToNewUTF8(code));
  /** A Python expression for some text. @param {string} text */
  const literal = (text) => `json.loads(${JSON.stringify(JSON.stringify(text))})`;

  execute(`import json, sys; sys.path.append("/lib"); import check.run; sys.path.pop()`);
  for (const folder of ["/", "/home", "/dev", "/dev/shm", "/lib", PACKAGE]) FS.chmod(folder, 0o555);
  const stackPointer = wasm.stackSave();
  const openFiles = FS.streams.filter(Boolean);
  const fresh = wasm.HEAPU8.slice();
  /** The memory once a program's imports are loaded. */
  let prepared = { source: /** @type {string | undefined} */ (undefined), memory: fresh };

  /** @param {Uint8Array} memory */
  function restore(memory) {
    wasm.HEAPU8.set(memory);
    wasm.stackRestore(stackPointer);
    for (const file of FS.streams) if (file && !openFiles.includes(file)) FS.close(file);
  }

  /** @param {string} source */
  function prepare(source) {
    restore(fresh);
    execute(`check.run.prepare(${literal(source)})`);
    // Memory never shrinks, so only the part that is in use is copied.
    prepared = { source, memory: wasm.HEAPU8.slice(0, Math.max(wasm._sbrk(0), fresh.length)) };
  }

  return ({ source, job }, post) => {
    listener = post;
    for (const folder of SCRATCH) FS.mount(FS.filesystems.MEMFS, {}, folder);
    FS.chdir(SCRATCH[0]);
    try {
      if (source !== prepared.source) prepare(source);
      execute(`check.run.run(${literal(JSON.stringify(job))})`);
      post({ kind: "ending", json: JSON.stringify({ end: "backstop" }) });
    } catch (error) {
      // The browser's own stack can run out before Python's limit is met.
      const end = /call stack|too much recursion/i.test(String(error)) ? "depthLimit" : "backstop";
      if (error !== ENDED) post({ kind: "ending", json: JSON.stringify({ end }) });
    }
    restore(prepared.memory);
    for (const folder of SCRATCH) FS.unmount(folder);
  };
}
