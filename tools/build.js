/** Builds dist/. */
import { readFileSync } from "node:fs";
import { inlinePage, partScript } from "../www/page/part-script.js";
import {
  bundleElementStyles,
  bundleEmbed,
  bundleStandalone,
  gzipToBase64,
  importSource,
  readMarkup,
} from "./bundle.js";
import { essayFiles } from "./essay.js";
import { fileHolds, hashOfFiles, read, writeFolder, writeIfChanged } from "./files.js";
import { FONT_SOURCES, fontFiles, withFontsInside } from "./fonts.js";
import { languageFiles, languageParts } from "./languages.js";
import { licencesFile, noticeComment } from "./licences.js";
import { declarations } from "./manifest.js";
import { pythonScripts } from "./python.js";
import { asRelease } from "./release.js";
import { filesIn } from "./setup.js";
import { buildWasm, gzippedWasmOf, HAS_CHECK, WASM_MODULES } from "./wasm.js";

/** @import { Context } from "./bundle.js" */
/** @import { Files } from "./files.js" */

const STAMP = "build/stamp";
const PREVIEW = "docs/images/preview.png";

/** With the wasm modules, these are all that dist/ is made from. */
export const SOURCE_FOLDERS = ["www", "check", "lang", "examples", "types"];
const OTHER_SOURCES = [
  "index.html",
  PREVIEW,
  "tools",
  "package.json",
  "package-lock.json",
  "tsconfig.json",
  "Cargo.lock",
  "LICENSE",
];

export { importSource };

/** What a browser loads: the page, Python, the embed and the essay. @type {(context: Context) => Promise<Files>} */
export async function siteFiles(context) {
  // Rspack is slow to load, and tests that want only `importSource` don't need it.
  const { bundlePage } = await import("./page.js");
  const [page, python, embed] = await Promise.all([
    bundlePage(context),
    HAS_CHECK ? pythonScripts() : {},
    bundleEmbed(context),
  ]);
  for (const path of Object.values(FONT_SOURCES)) context.inputs?.add(path);
  const files = {
    ...page,
    ...python,
    ...offlineFiles({ ...page, ...languageParts("page", "views") }, context),
    ...languageFiles(),
    ...languageParts("page", "views", "essay"),
    ...(await essayFiles(context)),
    ...fontFiles(),
    "index.html": readMarkup(),
    "preview.png": readFileSync(PREVIEW),
    "n-queens.js": embed,
  };
  return asRelease(files, context);
}

/**
 * The page as one file, and the script from which Use offline takes that file.
 * @param {Record<string, string>} page page.js, page.css, the chunks and the languages.
 * @param {Context} context
 */
function offlineFiles(page, context) {
  // A chunk that has run before page.js is never asked for.
  const chunks = Object.keys(page).filter((name) => name.endsWith(".js") && name !== "page.js");
  const script = [...chunks.sort(), "page.js"].map((name) => page[name]).join("\n");
  // The one-file page has no LICENSES.txt beside it.
  const notices = context.inputs ? noticeComment(context.inputs) : "";
  const styles = withFontsInside(page["page.css"]) + page["parts/views.css"];
  const html = inlinePage(readMarkup(), styles, notices + script);
  return {
    "n-queens-offline.html": html,
    "offline-page.js": partScript("offline-page", gzipToBase64(html, context)),
  };
}

/** The npm package's modules and their types. @type {(context: Context) => Promise<Files>} */
async function packageFiles(context) {
  const types = filesIn("types").map((name) => [name, read(`types/${name}`)]);
  return {
    "element.js": await bundleStandalone("www/element/index.js", "esm", context),
    "index.js": await bundleStandalone("www/engine/index.js", "esm", context),
    ...Object.fromEntries(types),
    ...declarations(
      await importSource("www/element/attributes.js"),
      await importSource("www/engine/algorithms.js"),
      await bundleElementStyles(),
    ),
  };
}

function sourcesHash() {
  const paths = [...SOURCE_FOLDERS, ...OTHER_SOURCES, ...WASM_MODULES.map(gzippedWasmOf)];
  return hashOfFiles(paths) + (process.env.SITE_URL ?? "");
}

/** Does nothing if dist/ is just what the present sources gave last time. */
export async function build() {
  buildWasm();
  const sources = sourcesHash();
  if (fileHolds(STAMP, sources + hashOfFiles(["dist"]))) return;
  const context = { inputs: new Set() };
  /** @type {Files} */
  const files = { ...(await siteFiles(context)), ...(await packageFiles(context)) };
  files["LICENSES.txt"] = licencesFile(context.inputs);
  writeFolder("dist", files);
  // types/element.d.ts imports this, so `tsc` needs it too.
  writeIfChanged("build/types/attributes.d.ts", files["attributes.d.ts"]);
  writeIfChanged(STAMP, sources + hashOfFiles(["dist"]));
}
