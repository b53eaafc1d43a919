/** Copies the board on screen as text. It needs the reader's wasm, so only dialogs import it. */
import { storeOf } from "../element/internal.js";
import { formatPosition } from "../engine/notation.js";
import { loadReader } from "../engine/reader.js";
import { copyText } from "../ui/dom.js";
import { shownElement } from "./board.jsx";
import { t } from "./text.js";

/** The size and the queens that the board on screen shows. Undefined while it shows none. */
export const shownPosition = () => storeOf(shownElement()).boardFrame;

/** Returns what to tell the user. @param {import("../../types/index.js").Format} format */
export async function copyBoard(format) {
  await loadReader();
  const position = shownPosition();
  if (!position) return "";
  // Chess programs want all six fields of a FEN.
  return copyText(formatPosition(position, format) + (format === "fen" ? " w - - 0 1" : ""), t);
}
