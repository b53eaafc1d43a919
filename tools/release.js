/**
 * Ties the site's files into one release, and adds the service worker that saves it.
 * docs/offline.md tells how the pieces work together.
 */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { VERSION_LENGTH } from "../www/page/offline/versions.js";
import { bundle } from "./bundle.js";
import { filesIn } from "./setup.js";

/** @import { Context } from "./bundle.js" */
/** @import { Files } from "./files.js" */
/** @import { Group, Release } from "../www/page/offline/release.js" */

const APP = "www/page/offline";
const PAGES = ["index.html", "essay.html"];
/** What is loaded on demand. */
const PART = /^(parts\/|python-|check\.js|offline-page\.js)/;
/** The scripts that load parts, and which parts each loads. */
const LOADERS = { "page.js": /(?<!-essay\.js)$/, "essay-language.js": /-essay\.js$/ };
/** What is there for other sites, or to be taken away. */
const NOT_SAVED = /^(lang[/.]|preview\.png|n-queens-offline\.html)|\.map$/;
/** What a first visit leaves out, by group. Any other file is saved, so a new view works offline by itself. */
const OPTIONAL = {
  python: /^python-/,
  runners: /-(java|c|cpp|typescript|tree-sitter)-/,
  rest: /^offline-page|^parts\/lang-|embed-copy/,
};

/** @param {string} name */
function groupOf(name) {
  const [group] = Object.entries(OPTIONAL).find(([, names]) => names.test(name)) ?? ["page"];
  return /** @type {Group} */ (group);
}

/** @param {string | Buffer} contents */
const versionOf = (contents) =>
  createHash("sha256").update(contents).digest("hex").slice(0, VERSION_LENGTH);

/**
 * A server ignores the `?v=` in a request, and sends the release that it has. So each script runs
 * only if it is the version that was asked for. An `integrity` attribute would do that too, but it
 * fails on disk and in a sandboxed frame.
 * @type {(script: string, version: string) => string}
 */
function guarded(script, version) {
  const [, byteOrderMark, code] = /^(\ufeff?)(.*)$/s.exec(script) ?? [];
  const guard = String.raw`(run, version) => {
    const script = globalThis.document?.currentScript;
    const wanted = /\?v=(\w+)/.exec(script?.src)?.[1] ?? version;
    if (wanted === version) run();
    else script.dispatchEvent(new Event("otherrelease", { bubbles: true }));
  }`;
  // It takes no line of its own, so that source maps stay right.
  return `${byteOrderMark}(${guard.replace(/\s+/g, " ")})(function () {${code}\n}, "${version}");\n`;
}

/** They go after the script's opening comment and directive, which must stay first. @type {(script: string, versions: object) => string} */
const withVersions = (script, versions) =>
  script.replace(
    /^(\/\*!.*?\*\/\s*)?("use strict";)?/s,
    (opening) => `${opening}globalThis.nqueensVersions=${JSON.stringify(versions)};`,
  );

/** The web app manifest and its icons. @returns {Files} */
function appFiles() {
  const icons = filesIn(`${APP}/icons`).map((name) => `icons/${name}`);
  const names = ["n-queens.webmanifest", ...icons];
  return Object.fromEntries(names.map((name) => [name, readFileSync(`${APP}/${name}`)]));
}

/**
 * A page that asks for its scripts and styles by version, and names its release.
 * @type {(markup: string, versions: Record<string, string>, id: string) => string}
 */
const pageOfRelease = (markup, versions, id) =>
  markup
    .replace(/(?<= (?:src|href)=")[\w/-]+\.(?:js|css)(?=")/g, (name) =>
      name in versions ? `${name}?v=${versions[name]}` : name,
    )
    .replace("</head>", `  <meta name="release" content="${id}">\n  </head>`);

/**
 * Lets the likeliest language download beside page.js, which saves a round trip. It is only a hint,
 * which a security policy may refuse: page.js makes the real choice, and loads what it needs.
 * @type {(markup: string, versions: Record<string, string>) => string}
 */
function withLanguageHint(markup, versions) {
  const addresses = Object.entries(versions).flatMap(([name, version]) => {
    const tag = /^parts\/lang-(\w+)-page\.js$/.exec(name)?.[1];
    return tag ? [[tag, `${name}?v=${version}`]] : [];
  });
  const hint = String.raw`<script>{
      const wish = /\blang=([a-z]+)/.exec(location.href)?.[1] ?? navigator.language.split("-")[0];
      const href = new Map(${JSON.stringify(addresses)}).get(wish);
      const link = Object.assign(document.createElement("link"), { rel: "preload", as: "script", href });
      if (href && location.protocol !== "file:") document.head.append(link);
    }</script>`;
  // After the style sheet, it would wait for that.
  return markup.replace('<link rel="stylesheet"', (styles) => `${hint}\n    ${styles}`);
}

/** @type {(release: Release, context: Context) => Promise<string>} */
function bundleWorker(release, context) {
  const define = { RELEASE: JSON.stringify(release), "process.env.NODE_ENV": '"production"' };
  return bundle(`${APP}/service-worker.js`, { define }, context);
}

/** @type {(site: Files, context: Context) => Promise<Files>} */
export async function asRelease(site, context) {
  const files = { ...site, ...appFiles() };
  const names = Object.keys(files).filter((name) => !NOT_SAVED.test(name) && !PAGES.includes(name));
  const versions = Object.fromEntries(names.sort().map((name) => [name, versionOf(files[name])]));

  const parts = names.filter((name) => PART.test(name));
  const styles = parts.filter((name) => name.endsWith(".css")).map((name) => versions[name]);
  for (const name of parts.filter((each) => each.endsWith(".js"))) {
    // A style sheet can't check its own version. So a script that may need one gets a new version
    // when the styles change, and refuses an old page in their place.
    const mayHaveStyles = groupOf(name) === "page" && !/^check\.js|^parts\/shared-/.test(name);
    if (mayHaveStyles) versions[name] = versionOf(versions[name] + styles);
    files[name] = guarded(`${files[name]}`, versions[name]);
  }
  for (const [loader, loads] of Object.entries(LOADERS)) {
    const known = parts.filter((name) => loads.test(name)).map((name) => [name, versions[name]]);
    files[loader] = withVersions(`${files[loader]}`, Object.fromEntries(known));
    versions[loader] = versionOf(files[loader]);
  }

  files["index.html"] = withLanguageHint(`${files["index.html"]}`, versions);
  const id = versionOf(JSON.stringify([versions, PAGES.map((name) => files[name])]));
  for (const name of PAGES) files[name] = pageOfRelease(`${files[name]}`, versions, id);

  const saved = names.map((name) => ({
    name,
    version: versions[name],
    size: Buffer.byteLength(files[name]),
    downloadSize: context.development ? 0 : gzipSync(files[name]).length,
    group: groupOf(name),
  }));
  const worker = await bundleWorker({ id, pages: PAGES, files: saved }, context);
  return { ...files, "service-worker.js": worker };
}
