/** Reading the sources, and writing what is built from them. */
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { filesIn } from "./setup.js";

/** @typedef {Record<string, string | Buffer>} Files Contents, by path within a folder. */

/** A file's text, with the same line ends on every system. @param {string} path */
export const read = (path) => readFileSync(path, "utf8").replaceAll("\r\n", "\n");

/** @param {string} path */
export const readJson = (path) => JSON.parse(read(path));

/**
 * The texts in a folder in order, by id: `1-puzzle.json` has the id `puzzle`.
 * @param {string} folder
 */
export function readNumberedFiles(folder) {
  const idOf = (/** @type {string} */ name) => name.replace(/^\d+-|\.\w+$/g, "");
  return Object.fromEntries(filesIn(folder).map((name) => [idOf(name), read(join(folder, name))]));
}

/** The texts in each folder of a folder, by that folder's name and then by id. @param {string} parent */
export function readFolders(parent) {
  const folders = readdirSync(parent, { withFileTypes: true }).filter((it) => it.isDirectory());
  const names = folders.map(({ name }) => name).sort();
  return Object.fromEntries(names.map((name) => [name, readNumberedFiles(join(parent, name))]));
}

/**
 * Every file at or under a path, in order.
 * @param {string} path
 * @returns {string[]}
 */
export function filesUnder(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).sort();
  return names.flatMap((name) => filesUnder(join(path, name)));
}

/** A text that changes when any file at or under these paths does. @param {string[]} paths */
export function hashOfFiles(paths) {
  const hash = createHash("sha256");
  for (const path of paths.flatMap(filesUnder)) hash.update(path).update(readFileSync(path));
  return hash.digest("hex");
}

/** Whether a file exists, with these contents. @type {(path: string, contents: string | Buffer) => boolean} */
export const fileHolds = (path, contents) =>
  existsSync(path) && readFileSync(path).equals(Buffer.from(contents));

/** @type {(path: string, contents: string | Buffer) => void} */
export function writeIfChanged(path, contents) {
  if (fileHolds(path, contents)) return;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
}

/**
 * Makes a folder hold these files and no others. It is never emptied, so it can be served meanwhile.
 * @param {string} folder
 * @param {Files} files
 */
export function writeFolder(folder, files) {
  const stale = new Set(filesUnder(folder));
  for (const [name, contents] of Object.entries(files)) {
    const path = join(folder, name);
    writeIfChanged(path, contents);
    stale.delete(path);
  }
  for (const path of stale) rmSync(path);
}
