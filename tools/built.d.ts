// Modules that the build makes. `built:bindings` and `built:judge` are wasm-bindgen's own output.

/** The wasm module, split for engine/streams.js and packed for engine/lzma.js, in base64. */
declare module "built:wasm" {
  const packed: string;
  export default packed;
}

/** The source of engine/worker.js, bundled. */
declare module "built:worker" {
  const source: string;
  export default source;
}

/** The `Texts` of engine/texts.js, as JSON, packed for engine/lzma.js. */
declare module "built:texts" {
  const packed: string;
  export default packed;
}

/** dist/n-queens.js, gzipped, in base64. */
declare module "built:embed" {
  const packed: string;
  export default packed;
}

/** The text of each built-in lesson, by its id, in order. */
declare module "built:lessons" {
  const sources: Record<string, string>;
  export default sources;
}

/** The page's own markup and styles. */
declare module "built:page" {
  const page: { html: string; css: string };
  export default page;
}

/** The function that the build wraps the page's script in. */
declare function nqueensPage(): void;

/** The functions that make the page's parts, by name. Each part's script adds its own. */
declare var nqueensParts: Record<string, () => unknown> | undefined;

/** The source of check/sandbox/frame.js, bundled. */
declare module "built:sandbox-frame" {
  const source: string;
  export default source;
}

/** The source of check/languages/javascript/worker.js, bundled. */
declare module "built:javascript-worker" {
  const source: string;
  export default source;
}

/** The judge's wasm module, gzipped, in base64. */
declare module "built:judge-wasm" {
  const packed: string;
  export default packed;
}

/** The text of each exercise, by its id, in order. */
declare module "built:exercises" {
  const sources: Record<string, string>;
  export default sources;
}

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
