// The modules that the build makes: see bundle.js. `built:solver` and the other wasm modules
// are wasm-bindgen's own output, which tsconfig.json points to.

/** The bytes of a wasm module, such as `built:solver-wasm`: gzipped, in base64. */
declare module "built:*-wasm" {
  const base64: string;
  export default base64;
}

/** The source of www/engine/worker.js, bundled. */
declare module "built:worker" {
  const source: string;
  export default source;
}

/** The element's CSS. */
declare module "built:styles" {
  const css: string;
  export default css;
}

/** The text of each file in www/engine/listings, by its name. */
declare module "built:listings" {
  const listings: Record<string, string>;
  export default listings;
}

/** dist/n-queens.js: gzipped, in base64. */
declare module "built:embed" {
  const base64: string;
  export default base64;
}

/** The text of each built-in lesson, by its id, in order. */
declare module "built:lessons" {
  const sources: Record<string, string>;
  export default sources;
}

/** The tags of the folders in lang/, but for English. */
declare module "built:languages" {
  const tags: string[];
  export default tags;
}

/** The text of each file in lang/en, by its path there. */
declare module "built:english" {
  const files: Record<string, string>;
  export default files;
}

/** The text of the page's index.html. */
declare module "built:markup" {
  const html: string;
  export default html;
}

/** The source of check/sandbox/frame.js, bundled. */
declare module "built:sandbox-frame" {
  const source: string;
  export default source;
}

/** The source of a language's worker.js in check/languages, bundled. */
declare module "built:*-worker" {
  const source: string;
  export default source;
}

/** The text of each exercise, by its language and then its bug. */
declare module "built:exercises" {
  const sources: Record<string, Record<string, string>>;
  export default sources;
}

/** The course's starters, solutions and drivers, by language and then by file. */
declare module "built:course" {
  const sources: Record<string, Record<string, string>>;
  export default sources;
}

/** Importing a style sheet adds it to dist/page.css, or from a chunk to dist/parts/views.css. */
declare module "*.css" {}

declare module "*.py" {
  const source: string;
  export default source;
}

declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: import("pyodide").PyodideConfig["createPyodideModule"];
  export default createPyodideModule;
}

/** The list that language files push onto. */
declare var nqueensLanguages: import("../www/i18n/languages.js").LanguageFile[];

/** The texts that data scripts have delivered, by name. See www/page/part-script.js. */
declare var nqueensParts: Record<string, string> | undefined;

/** The version of each file that loads on demand, by name. See tools/release.js. */
declare var nqueensVersions: Record<string, string> | undefined;

/** What the service worker saves. Only it has this. */
declare const RELEASE: import("../www/page/offline/release.js").Release;

/** Rspack's own functions. */
declare const __webpack_require__: Record<"u" | "k", (id: string) => string>;

/** Rspack's function behind `import()`. It may be replaced. */
declare var __webpack_chunk_load__: (id: string) => Promise<unknown>;

/** The address that Rspack puts before a chunk's file name. */
declare var __webpack_public_path__: string;
