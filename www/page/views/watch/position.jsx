/** The Position dialog: paste a position and get a verdict, or copy the board out. */
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Button, copy } from "../ui/widgets.jsx";
import { readSetting, settingsOf } from "../element/attributes.js";
import { board, MAX_SIZE, toChess } from "../engine/validate.js";
import { count, estimator } from "../engine/count.js";
import {
  blockedGrid,
  blockedReadingOf,
  FORMATS,
  formatPosition,
  readingOf,
} from "../engine/notation.js";
import { unlessSlow } from "../engine/time-limit.js";
import { aBoard, capital, say } from "../i18n/translator.js";
import { countStatus } from "../i18n/sentences.js";
import { Board, shownElement } from "./board.jsx";
import { newSearch } from "./new-search.js";
import { sendTo } from "./state.js";
import { Dialog, Field, optionsOf, Select } from "./ui.jsx";
import { problemOf, useWork } from "./work.jsx";

/** @import { Format } from "../../types/index.js" */

/** @typedef {ReturnType<typeof readingOf>} Reading */

/** A verdict that would take more seconds than this isn't worked out unasked. */
const PATIENCE = 10;
const NAMES = optionsOf(FORMATS, (name) => (name === "fen" ? "FEN" : capital(name)));
const STARS = "Read as a grid in which * is a blocked square.";
const BLANK = { format: "", swap: false, stars: false, copied: "" };

/** Copies the queens on screen, and returns what to tell the user. @param {Format} format */
export async function copyBoard(format) {
  const { state } = shownElement();
  // Chess programs want all six fields of a FEN.
  return state ? copy(formatPosition(state, format) + (format === "fen" ? " w - - 0 1" : "")) : "";
}

