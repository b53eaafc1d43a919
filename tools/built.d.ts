// Modules that build.js makes. `built:bindings` is wasm-bindgen's own output.

/** The wasm module, gzipped, in base64. */
declare module "built:wasm" {
  const packed: string;
  export default packed;
}

/** The source of engine/worker.js, bundled. */
declare module "built:worker" {
  const source: string;
  export default source;
}

/** The element's style sheet. */
declare module "built:styles" {
  const css: string;
  export default css;
}

/** The files of source/listings, by name. */
declare module "built:listings" {
  const files: Record<string, string>;
  export default files;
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
