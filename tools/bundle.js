/** Bundles one script. Modules named `built:…` are made here; built.d.ts describes them. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipAsync } from "@gfx/zopfli";
import * as esbuild from "esbuild";
import { minify } from "terser";
import { split } from "../www/engine/streams.js";
import { filesIn } from "./setup.js";

/** @import { Flavour } from "./wasm.js" */

const TARGET = ["chrome105", "firefox113", "safari16.4"];
export const STYLES = "www/ui/styles/index.css";
const LISTINGS = "www/engine/listings";

/**
 * Compressed before it is encoded, since a server's gzip does poorly on base64. Zopfli
 * writes ordinary gzip, a few percent smaller.
 * @param {Buffer | string} data
 */
export const packed = async (data) =>
  Buffer.from(await gzipAsync(data, { numiterations: 5 })).toString("base64");

/** The same for www/engine/lzma.js, which is smaller still. @param {Uint8Array | string} input */
const lzma = (input) =>
  execFileSync("cargo", ["run", "--quiet", "--package", "bindgen", "--bin", "pack"], {
    input,
  }).toString("base64");

/**
 * A second minifier, for the embed alone, since it is slow. The packed data is then moved ahead of
 * all code, where it costs a kilobyte less once gzipped.
 * @param {string} source
 */
export async function squeezed(source) {
  const options = { compress: { passes: 3, sequences: false }, format: { ascii_only: true } };
  const { code = "" } = await minify(source, { ecma: 2020, ...options });
  /** @type {string[]} */
  const data = [];
  const rest = code.replace(/"[\w+/=]{2000,}"/g, (text) => `packed[${data.push(text) - 1}]`);
  return `"use strict";{const packed=[${data}];${rest}}\n`;
}

/** @param {string} path */
export const read = (path) => readFileSync(path, "utf8").replaceAll("\r\n", "\n");

/** The texts in a folder in order, by id: `1-puzzle.json` is `puzzle`. @param {string} folder */
export const numberedFiles = (folder) =>
  Object.fromEntries(
    filesIn(folder).map((name) => [name.replace(/^\d+-|\.\w+$/g, ""), read(`${folder}/${name}`)]),
  );

/** The code on show, by file name, without the type comments that only `tsc` needs. */
const listings = () =>
  Object.fromEntries(
    filesIn(LISTINGS).map((name) => [
      name,
      read(`${LISTINGS}/${name}`).replace(/^ *\/\*\*[\s\S]*?\*\/\n/gm, ""),
    ]),
  );

/**
 * @param {string} entry
 * @param {esbuild.BuildOptions} [options]
 */
export async function bundle(entry, options) {
  const { outputFiles = [] } = await esbuild.build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    target: TARGET,
    mainFields: ["module", "main"],
    jsx: "automatic",
    jsxImportSource: "preact",
    logLevel: "warning",
    ...options,
  });
  return outputFiles[0].text;
}

/**
 * @param {string} entry
 * @param {esbuild.Format} format
 * @param {Flavour} flavour
 * @param {Record<string, () => unknown>} [more] Further `built:` modules.
 * @param {esbuild.BuildOptions} [options]
 * @returns {Promise<string>}
 */
export function script(entry, format, flavour, more = {}, options = {}) {
  /** @type {Record<string, () => unknown>} */
  const values = {
    wasm: () => lzma(split(readFileSync(`build/${flavour}/nqueens_bg.wasm`))),
    worker: () => script("www/engine/worker.js", "iife", flavour),
    texts: async () => lzma(JSON.stringify({ styles: await bundle(STYLES), listings: listings() })),
    ...more,
  };
  /** @type {Record<string, string>} */
  const bindings = {
    "built:bindings": `build/${flavour}/nqueens.js`,
    "built:judge": "build/judge/judge.js",
  };
  /** @type {esbuild.Plugin} */
  const plugin = {
    name: "built",
    setup(build) {
      build.onResolve({ filter: /^built:/ }, ({ path }) =>
        path in bindings
          ? { path: resolve(bindings[path]) }
          : { path: path.slice("built:".length), namespace: "built" },
      );
      build.onLoad({ filter: /./, namespace: "built" }, async ({ path }) => ({
        contents: `export default ${JSON.stringify(await values[path]())}`,
      }));
    },
  };
  return bundle(entry, { format, plugins: [plugin], ...options });
}
