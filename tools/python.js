/** dist/python-*.js: Python's worker, its wasm and its standard library. */
import { readFileSync } from "node:fs";
import { PIECES, partScript } from "../www/page/part-script.js";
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
 * The three files are joined into one text, which is cut into equal pieces so that loading can show
 * progress. `loadPieces` in www/page/parts.js undoes this.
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
  const text = [
    gzipToBase64(worker),
    compressedFile("pyodide.asm.wasm"),
    compressedFile("python_stdlib.zip"),
  ].join(" ");

  const pieceLength = Math.ceil(text.length / PIECES);
  /** @type {Record<string, string>} */
  const scripts = {};
  for (let index = 0; index < PIECES; index++) {
    const name = `python-${index + 1}`;
    const piece = text.slice(index * pieceLength, (index + 1) * pieceLength);
    scripts[`${name}.js`] = NOTICE + partScript(name, piece);
  }
  return scripts;
}
