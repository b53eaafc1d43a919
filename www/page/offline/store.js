/** The saved files of one copy of the page. The page and its service worker both use them. */
import { DownloadError, download } from "./download.js";

/** @import { DownloadOptions } from "./download.js" */

/**
 * @typedef {object} GetOptions
 * @property {(file: SiteFile, contents: Blob) => unknown} [onFile]
 * @property {(fraction: number) => void} [onProgress] The fraction never falls.
 * @property {AbortSignal} [signal] The file that is on its way is still finished and saved.
 * @property {RequestPriority} [priority]
 */

/**
 * @typedef {object} SiteFile
 * @property {string} name Its path in the page's folder.
 * @property {string} version
 * @property {number} size In bytes.
 */

/** How long to go on trying while nothing new arrives: at the start, and once something has. */
const FIRST_PATIENCE_MS = 1500;
const PATIENCE_MS = 30_000;
const PAUSE_MS = 1000;

export class Store {
  /** By key. @type {Map<string, { contents: Promise<Blob>, listeners: DownloadOptions["onBytes"][] }>} */
  #underWay = new Map();

  /** @param {string} folder The address of the page's folder. */
  constructor(folder) {
    this.folder = folder;
    /** The 1 is the format's version. Copies in other folders of the site have their own caches. */
    this.cacheName = `n-queens 1 ${folder}`;
  }

  open = () => caches.open(this.cacheName);

  /** Releases can't be mixed up, since each version has its own key. @param {Omit<SiteFile, "size">} file */
  keyOf = ({ name, version }) => `${this.folder}${name}?v=${version}`;

  /** The keys of all that is saved. */
  async keys() {
    const requests = await (await this.open()).keys();
    return requests.map(({ url }) => url);
  }

  /** @param {string[]} keys */
  async delete(keys) {
    const cache = await this.open();
    await Promise.all(keys.map((key) => cache.delete(key)));
  }

  /** Those of some files that are not saved. @type {<F extends SiteFile>(files: F[]) => Promise<F[]>} */
  async missing(files) {
    const keys = await this.keys();
    return files.filter((file) => !keys.includes(this.keyOf(file)));
  }

  /**
   * Gets some files. Those that are not saved are downloaded and saved, one at a time, so that the
   * line stays free for other things. After a dropped connection it goes on by itself.
   * @param {SiteFile[]} files
   * @param {GetOptions} [options]
   */
  async get(files, { onFile, onProgress, signal, priority } = {}) {
    const total = files.reduce((sum, { size }) => sum + size, 0);
    let finished = 0;
    let furthest = 0;
    let patientUntil = 0;
    for (const file of files) {
      patientUntil = Math.max(patientUntil, Date.now() + FIRST_PATIENCE_MS);
      /** @param {number} bytes */
      const onBytes = (bytes) => {
        const reached = finished + Math.min(bytes, file.size);
        if (reached <= furthest) return;
        furthest = reached;
        patientUntil = Date.now() + PATIENCE_MS;
        onProgress?.(furthest / total);
      };
      const attempt = () => {
        signal?.throwIfAborted();
        return this.#getOnce(file, { onBytes, priority });
      };
      const contents = await retrying(attempt, () => Date.now() < patientUntil);
      await onFile?.(file, contents);
      finished += file.size;
      furthest = finished;
      onProgress?.(furthest / total);
    }
  }

  /**
   * Whoever asks for a file that is on its way shares that download, and hears of its progress.
   * @type {(file: SiteFile, options: DownloadOptions) => Promise<Blob>}
   */
  #getOnce(file, { onBytes, priority }) {
    const key = this.keyOf(file);
    const underWay = this.#underWay.get(key);
    if (underWay) {
      underWay.listeners.push(onBytes);
      return underWay.contents;
    }
    const listeners = [onBytes];
    /** @param {number} bytes */
    function tellAll(bytes) {
      for (const listener of listeners) listener(bytes);
    }
    const contents = this.#readOrDownload(file, { onBytes: tellAll, priority });
    this.#underWay.set(key, { contents, listeners });
    return contents.finally(() => this.#underWay.delete(key));
  }

  /** @type {(file: SiteFile, options: DownloadOptions) => Promise<Blob>} */
  async #readOrDownload(file, options) {
    const key = this.keyOf(file);
    // A file is still of use where it can't be saved: over plain http, or on a full disk.
    const cache = await globalThis.caches?.open(this.cacheName).catch(() => undefined);
    const saved = await cache?.match(key, { ignoreVary: true });
    if (saved) return saved.blob();
    // This is the address by which pages ask for it, so the browser may have it already.
    const url = /\.(js|css)$/.test(file.name) ? key : this.folder + file.name;
    const contents = await download(url, file.version, options);
    await cache?.put(key, new Response(contents)).catch(() => {});
    return contents;
  }
}

/** @type {<T>(attempt: () => Promise<T>, isPatient: () => boolean) => Promise<T>} */
async function retrying(attempt, isPatient) {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      const mayPass = error instanceof DownloadError && error.reason === "connection";
      if (!mayPass || !isPatient()) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
}
