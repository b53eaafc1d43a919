/**
 * The main part of a worker: it starts tree-sitter, and then makes each run that it is asked for.
 */
import { Language, Parser } from "web-tree-sitter";
import { runProgram } from "./run.js";

/**
 * `files` are tree-sitter's wasm and a grammar's.
 * @type {(files: ArrayBuffer[]) => Promise<Parser>}
 */
async function startParser([runtime, grammar]) {
  await Parser.init(/** @type {any} */ ({ wasmBinary: runtime, locateFile: String }));
  return new Parser().setLanguage(await Language.load(new Uint8Array(grammar)));
}

/** @param {(parser: Parser) => import("./model.js").Dialect} dialectFor */
export async function serve(dialectFor) {
  /** @type {import("../../sandbox/protocol.js").Given} */
  const { port, files } = /** @type {any} */ (self).given;
  try {
    const dialect = dialectFor(await startParser(files));
    port.onmessage = ({ data }) =>
      runProgram(dialect, data, (message) => port.postMessage(message));
    port.postMessage({ kind: "ready" });
  } catch (error) {
    port.postMessage({ kind: "failed", json: JSON.stringify(`${error}`) });
  }
}
