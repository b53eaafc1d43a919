/** The Position dialog: paste a position and get a verdict, or copy the board out. */

import { writeChess } from "built:bindings";
import { button, fill, html, set, setText } from "../element/dom.js";
import { aBoard, capital, counted } from "../element/names.js";
import { readSetting } from "../element/settings.js";
import { toBytes } from "../engine/check.js";
import { messageOf } from "../engine/errors.js";
import { FORMATS, formatPosition, readingOf } from "../engine/notation.js";
import { countUnlessSlow, duration } from "./count/estimate.js";
import { FRESH } from "./toolbar.js";
import { byId, copy, dialog, notify, onClick } from "./ui.js";

/** @import { NQueensElement } from "../../types/element.js" */
/** @import { Format } from "../../types/index.js" */

/** A verdict that would take longer than this isn't worked out unasked. */
const PATIENCE_SECONDS = 10;

/** @param {Format} format */
const formatName = (format) => (format === "fen" ? "FEN" : capital(format));

/**
 * Copies a board's queens.
 * @param {NQueensElement} board
 * @param {Format} format
 * @returns {Promise<string>} What to tell the user.
 */
export async function copyBoard({ state }, format) {
  try {
    return state ? await copy(formatPosition(state, format)) : "The board isn't ready.";
  } catch (error) {
    return capital(messageOf(error));
  }
}

/**
 * Reads a text with the size that it gives, or failing that with the one in the dialog.
 * @param {string} text
 * @param {Format} [format]
 */
function read(text, format) {
  const field = byId("position-size", "input");
  const row = /** @type {HTMLElement} */ (field.parentElement);
  try {
    row.hidden = true;
    return readingOf(text, { format });
  } catch (error) {
    if (Object(error).cause?.kind !== "needsSize") throw error;
    row.hidden = false;
    const n = readSetting("n", field.value);
    const reading = readingOf(text, { n, format });
    const assumed = `The text gives no size, so this is ${aBoard(n)}.`;
    return { ...reading, explanation: `${reading.explanation} ${assumed}` };
  }
}

/** @param {import("./app.js").App} app */
export function positionDialog(app) {
  const text = byId("position-text", "textarea");
  const format = byId("position-format", "select");
  const [verdict, transpose] = [byId("position-verdict"), byId("position-transpose")];
  const use = byId("position-use", "button");
  const preview = html("n-queens", { controls: "none", panels: "" });
  let counting = new AbortController();
  let transposed = false;
  let judgement = "";

  /** @param {AbortSignal} signal */
  async function judge(signal) {
    const { state, error } = preview;
    if (error || !state) return `${capital(`${error}`)}.`;
    if (state.pins.length === state.n) return "This is a solution.";
    const result = await countUnlessSlow(state.n, { pins: state.pins, signal }, PATIENCE_SECONDS);
    const peace = state.pins.length > 1 ? "No two queens attack each other. " : "";
    return "seconds" in result
      ? `${peace}Counting the ways to finish would take ${duration(result.seconds)}.`
      : `${peace}${result.total ? counted(result.total, "way") : "No way"} to finish.`;
  }

  async function update() {
    counting.abort();
    counting = new AbortController();
    const { signal } = counting;
    const board = app.session.shownSettings;
    const blank = !text.value.trim();
    let explanation = "";
    [use.disabled, transpose.hidden, judgement] = [true, true, ""];
    set(verdict, { class: false });
    try {
      if (blank) {
        set(preview, {
          n: board.n,
          pins: app.board.state && formatPosition(app.board.state, "chess"),
        });
        return setText(verdict, "");
      }
      const reading = read(
        text.value,
        FORMATS.find((known) => known === format.value),
      );
      transpose.hidden = reading.format !== "permutation";
      const swap = transposed && !transpose.hidden;
      const pins = writeChess(reading.n, toBytes(swap ? reading.transposed : reading.queens));
      explanation = `${reading.explanation}${swap ? " Then rows and columns were swapped." : ""} `;
      set(preview, { n: reading.n, pins });
      use.disabled = false;
      setText(verdict, `${explanation}Counting…`);
      judgement = await judge(signal);
      if (!signal.aborted) setText(verdict, explanation + judgement);
    } catch (error) {
      if (signal.aborted) return;
      setText(
        set(verdict, { class: !explanation && "problem" }),
        explanation + capital(messageOf(error)),
      );
    }
  }

  const { node, open } = dialog("position", () => {
    app.board.pause();
    fill(byId("position-preview"), [
      set(preview, { theme: app.board.theme, labels: app.board.labels }),
    ]);
    setText(byId("position-copied"), "");
    byId("position-size", "input").value = `${app.board.n}`;
    update();
  });
  node.addEventListener("close", () => {
    counting.abort();
    preview.remove();
  });
  format.append(...FORMATS.map((value) => html("option", { value }, formatName(value))));
  format.addEventListener("change", update);
  for (const field of [text, byId("position-size")]) field.addEventListener("input", update);
  onClick("position-transpose", () => {
    transposed = !transposed;
    set(transpose, { "aria-pressed": `${transposed}` });
    update();
  });
  onClick("position-use", () => {
    app.change({ ...FRESH, n: `${preview.n}`, pins: preview.pins });
    app.board.seek(0);
    notify(judgement);
    node.close();
  });

  const copyButton = (/** @type {Format} */ name) =>
    button(formatName(name), async () =>
      setText(byId("position-copied"), await copyBoard(app.board, name)),
    );
  fill(byId("position-copies"), FORMATS.map(copyButton));

  document.addEventListener("paste", (event) => {
    const { target, clipboardData } = event;
    const pasted = clipboardData?.getData("text");
    const inField = target instanceof Element && target.closest("input, textarea, dialog");
    if (!pasted || inField || app.view !== "watch" || document.querySelector("dialog[open]"))
      return;
    // The dialog's field takes the focus, and the browser would paste into it again.
    event.preventDefault();
    text.value = pasted;
    open();
  });
}
