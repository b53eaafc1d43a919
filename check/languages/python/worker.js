/** Starts Python from the bytes that it was given, and runs each request in it. */
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lock from "pyodide/pyodide-lock.json";
import { ENVIRONMENT, interpreter } from "./interpreter.js";

/** Past this, Python raises a MemoryError. */
const MAX_BYTES = 400e6;
const PAGE_BYTES = 65536;

/** @type {import("../../sandbox/protocol.js").Given} */
const { port, files } = /** @type {any} */ (self).given;

const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (pages) {
  if (this.buffer.byteLength + Number(pages) * PAGE_BYTES > MAX_BYTES) throw new RangeError();
  return grow.call(this, pages);
};

async function start() {
  const { fetch } = self;
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (url) => new Response(files[`${url}`.endsWith(".wasm") ? 0 : 1], { headers });
  const pyodide = await loadPyodide({
    indexURL: "file:///",
    packageBaseUrl: "file:///",
    lockFileContents: /** @type {any} */ ({ info: lock.info, packages: {} }),
    createPyodideModule,
    env: ENVIRONMENT,
  });
  self.fetch = fetch;
  const run = interpreter(pyodide);
  port.onmessage = ({ data }) => run(data, (message) => port.postMessage(message));
  port.postMessage({ kind: "ready" });
}

start().catch((error) => port.postMessage({ kind: "failed", json: JSON.stringify(`${error}`) }));
