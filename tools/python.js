/** dist/python-*.js: Python's worker, its wasm and its standard library. */
import { readFileSync } from "node:fs";
import { PIECE_LENGTH, partScript } from "../www/page/part-script.js";
import { bundle, gzipToBase64 } from "./bundle.js";
import { fileHolds, hashOfFiles, writeIfChanged } from "./files.js";

const PYODIDE = "node_modules/pyodide";
const NOTICE = "/*! Pyodide and CPython. Their licences are in LICENSES.txt, in this folder. */";

/** Compressing one of Pyodide's files takes seconds, so the result is kept. @param {string} name */
function compressedFile(name) {
  const kept = `build/python/${name}.txt`;
  const stamp = `build/python/${name}.stamp`;
  const version = hashOfFiles([`${PYODIDE}/package.json`]);
  if (!fileHolds(stamp, version)) {
    writeIfChanged(kept, gzipToBase64(readFileSync(`${PYODIDE}/${name}`)));
    writeIfChanged(stamp, version);
  }
  return readFileSync(kept, "latin1");
}

/**
 * The three files are joined by spaces, and cut into pieces. `loadPieces` in www/page/pieces.js undoes
 * this. The worker is a piece of its own, so that a change to it leaves the others as they are.
 */
export async function pythonScripts() {
  /** @type {import("esbuild").BuildOptions} */
  const options = {
    // Pyodide imports these only under Node.
    external: ["node:*", "ws"],
    define: { "import.meta.url": '"file:///"' },
    logLevel: "error",
  };
  const worker = await bundle("check/languages/python/worker.js", options);
  const pyodide = ["pyodide.asm.wasm", "python_stdlib.zip"].map(compressedFile).join(" ");
  const pieces = [`${gzipToBase64(worker)} `];
  for (let start = 0; start < pyodide.length; start += PIECE_LENGTH) {
    pieces.push(pyodide.slice(start, start + PIECE_LENGTH));
  }
  return Object.fromEntries(
    pieces.map((piece, index) => {
      const name = `python-${index + 1}`;
      return [`${name}.js`, NOTICE + partScript(name, piece)];
    }),
  );
}
