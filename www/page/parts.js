/** Loads files from the page's own folder when they are first needed. */
import { PIECES } from "./part-script.js";
import { t } from "./text.js";

/** The page's script. In the one-file page it has no `src`, and in Node's tests there is none. */
export const pageScript = /** @type {HTMLScriptElement | undefined} */ (
  globalThis.document?.currentScript
);

/** The address of the page's folder. */
export const folder = pageScript?.src ? new URL(".", pageScript.src).href : "";

/** False in the one-file page, which has everything inside it but Python and the essay. */
export const hasFolder = folder !== "";

/** @param {string} url A file in the folder. */
export function loadError(url) {
  const file = url.slice(folder.length);
  return new Error(t("page.notLoaded", { file }));
}

/** Resolves when a script in the page's folder has run. @param {string} file */
export async function loadScript(file) {
  const script = document.createElement("script");
  script.src = folder + file;
  const { type } = await new Promise((resolve) => {
    script.onload = resolve;
    script.onerror = resolve;
    document.head.append(script);
  });
  script.remove();
  if (type === "error") throw loadError(folder + file);
}

/**
 * The text in the file NAME.js: see part-script.js. After a failure, the next call tries again.
 * @param {string} name
 */
export async function loadPart(name) {
  const file = `${name}.js`;
  if (!globalThis.nqueensParts?.[name]) await loadScript(file);
  const text = globalThis.nqueensParts?.[name];
  if (!text) throw loadError(folder + file);
  return text;
}

/**
 * Some large files, each gzipped and in base64, from the parts NAME-1, NAME-2 and so on.
 * @param {string} name
 * @param {(fraction: number) => void} onProgress Hears the share that has arrived.
 */
export async function loadPieces(name, onProgress) {
  let loaded = 0;
  const pieces = Array.from({ length: PIECES }, async (_, index) => {
    const piece = await loadPart(`${name}-${index + 1}`);
    loaded += 1;
    onProgress(loaded / PIECES);
    return piece;
  });
  const text = (await Promise.all(pieces)).join("");
  return text.split(" ");
}
