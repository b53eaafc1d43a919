/** A static file server for this computer only. */
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";

/** @type {Record<string, string>} */
export const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".woff2": "font/woff2",
  ".png": "image/png",
  ".json": "application/json",
  ".webmanifest": "application/manifest+json",
};

/**
 * Serves on `port`, or on any free port if that one is taken.
 * @param {import("node:http").RequestListener} respond
 * @param {number} [port]
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export function listen(respond, port = 0) {
  const server = createServer(respond);
  return new Promise((resolve, reject) => {
    server.once("error", (error) => (port ? resolve(listen(respond)) : reject(error)));
    server.listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      const close = () => server.close().closeAllConnections();
      resolve({ url: `http://127.0.0.1:${address.port}`, close });
    });
  });
}

/**
 * The file that an address names, if there is one.
 * @param {string} folder
 * @param {string} url
 */
export async function readServedFile(folder, url) {
  try {
    const path = decodeURIComponent(url.split("?")[0]).replace(/\/$/, "/index.html");
    // Normalising from a root drops any `..` that would climb out of the folder.
    const body = await readFile(join(folder, normalize(`/x/../${path}`)));
    return { body, type: TYPES[extname(path)] ?? "application/octet-stream" };
  } catch {
    return undefined;
  }
}

/**
 * @param {string} folder
 * @param {string} url
 * @param {import("node:http").ServerResponse} response
 */
export async function sendFile(folder, url, response) {
  const file = await readServedFile(folder, url);
  if (!file) return void response.writeHead(404).end("Not found");
  // With this, a browser asks whether its copy is still good, and need not fetch it again.
  const etag = `"${createHash("sha1").update(file.body).digest("hex")}"`;
  const headers = { "content-type": file.type, "cache-control": "no-cache", etag };
  if (response.req.headers["if-none-match"] === etag) response.writeHead(304, headers).end();
  else response.writeHead(200, headers).end(file.body);
}

/**
 * @param {string} folder
 * @param {number} [port]
 */
export const serveFolder = (folder, port) =>
  listen((request, response) => sendFile(folder, request.url ?? "/", response), port);
