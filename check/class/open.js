/** The ways into a class, from there to one of its files, and back. */
import { navigate, update } from "../../www/page/state.js";
import { errorText } from "../../www/page/task.jsx";
import { loadChecker } from "../view/checking.js";
import { assignment } from "../view/settings.js";
import { changesToShow, checkState, classOrigin, openFile, taskToCarry } from "../view/state.js";
import { isZip } from "./file-types.js";
import { droppedWithFolders } from "./folders.js";
import { classFileOf, listClass } from "./listing.js";
import { openMarker } from "./marker.js";
import { Marking } from "./marking.js";
import { rowsOf } from "./rows.js";

/** @import { ClassFile } from "./listing.js" */

/** The classes that were opened since the page was loaded, by id. @type {Map<string, Marking>} */
export const markings = new Map();

/** @type {(id: string, task?: import("../view/settings.js").Settings) => void} */
export function showClass(id, task = markings.get(id)?.task) {
  navigate(changesToShow(classOrigin(id), { settings: task }));
}

/** Shows the class that was opened last, or the screen that asks for one. */
export function showLatestClass() {
  const task = assignment(checkState().settings);
  const [id = ""] = [...markings].findLast(([, { rows }]) => rows.length > 0) ?? [];
  showClass(id, Object.keys(task).length > 0 ? task : undefined);
}

/** Marks one class, and stops any other. @type {(marking: Marking, task?: import("../view/settings.js").Settings) => void} */
export function startMarking(marking, task) {
  for (const other of markings.values()) other.cancel();
  marking.start(task);
}

/** @param {() => ClassFile[] | Promise<ClassFile[]>} getFiles */
function openClass(getFiles) {
  async function listRows() {
    const files = await listClass(await getFiles());
    return rowsOf(files, (await loadChecker()).languageOfFile);
  }
  const id = `${Date.now()}`;
  const marking = new Marking(listRows, openMarker);
  markings.set(id, marking);
  startMarking(marking, assignment(checkState().settings));
  showClass(id);
  scrollTo(0, 0);
}

/** @param {File[]} files */
export const openAsClass = (files) => openClass(() => files.map((file) => classFileOf(file)));

/**
 * One file is checked in the box. Several files, a folder or a zip are a class.
 * @param {File[]} files
 * @param {DataTransferItem[]} [items] Those of a drop, which alone can show what a folder holds.
 */
export function openFiles(files, items = []) {
  const inFolders = droppedWithFolders(items);
  if (inFolders) openClass(() => inFolders);
  else if (files.length > 1 || files.some(({ name }) => isZip(name))) openAsClass(files);
  else if (files.length === 1) openFile(files[0], taskToCarry());
}

/** Checks a row's file in the box, for the class's task. @type {(id: string, file: ClassFile) => Promise<void>} */
export async function openRow(id, { path, read }) {
  try {
    const file = new File([await read()], path);
    const { origin, settings } = checkState();
    if (origin !== classOrigin(id)) return;
    openFile(file, settings, id);
    scrollTo(0, 0);
  } catch (error) {
    update({ notice: errorText(error) });
  }
}
