/** Bundles dist/. Modules named `built:…` are made here; built.d.ts describes them. */
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipAsync } from "@gfx/zopfli";
import * as esbuild from "esbuild";
import { singleFile } from "../www/page/export/single-file.js";
import { declarations } from "./manifest.js";
import { filesIn } from "./setup.js";
import { buildWasm } from "./wasm.js";

/** @import { Flavour } from "./wasm.js" */

const TARGET = ["chrome105", "firefox113", "safari16.4"];
const ATTRIBUTES = "www/element/attributes.js";
const STYLES = "www/draw/styles/index.css";
const LESSONS = "www/page/learn/lessons";
const LISTINGS = "www/source/listings";

/**
 * Compressed before it is encoded, since a server's gzip does poorly on base64. Zopfli
 * writes ordinary gzip, a few percent smaller.
 * @param {Buffer | string} data
 */
const packed = async (data) =>
  Buffer.from(await gzipAsync(data, { numiterations: 5 })).toString("base64");

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8").replaceAll("\r\n", "\n");

/** The code on show, by file name, without the type comments that only `tsc` needs. */
const listings = () =>
  Object.fromEntries(
    filesIn(LISTINGS).map((name) => [
      name,
      read(`${LISTINGS}/${name}`).replace(/^ *\/\*\*[\s\S]*?\*\/\n/gm, ""),
    ]),
  );

/** The built-in lessons in order, by id: `1-puzzle.json` is `puzzle`. */
const lessons = () =>
  Object.fromEntries(
    filesIn(LESSONS).map((name) => [
      name.replace(/^\d+-|\.json$/g, ""),
      read(`${LESSONS}/${name}`),
    ]),
  );

/**
 * @param {string} entry
 * @param {esbuild.BuildOptions} [options]
 */
async function bundle(entry, options) {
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
 * @returns {Promise<string>}
 */
export function script(entry, format, flavour, more = {}) {
  /** @type {Record<string, () => unknown>} */
  const values = {
    wasm: () => packed(readFileSync(`build/${flavour}/nqueens_bg.wasm`)),
    worker: () => script("www/engine/worker.js", "iife", flavour),
    styles: () => bundle(STYLES),
    listings,
    ...more,
  };
  /** @type {esbuild.Plugin} */
  const plugin = {
    name: "built",
    setup(build) {
      build.onResolve({ filter: /^built:/ }, ({ path }) =>
        path === "built:bindings"
          ? { path: resolve(`build/${flavour}/nqueens.js`) }
          : { path: path.slice("built:".length), namespace: "built" },
      );
      build.onLoad({ filter: /./, namespace: "built" }, async ({ path }) => ({
        contents: `export default ${JSON.stringify(await values[path]())}`,
      }));
    },
  };
  return bundle(entry, { format, plugins: [plugin] });
}

/** Loads a source module in Node, with all that it imports. @param {string} entry */
export async function importSource(entry) {
  const code = Buffer.from(await script(entry, "esm", "full")).toString("base64");
  return import(`data:text/javascript;base64,${code}`);
}

export async function build() {
  buildWasm();
  const { name, version, license } = JSON.parse(read("package.json"));
  const banner = `/*! ${name} ${version}, ${license} licence; includes Preact, (c) Jason Miller, MIT */\n`;
  const embed = banner + (await script("www/element/index.js", "iife", "embed"));
  // Link previews need the picture's whole address, which only whoever publishes knows.
  const site = process.env.SITE_URL?.replace(/\/?$/, "/") ?? "";
  const html = read("index.html").replace('"preview.png"', () => `"${encodeURI(site)}preview.png"`);
  const css = await bundle("www/page/styles/index.css");
  const page = await script("www/page/index.jsx", "iife", "full", {
    embed: () => packed(embed),
    page: () => ({ html, css }),
    lessons,
  });
  // A named function can give its own source, so the page saves itself with no request.
  const notices = `/*! ${read("NOTICES.md")}*/`;
  const pageScript = `(function nqueensPage(){${notices}\n${page}})();`;
  const files = {
    "n-queens.js": embed,
    "element.js": banner + (await script("www/element/index.js", "esm", "embed")),
    "index.js": banner + (await script("www/engine/index.js", "esm", "full")),
    "index.html": html,
    "page.css": css,
    "page.js": pageScript,
    "n-queens-offline.html": singleFile(html, css, pageScript),
  };
  const described = declarations(
    await importSource(ATTRIBUTES),
    read(ATTRIBUTES),
    await bundle(STYLES),
  );
  mkdirSync("build/types", { recursive: true });
  writeFileSync("build/types/attributes.d.ts", described["attributes.d.ts"]);
  Object.assign(files, described);
  rmSync("dist", { recursive: true, force: true });
  mkdirSync("dist");
  cpSync("types", "dist", { recursive: true });
  cpSync("docs/images/preview.png", "dist/preview.png");
  for (const [file, text] of Object.entries(files)) writeFileSync(`dist/${file}`, text);
}
