/** Long work on the page: it shows its progress, asks before taking minutes, and stops on leaving. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { count, estimator, loadCounter } from "../engine/count.js";
import { messageOf } from "../engine/errors.js";
import { TIME_LIMIT, unlessSlow } from "../engine/time-limit.js";
import { countStatus, estimateSentence } from "../i18n/estimates.js";
import { attackingPins } from "../i18n/names.js";
import { capital, joinSentences } from "../i18n/translator.js";
import { Button } from "../ui/button.jsx";
import { Dialog } from "./dialog.jsx";
import { t } from "./text.js";

/** @import { Count, CountOptions } from "../../types/index.js" */
/** @import { Labels } from "../i18n/names.js" */

/**
 * @typedef {object} TaskState
 * @property {string} [text]
 * @property {boolean} [isBusy]
 * @property {number} [fraction]
 * @property {any} [error]
 * @property {(yes: boolean) => void} [answer] While the user is being asked whether to go on.
 */

/**
 * What a running task is given.
 * @typedef {object} TaskContext
 * @property {AbortSignal} signal
 * @property {(text: string, fraction?: number) => void} report
 * @property {(question: string) => Promise<boolean>} confirm Asks whether to go on with a long count.
 */

/** Runs one task at a time, for as long as its component is drawn. A task resolves to its last message. */
export function useTask() {
  const [taskState, setTaskState] = useState(/** @type {TaskState} */ ({}));
  const controller = useRef(new AbortController());
  useLayoutEffect(() => () => controller.current.abort(), []);

  function stop(text = "") {
    controller.current.abort();
    setTaskState({ text });
  }

  /** @param {(context: TaskContext) => Promise<string>} task */
  async function run(task) {
    controller.current.abort();
    controller.current = new AbortController();
    const { signal } = controller.current;
    // A part of a task that has failed may go on, and must not report over the error.
    let hasEnded = false;
    /** @param {TaskState} next */
    function show(next) {
      if (!signal.aborted && !hasEnded) setTaskState(next);
    }
    /** @type {TaskContext} */
    const context = {
      signal,
      report: (text, fraction) => show({ text, fraction, isBusy: true }),
      confirm: (text) => new Promise((answer) => show({ text, answer })),
    };
    context.report(t("work.busy"));
    try {
      show({ text: await task(context) });
    } catch (error) {
      show({ error });
    }
    hasEnded = true;
  }

  return { ...taskState, run, stop };
}

/**
 * Counts within a task, and times the count. If the board is too large, or the count would be
 * long and the user says no, it gives a sentence about an estimate `instead`.
 * @param {TaskContext} context
 * @param {CountOptions & { n: number }} options
 * @param {string} [prefix] A sentence that its progress starts with.
 * @returns {Promise<Partial<Count> & { millis?: number, instead?: string }>}
 */
export async function countOrEstimate({ signal, report, confirm }, { n, ...options }, prefix = "") {
  // Loading the counter is no part of the time.
  await loadCounter();
  /** @type {import("../engine/time-limit.js").Status} */
  let status = {};
  const statusText = () => joinSentences(prefix, countStatus(status, t));

  /** Both the caller and the time limit hear of the progress. @param {CountOptions} more */
  const countWith = (more) =>
    count(n, {
      ...options,
      ...more,
      onProgress(progress) {
        options.onProgress?.(progress);
        more.onProgress?.(progress);
      },
    });

  /** @param {number} limit In seconds. */
  async function countWithin(limit) {
    const startTime = performance.now();
    const result = await unlessSlow(countWith, {
      estimate: estimator({ n, ...options }),
      signal,
      limit,
      report(latest) {
        status = latest;
        report(statusText(), status.fraction);
      },
    });
    return result && { ...result, millis: performance.now() - startTime };
  }

  const result = await countWithin(TIME_LIMIT);
  if (result) return result;
  if (status.isTooLarge) return { instead: statusText() };
  const fullResult = (await confirm(statusText())) && (await countWithin(Infinity));
  return fullResult || { instead: status.estimate && estimateSentence(status.estimate, t) };
}

/**
 * An error's message, with a capital. Pins that attack each other are named as the board labels them.
 * @type {(error: any, labels?: Labels) => string}
 */
export function errorText(error, labels = "zero") {
  const { cause } = error;
  return capital(
    cause?.threat ? attackingPins(cause, cause.threat, labels, t) : messageOf(error, t),
  );
}

/** @param {{ text?: string, answer: (yes: boolean) => void }} props */
const ConfirmDialog = ({ text, answer }) => (
  <Dialog id="confirm" title={t("work.slow")} onClose={() => answer(false)}>
    <p>{joinSentences(text, t("work.canCancel"))}</p>
    <div class="row">
      <Button label={t("work.keepEstimate")} onPress={() => answer(false)} />
      <Button label={t("countAnyway")} class="primary" onPress={() => answer(true)} />
    </div>
  </Dialog>
);

/** @param {{ id: string, task: ReturnType<typeof useTask>, labels?: Labels, idleText?: string }} props */
export function TaskStatus({ id, task, labels, idleText = "" }) {
  const { text, isBusy, fraction, error, answer } = task;
  const message = error ? errorText(error, labels) : !answer && text;
  return (
    <>
      {/* Progress would drown a screen reader; the bar tells it instead. */}
      <span
        id={id}
        role="status"
        aria-live={isBusy ? "off" : "polite"}
        class={error ? "problem" : ""}
      >
        {message || idleText}
      </span>
      {isBusy && <progress key={!fraction} aria-label={t("progress")} value={fraction} />}
      {isBusy && (
        <Button
          label={t("page.cancel")}
          ignoresDoubleClick
          onPress={() => task.stop(t("work.cancelled"))}
        />
      )}
      {answer && <ConfirmDialog text={text} answer={answer} />}
    </>
  );
}
