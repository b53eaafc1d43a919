/** Loads files from the page's own folder when they are first needed. */
import { t } from "./text.js";

/** The page's script. In the one-file page it has no `src`, and in Node's tests there is none. */
export const pageScript = /** @type {HTMLScriptElement | undefined} */ (
  globalThis.document?.currentScript
);

/** The address of the page's folder. */
export const folder = pageScript?.src ? new URL(".", pageScript.src).href : "";

/** False in the one-file page, which has everything inside it but Python and the essay. */
export const hasFolder = folder !== "";

/** Whether the page may fetch its files. On disk or in a sandboxed frame, it may only run scripts. */
export const isServed = folder.startsWith("http") && folder.startsWith(`${self.origin}/`);

/** The version of each file that loads on demand. tools/release.js puts them before page.js. */
export const VERSIONS = globalThis.nqueensVersions ?? {};

/** With its version, so that no cache and no server can give the page a file of another release. @param {string} file */
export const addressOf = (file) =>
  folder + (folder.startsWith("http") ? `${file}?v=${VERSIONS[file]}` : file);

/**
 * The addresses at which the server turned out to have another release. A script tells of that by
 * an event on its own element, and pieces.js by one that has the address as its `detail`.
 * @type {Set<string>}
 */
const outdated = new Set();
globalThis.addEventListener?.("otherrelease", (/** @type {any} */ event) => {
  outdated.add(event.detail ?? event.target.src);
});

/** @param {string} url A file in the folder. */
export function loadError(url) {
  const [file] = url.slice(folder.length).split("?");
  if (outdated.delete(url)) return new Error(t("page.outdated"));
  return new Error(t(isServed ? "page.notReached" : "page.notLoaded", { file }));
}

/** Resolves when a script in the page's folder has run. @param {string} file */
export async function loadScript(file) {
  const script = document.createElement("script");
  script.src = addressOf(file);
  const { type } = await new Promise((resolve) => {
    script.onload = resolve;
    script.onerror = resolve;
    document.head.append(script);
  });
  script.remove();
  if (type === "error" || outdated.has(script.src)) throw loadError(script.src);
}
