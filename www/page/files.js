/** Reads and saves a user's files. Only modules that load on demand import this. */
import detectEncoding from "detect-file-encoding-and-language";
import { t } from "./text.js";

const REVOKE_AFTER_MS = 10_000;

/**
 * Detectors go by statistics, and miss a few words of GBK in a file that is otherwise ASCII.
 * Chinese in GBK has long runs of bytes past ASCII. Western text has them one or two at a time, but
 * for a rule or a board that is drawn with one or two signs.
 * @param {ArrayBuffer} bytes
 */
function isGbk(bytes) {
  const runs = new TextDecoder("windows-1252").decode(bytes).match(/\P{ASCII}{4,}/gu) ?? [];
  const hasWords = runs.some((run) => new Set(run).size > 2);
  return hasWords && !new TextDecoder("gbk").decode(bytes).includes("\ufffd");
}

/** A text file, in whatever encoding an editor saved it. @param {Blob} file */
export async function textOf(file) {
  const bytes = await file.arrayBuffer();
  // The library knows a code page by a few common words, which a lesson or a program may not have.
  const encoding = (await detectEncoding(file)).encoding ?? "CP1252";
  return new TextDecoder(encoding === "CP1252" && isGbk(bytes) ? "gbk" : encoding).decode(bytes);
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
