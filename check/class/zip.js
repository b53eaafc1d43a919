/** Lists a zip. It loads on demand, with its library. */
import { BlobReader, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { nextTask } from "../../www/engine/slices.js";
import { isClutter } from "./file-types.js";
import { LIMITS, MEGABYTE, Refusal } from "./limits.js";

/** @import { FileEntry } from "@zip.js/zip.js" */
/** @import { ClassFile } from "./listing.js" */

/** The page gets a turn after so many. */
const ENTRIES_PER_TASK = 200;

/** Windows writes names in the code page of its language, and doesn't say which. @type {Record<string, string>} */
const CODE_PAGES = {
  ja: "shift_jis",
  ko: "euc-kr",
  ru: "ibm866",
  uk: "ibm866",
  zh: "gbk",
  "zh-HK": "big5",
  "zh-TW": "big5",
};

/** Undefined leaves it to the library, which reads UTF-8 and Western names. @type {(bytes: Uint8Array, encoding: string, language: string) => string | undefined} */
function decodeName(bytes, encoding, language) {
  const codePage = CODE_PAGES[language] ?? CODE_PAGES[language.split("-")[0]];
  return codePage && encoding === "cp437" ? new TextDecoder(codePage).decode(bytes) : undefined;
}

/** The library stops as soon as an entry passes the size that the zip claims for it. @param {FileEntry} entry */
async function unpack(entry) {
  if (entry.encrypted) throw new Refusal("encrypted");
  try {
    return new Blob([await entry.arrayBuffer({ checkCrc32: true, useWebWorkers: false })]);
  } catch {
    throw new Refusal("damagedEntry");
  }
}

/** @type {(zip: Blob, language: string) => AsyncGenerator<import("@zip.js/zip.js").Entry>} */
async function* entriesOf(zip, language) {
  try {
    yield* new ZipReader(new BlobReader(zip)).getEntriesGenerator({
      // Names are only shown, so no name is unsafe.
      filenameValidation: "tolerant",
      decodeText: (bytes, encoding) => decodeName(bytes, encoding, language),
    });
  } catch {
    throw new Refusal("damagedZip");
  }
}

/**
 * It rejects with a `Refusal` if the zip can't be opened, or is past a limit.
 * @type {(zip: Blob, language?: string) => Promise<ClassFile[]>}
 */
export async function listZip(zip, language = new Intl.NumberFormat().resolvedOptions().locale) {
  /** @type {ClassFile[]} */
  const files = [];
  let entryCount = 0;
  let bytes = 0;
  let isAllEncrypted = true;
  for await (const entry of entriesOf(zip, language)) {
    entryCount += 1;
    if (entryCount % ENTRIES_PER_TASK === 0) await nextTask();
    if (entryCount > LIMITS.zipEntries) throw new Refusal("tooManyFiles");
    // Some Windows tools write backslashes, and macOS writes an accent apart from its letter.
    const path = entry.filename.replaceAll("\\", "/").normalize();
    if (entry.directory || path.endsWith("/") || isClutter(path)) continue;
    files.push({ path, size: entry.uncompressedSize, read: () => unpack(entry) });
    bytes += entry.uncompressedSize;
    isAllEncrypted &&= entry.encrypted;
    if (files.length > LIMITS.files) throw new Refusal("tooManyFiles");
    if (bytes > LIMITS.unpackedMegabytes * MEGABYTE) throw new Refusal("unpacksTooLarge");
  }
  if (files.length === 0) throw new Refusal("noFiles");
  if (isAllEncrypted) throw new Refusal("encrypted");
  return files;
}
