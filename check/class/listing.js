/** Lists the files of a class, with those inside its zips. No program is read yet. */
import { isClutter, isZip } from "./file-types.js";
import { LIMITS, MEGABYTE, Refusal } from "./limits.js";

/**
 * @typedef {object} ClassFile
 * @property {string} path With slashes, from the folder or the zip that was opened.
 * @property {number} size In bytes, unpacked.
 * @property {() => Promise<Blob>} read It gives at most `size` bytes, or rejects with a `Refusal`.
 * @property {Refusal} [refusal] Why it can't be read.
 */

/** @type {(file: File, path?: string) => ClassFile} */
export const classFileOf = (file, path = file.webkitRelativePath || file.name) => ({
  path,
  size: file.size,
  read: async () => file,
});

/** @type {(zip: ClassFile, depth: number) => Promise<ClassFile[]>} */
async function filesInside(zip, depth) {
  if (depth >= LIMITS.zipDepth) throw new Refusal("zipTooDeep");
  if (zip.size > LIMITS.zipMegabytes * MEGABYTE) throw new Refusal("zipTooLarge");
  const { listZip } = await import("./zip.js");
  return listZip(await zip.read());
}

/**
 * It rejects with a `Refusal` if the class is past a limit, or is one zip that can't be opened. Any
 * other such zip is one student's, so it is only listed with its refusal.
 * @type {(given: ClassFile[]) => Promise<ClassFile[]>}
 */
export async function listClass(given) {
  /** @type {ClassFile[]} */
  const listed = [];
  let unpackedBytes = 0;

  /** @type {(files: ClassFile[], depth: number) => Promise<void>} */
  async function addAll(files, depth) {
    if (depth > 0) unpackedBytes += files.reduce((sum, { size }) => sum + size, 0);
    if (unpackedBytes > LIMITS.unpackedMegabytes * MEGABYTE) throw new Refusal("unpacksTooLarge");
    if (listed.length + files.length > LIMITS.files) throw new Refusal("tooManyFiles");
    for (const file of files) await addFile(file, depth);
  }

  /** @type {(file: ClassFile, depth: number) => Promise<unknown>} */
  async function addFile(file, depth) {
    if (!isZip(file.path)) return listed.push(file);
    let inside;
    try {
      inside = await filesInside(file, depth);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return listed.push({ ...file, refusal: error });
    }
    const withPaths = inside.map((it) => ({ ...it, path: `${file.path}/${it.path}` }));
    return addAll(withPaths, depth + 1);
  }

  // The folder that was opened may itself have a name that looks like clutter.
  const files = given.filter(({ path }) => !isClutter(path.slice(path.indexOf("/") + 1)));
  if (files.length === 0) throw new Refusal("noFiles");
  if (files.length === 1 && isZip(files[0].path)) await addAll(await filesInside(files[0], 0), 1);
  else await addAll(files, 0);
  if (listed.length > LIMITS.files) throw new Refusal("tooManyFiles");
  return listed;
}
