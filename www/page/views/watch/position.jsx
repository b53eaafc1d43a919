/** The Position dialog: paste a position and get a verdict, or copy the board as text. */
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { toChess } from "../../../engine/board.js";
import { count, estimator } from "../../../engine/count.js";
import { FORMATS, formatBlockedGrid } from "../../../engine/notation.js";
import { loadReader } from "../../../engine/reader.js";
import { loadSolver } from "../../../engine/solver.js";
import { unlessSlow } from "../../../engine/time-limit.js";
import { countStatus } from "../../../i18n/estimates.js";
import { capital } from "../../../i18n/translator.js";
import { Button } from "../../../ui/button.jsx";
import { copyText } from "../../../ui/dom.js";
import { Board, shownSettings } from "../../board.jsx";
import { Field, optionsOf, Select } from "../../controls.jsx";
import { copyBoard, shownPosition } from "../../copy-board.js";
import { Dialog } from "../../dialog.jsx";
import { showPosition } from "../../main-board/show-position.js";
import { sendTo } from "../../navigation.js";
import { hasView } from "../../state.js";
import { errorText, useTask } from "../../task.jsx";
import { aBoard, t } from "../../text.js";
import { readForm } from "./read-position.js";

/** @import { Position } from "../../main-board/show-position.js" */
/** @import { Form } from "./read-position.js" */

/** A count that would take longer than this isn't made unasked. */
const TIME_LIMIT_SECONDS = 10;
const FORMAT_LABELS = optionsOf(FORMATS, (name) => (name === "fen" ? "FEN" : capital(name)));

export const prepare = () => Promise.all([loadSolver(), loadReader()]);

/** Says in how many ways a position can be finished. It rejects if two queens attack each other. @type {(position: Position, signal: AbortSignal) => Promise<string>} */
async function describeCompletions({ n, queens: pins, blocked }, signal) {
  /** @type {import("../../../engine/time-limit.js").Status} */
  let status = {};
  const result = await unlessSlow((more) => count(n, { pins, blocked, ...more }), {
    estimate: estimator({ n, pins, blocked }),
    signal,
    limit: TIME_LIMIT_SECONDS,
    report(latest) {
      status = latest;
    },
  });
  if (pins.length === n) return "This is a solution.";
  const prefix = pins.length > 1 ? "No two queens attack each other. " : "";
  if (!result) return prefix + countStatus(status, t);
  return prefix + (result.total ? t("ways", { count: result.total }) : "No way to finish.");
}

/** Buttons that copy the position on the page's board. @param {{ position?: Position }} props */
function CopyButtons({ position }) {
  const [message, setMessage] = useState("");
  /** @param {Position} position */
  async function copyWithBlocked({ n, queens: pins, blocked }) {
    return copyText(formatBlockedGrid({ n, pins, blocked }), t);
  }
  const report = (/** @type {Promise<string>} */ copying) =>
    copying.catch(errorText).then(setMessage);
  return (
    <>
      <h3>Copy the page's board as</h3>
      <div class="row">
        {FORMATS.map((format) => (
          <Button
            key={format}
            label={FORMAT_LABELS[format]}
            onPress={() => report(copyBoard(format))}
          />
        ))}
        {position && position.blocked.length > 0 && (
          <Button
            label="Grid with * for blocked"
            onPress={() => report(copyWithBlocked(position))}
          />
        )}
      </div>
      <p id="position-copied" role="status">
        {message}
      </p>
    </>
  );
}

/** @param {{ state: import("../../state.js").State, pasted: string }} props */
export default function PositionDialog({ state, pasted }) {
  const { n: presentSize, labels } = shownSettings(state.board);
  const [form, setForm] = useState(/** @type {Form} */ ({ text: pasted, size: "" }));
  const edit = (/** @type {Partial<Form>} */ changes) =>
    setForm({ ...form, isTransposed: false, ...changes });
  const reading = useMemo(() => readForm(form, presentSize), [form]);
  const { position, isSizeAssumed } = reading;

  const task = useTask();
  useLayoutEffect(() => {
    if (position) task.run(({ signal }) => describeCompletions(position, signal));
    else task.stop();
  }, [JSON.stringify(position)]);

  const onScreen = shownPosition();
  const { n, queens, blocked } = position ??
    onScreen ?? { n: presentSize, queens: [], blocked: [] };
  const error = reading.error ?? task.error;
  // An attack is one on any board, but the ways to finish depend on the size.
  const completions = isSizeAssumed ? "" : task.text;
  const verdict = [
    reading.explanation,
    isSizeAssumed &&
      `The text gives no size, so it is shown on ${aBoard(n)}. Give the size for a verdict.`,
    form.isTransposed && "Then rows and columns were swapped.",
    error ? `${errorText(error, labels)}.` : completions,
    reading.isAmbiguous &&
      !form.starsAreBlocked &&
      "If * marks a blocked square here, say so below.",
  ];
  const notice = task.isBusy || queens.length === n ? "" : completions;
  const previewValues = {
    n: `${n}`,
    pins: toChess(queens, n),
    blocked: toChess(blocked, n),
    labels,
    controls: "none",
    panels: "",
  };

  return (
    <Dialog id="position" title="Position" class="wide">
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
              value={form.format ?? ""}
              options={{ "": "Automatic", ...FORMAT_LABELS }}
              onChange={(name) => edit({ format: FORMATS.find((format) => format === name) })}
            />
            {reading.needsSize && (
              <Field
                id="position-size"
                label="Board size"
                placeholder={`${n}`}
                value={form.size}
                onChange={(size) => edit({ size })}
              />
            )}
          </div>
          <p id="position-verdict" role="status" class={reading.error ? "problem" : ""}>
            {verdict.filter(Boolean).join(" ")}
          </p>
          <div class="row">
            {reading.isAmbiguous && (
              <Button
                label="Read * as a blocked square"
                pressed={!!form.starsAreBlocked}
                onPress={() => edit({ starsAreBlocked: !form.starsAreBlocked })}
              />
            )}
            <Button
              label="Put it on the board"
              class="primary"
              disabled={!position}
              onPress={() => position && showPosition(position, notice)}
            />
            {reading.error && hasView("check") && (
              <Button
                label="Check it as a program or its output"
                onPress={() => sendTo("check", { text: form.text })}
              />
            )}
            {reading.format === "permutation" && (
              <Button
                label="Transpose"
                pressed={!!form.isTransposed}
                onPress={() => edit({ isTransposed: !form.isTransposed })}
              />
            )}
          </div>
          <CopyButtons position={onScreen} />
        </div>
        <div id="position-preview">
          <Board values={previewValues} theme={state.theme} inert />
        </div>
      </div>
    </Dialog>
  );
}
