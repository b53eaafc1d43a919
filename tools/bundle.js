/** Bundles one file with esbuild, and makes the modules that the source imports as `built:NAME`. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { read, readFolders, readJson, readNumberedFiles } from "./files.js";
import { readLanguage, translatedTags } from "./languages.js";
import { noticeComment } from "./licences.js";
import { filesIn } from "./setup.js";
import { bindingsOf, gzippedWasmOf, WASM_MODULES } from "./wasm.js";

/**
 * @typedef {object} Context What a bundle shares with the bundles that are nested in it.
 * @property {boolean} [development] Make source maps, and spend no time on making things small.
 * @property {Set<string>} [inputs] Collects the path of every file that goes in.
 */

/** The oldest browsers, from package.json, as esbuild names them. @type {string[]} */
export const TARGET = readJson("package.json").browserslist.map((/** @type {string} */ query) =>
  query.replace(" >= ", ""),
);
const LISTINGS = "www/engine/listings";

/**
 * The form that www/engine/gunzip.js reads. The data is compressed first, since a server's gzip
 * does poorly on base64.
 * @param {string | Buffer} data
 * @param {Context} [context]
 */
export const gzipToBase64 = (data, context) =>
  gzipSync(data, { level: context?.development ? 0 : 9 }).toString("base64");

/** The code on show, by file name, without the type comments that only `tsc` needs. */
function readListings() {
  const typeComment = /^ *\/\*\*[\s\S]*?\*\/\n/gm;
  return Object.fromEntries(
    filesIn(LISTINGS).map((name) => [name, read(`${LISTINGS}/${name}`).replace(typeComment, "")]),
  );
}

/** A page's markup. Link previews need a picture's whole address, which SITE_URL gives. */
export function readMarkup(path = "index.html") {
  const site = process.env.SITE_URL?.replace(/\/?$/, "/") ?? "";
  return read(path).replace('"preview.png"', () => `"${encodeURI(site)}preview.png"`);
}

/** @param {string} name */
const wasmInBase64 = (name) => readFileSync(gzippedWasmOf(name), "base64");

/** The wasm module that a package has under its own name. @type {(name: string, context: Context) => string} */
function packageWasm(name, context) {
  const path = `node_modules/${name}/${name}.wasm`;
  context.inputs?.add(path);
  return gzipToBase64(readFileSync(path), context);
}

/** @type {(language: string, context: Context) => Promise<string>} */
function bundleInterpreter(language, context) {
  // tree-sitter has code for Node, which a worker never needs.
  const define = {
    process: "undefined",
    "globalThis.process": "undefined",
    "import.meta.url": '"file:///"',
  };
  const external = ["fs/promises", "module"];
  return bundle(`check/languages/${language}/worker.js`, { define, external }, context);
}

/**
 * The default export of each `built:` module. built.d.ts gives their types.
 * @type {Record<string, (context: Context) => unknown>}
 */
const BUILT_VALUES = {
  ...Object.fromEntries(
    WASM_MODULES.map((name) => [`built:${name}-wasm`, () => wasmInBase64(name)]),
  ),
  "built:worker": (context) => bundle("www/engine/worker.js", {}, context),
  "built:styles": (context) => bundleElementStyles(context),
  "built:listings": readListings,
  "built:embed": async (context) => gzipToBase64(await bundleEmbed(context), context),
  "built:markup": () => readMarkup(),
  "built:lessons": () => readNumberedFiles("lang/en/lessons"),
  "built:languages": translatedTags,
  "built:english": () => readLanguage("en"),
  "built:course": () => readFolders("check/course/code"),
  "built:exercises": () => readFolders("check/exercises"),
  "built:sandbox-frame": (context) => bundle("check/sandbox/frame.js", {}, context),
  "built:javascript-worker": (context) =>
    bundle("check/languages/javascript/worker.js", {}, context),
  "built:typescript-worker": (context) =>
    bundle("check/languages/typescript/worker.js", {}, context),
  "built:java-worker": (context) => bundleInterpreter("java", context),
  "built:c-worker": (context) => bundleInterpreter("c", context),
  "built:cpp-worker": (context) => bundleInterpreter("cpp", context),
  "built:tree-sitter-wasm": (context) => packageWasm("web-tree-sitter", context),
  "built:java-grammar-wasm": (context) => packageWasm("tree-sitter-java", context),
  "built:c-grammar-wasm": (context) => packageWasm("tree-sitter-c", context),
  "built:cpp-grammar-wasm": (context) => packageWasm("tree-sitter-cpp", context),
};

