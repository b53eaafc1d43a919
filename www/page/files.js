/** Reads and saves a user's files. Only modules that load on demand import this. */
import { t } from "./text.js";

const REVOKE_AFTER_MS = 10_000;

export const loadDecoder = () => import("../engine/decoder.js");

/** A text file, in whatever encoding an editor saved it. @param {Blob} file */
export async function textOf(file) {
  const { decodeText } = await loadDecoder();
  return decodeText(await file.arrayBuffer(), t.tag);
}

/** Saves a file, and returns what to tell the user. @type {(name: string, content: BlobPart, type?: string) => string} */
export function download(name, content, type) {
  const blob = content instanceof Blob ? content : new Blob([content], { type });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  // The browser may not have begun to read it yet.
  setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_AFTER_MS);
  return t("page.saved", { name });
}
