/**
 * Loads large texts, such as Python, each from one or more scripts that part-script.js describes.
 * Only modules that load on demand import this.
 */
import { DownloadError } from "./offline/download.js";
import { Store } from "./offline/store.js";
import { PIECE_LENGTH, textOfPart } from "./part-script.js";
import { addressOf, folder, isServed, loadError, loadScript, VERSIONS } from "./parts.js";

export const store = new Store(folder);

/** `store.get`, with its errors put in words. @type {Store["get"]} */
export async function getFiles(files, options) {
  try {
    return await store.get(files, options);
  } catch (error) {
    if (!(error instanceof DownloadError)) throw error;
    if (error.reason === "release") {
      dispatchEvent(new CustomEvent("otherrelease", { detail: error.url }));
    }
    throw loadError(error.url);
  }
}

/**
 * A service worker deletes what older releases saved. A page in a frame, or one that was renamed,
 * may have none.
 * @param {string[]} files
 */
async function deleteOldVersions(files) {
  if (await navigator.serviceWorker.getRegistration(folder)) return;
  /** @type {(key: string) => boolean} */
  const isOld = (key) =>
    files.some((file) => key.startsWith(`${folder}${file}?`) && key !== addressOf(file));
  await store.delete((await store.keys()).filter(isOld));
}

/** The texts that have arrived, by name. They stay, so that after a failure only the rest are loaded. */
globalThis.nqueensParts ??= {};
const texts = globalThis.nqueensParts;

/** @type {(names: string[], onProgress?: (fraction: number) => void) => Promise<string[]>} */
async function loadParts(names, onProgress) {
  const needed = names.filter((name) => !texts[name]);
  const present = names.length - needed.length;
  /** @param {number} count How many of those that were needed have arrived. */
  const report = (count) => onProgress?.((present + count) / names.length);
  if (isServed) {
    const files = needed.map((name) => `${name}.js`);
    await getFiles(
      files.map((name) => ({ name, version: VERSIONS[name], size: PIECE_LENGTH })),
      {
        onProgress: (fraction) => report(fraction * needed.length),
        async onFile({ name }, contents) {
          texts[name.replace(/\.js$/, "")] = textOfPart(await contents.text());
        },
      },
    );
    // It fails where nothing can be saved, as over plain http.
    deleteOldVersions(files).catch(() => {});
  } else {
    for (const [index, name] of needed.entries()) {
      await loadScript(`${name}.js`);
      if (!texts[name]) throw loadError(addressOf(`${name}.js`));
      report(index + 1);
    }
  }
  return names.map((name) => texts[name]);
}

/** The text in the file NAME.js. @param {string} name */
export async function loadPart(name) {
  const [text] = await loadParts([name]);
  return text;
}

/**
 * Some large files, each gzipped and in base64, from the parts NAME-1, NAME-2 and so on.
 * @param {string} name
 * @param {(fraction: number) => void} onProgress Hears the share that has arrived.
 */
export async function loadPieces(name, onProgress) {
  const { length } = Object.keys(VERSIONS).filter((file) => file.startsWith(`${name}-`));
  const names = Array.from({ length }, (_, index) => `${name}-${index + 1}`);
  const pieces = await loadParts(names, onProgress);
  return pieces.join("").split(" ");
}
