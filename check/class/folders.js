/** The files in a folder that is dropped or chosen. */
import { isClutter } from "./file-types.js";
import { LIMITS, Refusal } from "./limits.js";
import { classFileOf } from "./listing.js";

/** @import { ClassFile } from "./listing.js" */

/**
 * A dropped file or folder. Only Chromium has handles, and it needs them: on a page that was opened
 * from disk, it can't read the entries that other browsers give.
 * @typedef {FileSystemHandle | FileSystemEntry} Dropped
 */

/** @param {Dropped} dropped */
const isFolder = (dropped) =>
  "kind" in dropped ? dropped.kind === "directory" : dropped.isDirectory;

/** @type {(folder: any) => AsyncGenerator<Dropped>} */
async function* childrenOf(folder) {
  if ("kind" in folder) return yield* folder.values();
  // Entries come a hundred at a time.
  const reader = folder.createReader();
  for (;;) {
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return;
    yield* entries;
  }
}

/** @type {(file: any) => Promise<File>} */
const fileOf = (file) =>
  "kind" in file ? file.getFile() : new Promise((resolve, reject) => file.file(resolve, reject));

/** @type {(dropped: Dropped, path: string) => AsyncGenerator<ClassFile>} */
async function* filesUnder(dropped, path) {
  if (!isFolder(dropped)) return yield classFileOf(await fileOf(dropped), path);
  for await (const child of childrenOf(dropped)) {
    const isSkipped = isClutter(isFolder(child) ? `${child.name}/` : child.name);
    if (!isSkipped) yield* filesUnder(child, `${path}/${child.name}`);
  }
}

/** It stops at the limit, so that a whole disk is refused at once. @param {Promise<Dropped[]>} everything */
async function listDropped(everything) {
  const files = [];
  try {
    for (const dropped of await everything) {
      for await (const file of filesUnder(dropped, dropped.name)) {
        files.push(file);
        if (files.length > LIMITS.files) throw new Refusal("tooManyFiles");
      }
    }
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("folderUnread");
  }
  return files;
}

/**
 * All the files of a drop, if it has a folder. A drop's items can be used only during its event.
 * @type {(items: DataTransferItem[]) => Promise<ClassFile[]> | undefined}
 */
export function droppedWithFolders(items) {
  const files = items.filter(({ kind }) => kind === "file");
  if (!files.some((item) => item.webkitGetAsEntry()?.isDirectory)) return undefined;
  const take = (/** @type {any} */ item) =>
    item.getAsFileSystemHandle?.() ?? item.webkitGetAsEntry();
  return listDropped(Promise.all(files.map(take)));
}

/** Shows the browser's dialog for a folder. @param {(files: File[]) => void} onChosen */
export function chooseFolder(onChosen) {
  const input = document.createElement("input");
  input.type = "file";
  input.webkitdirectory = true;
  input.onchange = () => onChosen([...(input.files ?? [])]);
  input.click();
}
