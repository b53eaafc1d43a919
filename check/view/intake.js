/** The ways in which a text reaches Check from outside its box: a file, a drop and a paste. */
import { useLayoutEffect } from "preact/hooks";
import { textOf } from "../../www/page/files.js";
import { isUndo } from "../../www/ui/keys.js";

/** Twice the checker's limit, since a file may be in UTF-16. */
export const MAX_FILE_BYTES = 2 ** 21 + 2;

/** The editor has one kind of line end. @param {string} text */
export const plainLines = (text) => text.replace(/\r\n?/g, "\n");

/** A file's text, or why it has none. @type {(file: Blob) => Promise<{ text: string, refusal?: "textTooLong" | "notText" | "emptyFile" }>} */
export async function readFile(file) {
  if (file.size > MAX_FILE_BYTES) return { text: "", refusal: "textTooLong" };
  const text = await textOf(file).catch((error) => {
    // A file can be moved or deleted after it was chosen.
    if (error instanceof DOMException) return "\0";
    throw error;
  });
  if (!text.trim()) return { text: "", refusal: "emptyFile" };
  return text.includes("\0") ? { text: "", refusal: "notText" } : { text: plainLines(text) };
}

const isInField = (/** @type {Event} */ event) =>
  event.composedPath().some((it) => it instanceof Element && it.matches("input, .box, dialog"));

/**
 * Outside the box, Ctrl+Z takes back a paste that was made there.
 * @type {(handlers: { open(files: File[], items: DataTransferItem[]): void, paste(text: string): void, undo(): void }) => void}
 */
export const useIntake = (handlers) =>
  useLayoutEffect(() => {
    /** @param {DragEvent} event */
    function drop(event) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type !== "drop") return;
      const { files, items } = event.dataTransfer;
      handlers.open([...files], [...items]);
    }
    /** @param {ClipboardEvent} event */
    function paste(event) {
      const pasted = event.clipboardData?.getData("text");
      if (pasted && !isInField(event)) handlers.paste(plainLines(pasted));
    }
    /** @param {KeyboardEvent} event */
    function keyDown(event) {
      if (!isUndo(event) || isInField(event)) return;
      event.preventDefault();
      handlers.undo();
    }
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("dragover", drop, { signal });
    addEventListener("drop", drop, { signal });
    addEventListener("paste", paste, { signal });
    addEventListener("keydown", keyDown, { signal });
    return () => listening.abort();
  });
