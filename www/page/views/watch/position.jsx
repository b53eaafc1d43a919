/** The Position dialog: paste a position and get a verdict, or copy the board as text. */
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { toChess } from "../../../engine/board.js";
import { count, estimator } from "../../../engine/count.js";
import { FORMATS, formatBlockedGrid } from "../../../engine/notation.js";
import { loadReader } from "../../../engine/reader.js";
import { loadSolver } from "../../../engine/solver.js";
import { unlessSlow } from "../../../engine/time-limit.js";
import { countStatus } from "../../../i18n/estimates.js";
import { joinSentences } from "../../../i18n/translator.js";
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
import { t } from "./position-text.js";
import { readForm } from "./read-position.js";

/** @import { Position } from "../../main-board/show-position.js" */
/** @import { Form } from "./read-position.js" */

/** A count that would take longer than this isn't made unasked. */
const TIME_LIMIT_SECONDS = 10;

const formatLabel = (/** @type {(typeof FORMATS)[number]} */ name) => t(`position.format.${name}`);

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
  if (pins.length === n) return t("position.solution");
  const prefix = pins.length > 1 && t("position.noAttack");
  if (!result) return joinSentences(prefix, countStatus(status, t));
  return joinSentences(prefix, result.total ? t("ways", { count: result.total }) : t("noneAtAll"));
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
      <h3>{t("position.copyAs")}</h3>
      <div class="row">
        {FORMATS.map((format) => (
          <Button
            key={format}
            label={formatLabel(format)}
            onPress={() => report(copyBoard(format))}
          />
        ))}
        {position && position.blocked.length > 0 && (
          <Button
            label={t("position.gridWithStars")}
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
    reading.explanation?.(t),
    isSizeAssumed && t("position.sizeAssumed", { board: t("board", { count: n }) }),
    form.isTransposed && t("position.transposed"),
    error ? t("shell.asSentence", { text: errorText(error, labels) }) : completions,
    reading.isAmbiguous && !form.starsAreBlocked && t("position.ambiguous"),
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
    <Dialog id="position" title={t("position.title")} class="wide">
      <div class="columns">
        <div class="form">
          <label for="position-text">{t("position.paste")}</label>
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
              label={t("position.readAs")}
              value={form.format ?? ""}
              options={{ "": t("position.automatic"), ...optionsOf(FORMATS, formatLabel) }}
              onChange={(name) => edit({ format: FORMATS.find((format) => format === name) })}
            />
            {reading.needsSize && (
              <Field
                id="position-size"
                label={t("position.size")}
                placeholder={`${n}`}
                value={form.size}
                onChange={(size) => edit({ size })}
              />
            )}
          </div>
          <p id="position-verdict" role="status" class={reading.error ? "problem" : ""}>
            {joinSentences(...verdict)}
          </p>
          <div class="row">
            {reading.isAmbiguous && (
              <Button
                label={t("position.starsAreBlocked")}
                pressed={!!form.starsAreBlocked}
                onPress={() => edit({ starsAreBlocked: !form.starsAreBlocked })}
              />
            )}
            <Button
              label={t("position.show")}
              class="primary"
              disabled={!position}
              onPress={() => position && showPosition(position, notice)}
            />
            {reading.error && hasView("check") && (
              <Button
                label={t("position.check")}
                onPress={() => sendTo("check", { text: form.text })}
              />
            )}
            {reading.format === "permutation" && (
              <Button
                label={t("position.transpose")}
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
