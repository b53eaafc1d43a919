/** `npm run dev`: serves the page, builds it again after each edit, and reloads the browser. */
import { existsSync, readdirSync, watch } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { SOURCE_FOLDERS, siteFiles } from "./build.js";
import { writeFolder } from "./files.js";
import { listen, sendFile } from "./serve.js";
import { buildWasm } from "./wasm.js";

/** Not dist/, which the tests may be reading. */
const FOLDER = "build/dev";
const RUST_FILE = /\.rs$|^Cargo\.toml$/;
const SOURCE_FILE = /^\w.*\.(jsx?|json|css|html|txt|py|java|cpp)$/;
/** An editor may save in several steps, and several files at once. */
const SETTLE_MS = 30;
const RELOAD_SCRIPT =
  '<script>new EventSource("/reload").onmessage = () => location.reload();</script>';
/**
 * The page registers no worker here. But `npm start` has the same address, and a worker from it
 * would go on showing its own release. The browser takes this for that worker's update.
 */
const LEAVING_WORKER = `
  oninstall = () => skipWaiting();
  onactivate = async () => {
    await registration.unregister();
    for (const tab of await clients.matchAll()) tab.navigate(tab.url.split("#")[0]);
  };`;

/**
 * Calls `onChange` with the name of each file that changes in a folder or under it. Node's own
 * `recursive` option stops seeing a file on Linux once an editor has replaced it.
 * @param {string} folder
 * @param {(name: string) => void} onChange
 */
function watchTree(folder, onChange) {
  const subfolders = () =>
    readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  watch(folder, (event, name) => {
    const isNewFolder =
      event === "rename" && existsSync(folder) && subfolders().some((entry) => entry.name === name);
    if (isNewFolder) watchTree(join(folder, `${name}`), onChange);
    onChange(`${name}`);
  });
  for (const { name } of subfolders()) watchTree(join(folder, name), onChange);
}

async function writeSite() {
  const files = await siteFiles({ development: true });
  for (const page of ["index.html", "essay.html"]) files[page] += RELOAD_SCRIPT;
  writeFolder(FOLDER, { ...files, "service-worker.js": LEAVING_WORKER });
}

/** @param {number} port */
export async function develop(port) {
  /** The open pages, each waiting for word to reload. @type {Set<import("node:http").ServerResponse>} */
  const pages = new Set();
  let rustChanged = true;
  let isWaiting = false;
  let lastBuild = Promise.resolve();

  async function rebuild() {
    await setTimeout(SETTLE_MS);
    isWaiting = false;
    const start = performance.now();
    try {
      if (rustChanged) buildWasm("watch");
      rustChanged = false;
      await writeSite();
      for (const page of pages) page.write("data: reload\n\n");
      console.log(`Built in ${((performance.now() - start) / 1000).toFixed(1)} s`);
    } catch (error) {
      console.error(/** @type {Error} */ (error).message);
    }
  }

  /** One build runs at a time, and at most one waits for it. */
  function requestBuild() {
    if (isWaiting) return;
    isWaiting = true;
    lastBuild = lastBuild.then(rebuild);
  }

  /** @param {string} name */
  function onChange(name) {
    if (RUST_FILE.test(name)) rustChanged = true;
    if (RUST_FILE.test(name) || SOURCE_FILE.test(name)) requestBuild();
  }

  watch(".", (_, name) => onChange(`${name}`));
  for (const folder of ["src", "wasm", ...SOURCE_FOLDERS].filter(existsSync))
    watchTree(folder, onChange);
  requestBuild();
  await lastBuild;

  const { url } = await listen((request, response) => {
    if (request.url !== "/reload") return sendFile(FOLDER, request.url ?? "/", response);
    response.writeHead(200, { "content-type": "text/event-stream" }).flushHeaders();
    pages.add(response);
    response.on("close", () => pages.delete(response));
  }, port);
  console.log(`\nN-Queens is at ${url}/ and reloads when you save a file.`);
}
