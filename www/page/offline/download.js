/** Downloads one version of one file. */
import { isVersion, statedVersion } from "./versions.js";

/**
 * @typedef {object} DownloadOptions
 * @property {(bytes: number) => void} onBytes Hears how many have arrived so far.
 * @property {RequestPriority} [priority]
 */

/** A line that has been silent for this long is taken to have dropped. */
export const STALL_MS = 10_000;

export class DownloadError extends Error {
  /** @param {string} url @param {"connection" | "missing" | "release"} reason */
  constructor(url, reason) {
    super(`${url}: ${reason}`);
    this.url = url;
    this.reason = reason;
  }
}

/** Undefined if the server has no such file. @type {(url: string, cache: RequestCache, options: DownloadOptions) => Promise<Blob | undefined>} */
async function receive(url, cache, { onBytes, priority }) {
  const stall = new AbortController();
  const watch = () => setTimeout(() => stall.abort(), STALL_MS);
  let timer = watch();
  try {
    const response = await fetch(url, { cache, priority, signal: stall.signal });
    if (response.status === 404) return undefined;
    if (!response.ok || !response.body) throw new Error(response.statusText);
    const reader = response.body.getReader();
    const chunks = [];
    let bytes = 0;
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      clearTimeout(timer);
      timer = watch();
      chunks.push(next.value);
      bytes += next.value.length;
      onBytes(bytes);
    }
    return new Blob(chunks, { type: response.headers.get("content-type") ?? "" });
  } catch {
    throw new DownloadError(url, "connection");
  } finally {
    clearTimeout(timer);
  }
}

/** @type {(url: string, version: string, options: DownloadOptions) => Promise<Blob>} */
export async function download(url, version, options) {
  // The browser's copy will do however old it is, provided that it is this version.
  const cached = await receive(url, "force-cache", options);
  if (cached && (await isVersion(cached, version))) return cached;
  const fresh = await receive(url, "reload", options);
  if (!fresh) throw new DownloadError(url, "missing");
  if (await isVersion(fresh, version)) return fresh;
  throw new DownloadError(url, (await statedVersion(fresh)) ? "release" : "missing");
}