/** The `built:` modules that are files, because wasm-bindgen writes them. */
export const BINDINGS = Object.fromEntries(
  WASM_MODULES.map((name) => [`built:${name}`, resolve(bindingsOf(name))]),
);

/**
 * The source of a `built:` module that is not among the bindings.
 * @param {string} name
 * @param {Context} context
 */
export async function builtSource(name, context) {
  if (!(name in BUILT_VALUES)) throw new Error(`tools/bundle.js makes no module "${name}".`);
  return `export default ${JSON.stringify(await BUILT_VALUES[name](context))};`;
}

/** @type {(context: Context) => esbuild.Plugin} */
const builtModulesPlugin = (context) => ({
  name: "built",
  setup(build) {
    build.onResolve({ filter: /^built:/ }, ({ path }) =>
      path in BINDINGS ? { path: BINDINGS[path] } : { path, namespace: "built" },
    );
    build.onLoad({ filter: /./, namespace: "built" }, async ({ path }) => ({
      contents: await builtSource(path, context),
    }));
  },
});

/**
 * A script or a style sheet, with all that it imports. A script is a classic one by default.
 * @param {string} entry
 * @param {esbuild.BuildOptions} [options]
 * @param {Context} [context]
 * @returns {Promise<string>}
 */
export async function bundle(entry, options = {}, context = {}) {
  const result = await esbuild.build({
    entryPoints: [entry],
    bundle: true,
    format: "iife",
    minify: !context.development,
    target: TARGET,
    mainFields: ["module", "main"],
    loader: { ".py": "text", ".css": "empty" },
    plugins: [builtModulesPlugin(context)],
    logLevel: "warning",
    ...options,
    write: false,
    metafile: true,
  });
  for (const path of Object.keys(result.metafile.inputs)) context.inputs?.add(path);
  return result.outputFiles[0].text;
}

/**
 * A script that is used on its own, away from dist/, and so starts with its own licences.
 * @param {string} entry
 * @param {esbuild.Format} format
 * @param {Context} context
 */
export async function bundleStandalone(entry, format, context) {
  if (context.development) return bundle(entry, { format, sourcemap: "inline" }, context);
  /** @type {Set<string>} */
  const inputs = new Set();
  const code = await bundle(entry, { format }, { inputs });
  for (const path of inputs) context.inputs?.add(path);
  return noticeComment(inputs) + code;
}

/** dist/n-queens.js. @param {Context} context */
export const bundleEmbed = (context) => bundleStandalone("www/element/index.js", "iife", context);

/** `built:styles`. Here CSS is the output, so the loader that drops it is off. @param {Context} [context] */
export const bundleElementStyles = (context) =>
  bundle("www/ui/styles/index.css", { loader: {} }, context);

/**
 * Loads a source module in Node, with all that it imports. Each call makes new copies of them all,
 * and so has a solver of its own.
 * @param {string} entry
 */
export async function importSource(entry) {
  const code = await bundle(entry, { format: "esm", minify: false });
  const folder = mkdtempSync(join(tmpdir(), "nqueens-source-"));
  const path = join(folder, "source.mjs");
  try {
    writeFileSync(path, code);
    return await import(pathToFileURL(path).href);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
