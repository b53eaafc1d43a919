/** The scripts that the page loads only when Check needs them. See www/page/parts.js. */
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { PIECES, partScript } from "../www/page/part-script.js";
import { bundle, numberedFiles, script } from "./bundle.js";

const PYODIDE = "node_modules/pyodide";

/** @type {(name: string, body: string) => [string, string]} */
const part = (name, body) => [`${name}.js`, partScript(name, `function(){${body}}`)];

/** Bundles a script of Check's, with the judge inside. @type {(entry: string, format: import("esbuild").Format, options?: import("esbuild").BuildOptions) => Promise<string>} */
export function checkScript(entry, format, options) {
  const modules = {
    "judge-wasm": () =>
      gzipSync(readFileSync("build/judge/judge_bg.wasm"), { level: 9 }).toString("base64"),
    "sandbox-frame": () => bundle("check/sandbox/frame.js", { format: "iife" }),
    "javascript-worker": () => bundle("check/languages/javascript/worker.js", { format: "iife" }),
    exercises: () => numberedFiles("check/exercises"),
  };
  return script(entry, format, "page", modules, { loader: { ".py": "text" }, ...options });
}

/** The checker with its editor, by file name. */
export async function scriptParts() {
  const check = await checkScript("check/index.js", "iife", { globalName: "part" });
  return Object.fromEntries([part("check", `${check};return part`)]);
}

/**
 * Python's worker, its wasm and its library, as one text in pieces, so that loading shows
 * progress. They are scripts because a page that is opened from disk may load nothing else.
 */
export async function pythonParts() {
  const worker = await bundle("check/languages/python/worker.js", {
    format: "iife",
    loader: { ".py": "text" },
    external: ["node:*", "ws"],
    define: { "import.meta.url": '"file:///"' },
    logLevel: "error",
  });
  const files = [
    worker,
    ...["pyodide.asm.wasm", "python_stdlib.zip"].map((name) => readFileSync(`${PYODIDE}/${name}`)),
  ];
  const text = files.map((file) => gzipSync(file).toString("base64")).join(" ");
  const length = Math.ceil(text.length / PIECES);
  const notice =
    "/*! Pyodide, MPL-2.0, and CPython, PSF licence: https://github.com/pyodide/pyodide */";
  return Object.fromEntries(
    Array.from({ length: PIECES }, (_, at) =>
      part(`python-${at + 1}`, `${notice}return "${text.slice(at * length, (at + 1) * length)}"`),
    ),
  );
}
