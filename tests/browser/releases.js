// Two real releases of the site, and a host on which one can replace the other.
import { cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { extname, join, resolve } from "node:path";
import { SOURCE_FOLDERS } from "../../tools/build.js";
import { listen, TYPES } from "../../tools/serve.js";
import { run, scratch } from "../outside.js";

/** What only the second release says: in page.js, in a chunk, and in a part of a language. */
export const SECOND = { name: "Second Queens", heading: "Second file", spanish: "Segundo archivo" };

/** Builds the site from a copy of the source with some other words. The wasm is the same. */
export function buildSecondRelease() {
  const root = scratch("second-release");
  const sources = [
    ...SOURCE_FOLDERS,
    "tools",
    "src",
    "wasm",
    "docs/images",
    "index.html",
    "LICENSE",
  ];
  const settings = ["package.json", "tsconfig.json", "Cargo.toml", "Cargo.lock"];
  for (const path of [...sources, ...settings]) cpSync(path, join(root, path), { recursive: true });
  for (const path of ["node_modules", "build"]) {
    symlinkSync(resolve(path), join(root, path), "junction");
  }
  for (const [file, key, text] of [
    ["lang/en/page.json", "page.name", SECOND.name],
    ["lang/en/offline.json", "offline.oneFile", SECOND.heading],
    ["lang/es/offline.json", "offline.oneFile", SECOND.spanish],
  ]) {
    const catalogue = JSON.parse(readFileSync(file, "utf8"));
    writeFileSync(join(root, file), JSON.stringify({ ...catalogue, [key]: text }));
  }
  const build = `
    import { siteFiles } from "./tools/build.js";
    import { writeFolder } from "./tools/files.js";
    writeFolder("dist", await siteFiles({}));`;
  writeFileSync(join(root, "second.js"), build);
  run(root, ["node", "second.js"]);
  return join(root, "dist");
}

/** As on GitHub Pages, a browser may keep any file for ten minutes, and a query changes nothing. */
export async function startHost() {
  const host = {
    /** The built site in each folder of the host. */
    folders: { "/class/queens/": "dist" },
    /** Files of the host's own, by path. They come before the site's. */
    ownFiles: {},
    /** The paths that have been sent whole, in order. */
    sent: [],
    /** Whether to cut the connection half-way through a file. */
    drops: (_path) => false,
    isDown: false,
    maxAge: 600,
  };

  function contentsOf(path) {
    const folder = Object.keys(host.folders).find((each) => path.startsWith(each));
    const file = folder && join(host.folders[folder], path.slice(folder.length));
    return host.ownFiles[path] ?? (file && existsSync(file) ? readFileSync(file) : undefined);
  }

  const server = await listen(({ url, socket }, response) => {
    if (host.isDown) return socket.destroy();
    const path = url.split("?")[0].replace(/\/$/, "/index.html");
    const body = contentsOf(path);
    if (!body) return response.writeHead(404).end();
    response.writeHead(200, {
      "content-type": TYPES[extname(path)],
      "content-length": Buffer.byteLength(body),
      "cache-control": `max-age=${host.maxAge}`,
    });
    if (host.drops(path)) {
      return response.write(body.subarray(0, body.length / 2), () => socket.destroy());
    }
    host.sent.push(path);
    response.end(body);
  });
  return Object.assign(host, server, { page: `${server.url}/class/queens/` });
}