/** The reading of queens that fill a board, one to a row or a column. @type {(text: string, format?: Format) => Reading | undefined} */
function readAsFull(text, format) {
  try {
    const n = readingOf(text, { format, n: MAX_SIZE }).queens.length;
    const reading = readingOf(text, { format, n });
    const lines = [reading.queens, reading.transposed].map(
      (queens) => new Set(queens.map(({ row }) => row)).size,
    );
    return n > 3 && lines.includes(n) ? reading : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Reads a text with the size that it gives, or failing that the one that is typed, or else the `present` one.
 * @type {(form: { text: string, size: string }, present: number, format?: Format, sizeless?: boolean) =>
 *   Partial<Reading> & { sizeless?: boolean, assumed?: boolean, error?: any }}
 */
function read(form, present, format, sizeless) {
  const { text, size } = form;
  const full = sizeless && !size.trim() && readAsFull(text, format);
  if (full) return { ...full, sizeless };
  try {
    const n = sizeless ? readSetting("n", size.trim() || `${present}`) : undefined;
    return text.trim()
      ? { ...readingOf(text, { format, n }), sizeless, assumed: sizeless && !size.trim() }
      : {};
  } catch (/** @type {any} */ error) {
    return error.cause?.kind === "needsSize"
      ? read(form, present, format, true)
      : { error, sizeless };
  }
}

/** @type {(board: { n: number, pins: string, blocked: string }, signal: AbortSignal) => Promise<string>} */
async function judge({ n, pins, blocked }, signal) {
  const options = {
    estimate: estimator({ n, pins, blocked }),
    signal,
    limit: PATIENCE,
    report: (/** @type {object} */ news) => (status = news),
  };
  let status = {};
  const result = await unlessSlow((more) => count(n, { pins, blocked, ...more }), options);
  const queens = pins.split(" ").filter(Boolean).length;
  if (queens === n) return "This is a solution.";
  const ways = result?.total ? say("ways", { count: result.total }) : "No way to finish.";
  return `${queens > 1 ? "No two queens attack each other. " : ""}${result ? ways : countStatus(status)}`;
}

/** @type {import("../ui/widgets.jsx").Part<{ state: import("./state.js").State }>} */
export function PositionDialog({ state }) {
  const { n: present, labels } = settingsOf(state.board);
  const [form, setForm] = useState({ ...BLANK, text: state.pasted ?? "", size: "" });
  const edit = (/** @type {Partial<typeof form>} */ changes) =>
    setForm({ ...form, swap: false, copied: "", ...changes });
  const format = FORMATS.find((known) => known === form.format);
  const [usual, starred] = useMemo(
    () => [read(form, present, format), state.loaded && blockedReadingOf(form.text)],
    [form.text, format, form.size, state.loaded],
  );
  // Where the stars can't be queens at all, there is only the one reading.
  const other = (form.stars || usual.error) && starred;
  /** @type {typeof usual} */
  const reading = other ? { n: other.n, queens: other.pins, explanation: STARS } : usual;
  const { n = present, error, sizeless, assumed } = reading;
  const queens = form.swap ? reading.transposed : reading.queens;
  const pins = state.loaded ? toChess(queens ?? shownElement().state?.queens ?? [], n) : "";
  const own = settingsOf(state.board).blocked;
  const blocked = other ? toChess(other.blocked, n) : queens ? "" : own;
  const work = useWork();
  useLayoutEffect(
    () =>
      void (queens ? work.run(({ signal }) => judge({ n, pins, blocked }, signal)) : work.stop()),
    [n, pins, blocked, !queens],
  );
  // An attack is one on any board, but the ways to finish depend on the size.
  const outlook = assumed ? "" : work.text;
  const verdict = [
    reading.explanation,
    assumed &&
      `The text gives no size, so it is shown on ${aBoard(n)}. Give the size for a verdict.`,
    form.swap && "Then rows and columns were swapped.",
    error || work.error ? `${problemOf(error ?? work.error, labels)}.` : outlook,
    starred && !other && "If * marks a blocked square here, say so below.",
  ];
  const use = () =>
    newSearch({ n: `${n}`, pins, blocked }, work.busy || queens?.length === n ? "" : outlook);
  const copyAs = async (/** @type {Format} */ name) =>
    edit({ swap: form.swap, copied: await copyBoard(name).catch(problemOf) });
  async function copyBlocked() {
    const shown = board(present, { pins: shownElement().state?.queens, blocked: own });
    edit({ swap: form.swap, copied: await copy(blockedGrid(shown)) });
  }
  return (
    <Dialog id="position" title="Position" look="wide">
      <div class="columns">
        <div class="form">
          <label for="position-text">
            Paste a matrix, a grid, a permutation, chess squares, pairs or FEN
          </label>
          <textarea
            id="position-text"
            rows={6}
            spellcheck={false}
            placeholder="b4 d5"
            value={form.text}
            onInput={({ currentTarget }) => edit({ text: currentTarget.value })}
          />
          <div class="row">
            <Select
              id="position-format"
              label="Read as"
              value={form.format}
              options={{ "": "Automatic", ...NAMES }}
              act={(format) => edit({ format })}
            />
            {sizeless && (
              <Field
                id="position-size"
                label="Board size"
                placeholder={`${n}`}
                value={form.size}
                act={(size) => edit({ size })}
              />
            )}
          </div>
          <p id="position-verdict" role="status" class={error ? "problem" : ""}>
            {verdict.filter(Boolean).join(" ")}
          </p>
          <div class="row">
            {starred && !usual.error && (
              <Button
                label="Read * as a blocked square"
                on={form.stars}
                act={() => edit({ stars: !form.stars })}
              />
            )}
            <Button label="Put it on the board" class="primary" off={!queens} act={use} />
            {error && (
              <Button
                label="Check it as a program or its output"
                act={() => sendTo("check", { text: form.text })}
              />
            )}
            {reading.format === "permutation" && (
              <Button label="Transpose" on={form.swap} act={() => edit({ swap: !form.swap })} />
            )}
          </div>
          <h3>Copy the page's board as</h3>
          <div class="row">
            {FORMATS.map((name) => (
              <Button label={NAMES[name]} key={name} act={() => copyAs(name)} />
            ))}
            {own && <Button label="Grid with * for blocked" act={copyBlocked} />}
          </div>
          <p id="position-copied" role="status">
            {form.copied}
          </p>
        </div>
        <div id="position-preview">
          <Board
            values={{ n: `${n}`, pins, blocked, labels, controls: "none", panels: "" }}
            theme={state.theme}
            inert
          />
        </div>
      </div>
    </Dialog>
  );
}
