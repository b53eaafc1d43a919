/** Long work on the page: it shows its progress, asks before taking minutes, and stops on leaving. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../ui/widgets.jsx";
import { count, estimator } from "../engine/count.js";
import { messageOf } from "../engine/errors.js";
import { PATIENCE, unlessSlow } from "../engine/time-limit.js";
import { init } from "../engine/wasm.js";
import { estimated } from "../i18n/estimates.js";
import { attackingPins } from "../i18n/names.js";
import { capital, say } from "../i18n/translator.js";
import { countStatus } from "../i18n/sentences.js";
import { Dialog } from "./ui.jsx";

/** @import { Count, CountOptions } from "../../types/index.js" */
/** @import { Status } from "../engine/time-limit.js" */

/** @typedef {{ text?: string, busy?: boolean, fraction?: number, error?: any, answer?: (yes: boolean) => void }} Shown */

/**
 * @typedef {object} Tools
 * @property {AbortSignal} signal
 * @property {(text: string, fraction?: number) => void} report
 * @property {(n: number, options: CountOptions, subject?: string) => Promise<Partial<Count> & { millis?: number, instead?: string }>} count
 *   If it is too large, or it would be long and the user says no, it gives words on an estimate `instead`.
 */

/** One job at a time, for as long as its component is drawn. A job ends by giving its last words. */
export function useWork() {
  const [shown, setShown] = useState(/** @type {Shown} */ ({}));
  const running = useRef(new AbortController());
  useLayoutEffect(() => () => running.current.abort(), []);

  function stop(text = "") {
    running.current.abort();
    setShown({ text });
  }

  /** @param {(tools: Tools) => Promise<string>} job */
  async function run(job) {
    running.current.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    // A part of a job that has failed may go on, and must not report over the error.
    let hasEnded = false;
    const show = (/** @type {Shown} */ news) => signal.aborted || hasEnded || setShown(news);
    /** @type {Tools["report"]} */
    const report = (text, fraction) => show({ text, fraction, busy: true });

    /** @type {(...args: [...Parameters<Tools["count"]>, number?]) => ReturnType<Tools["count"]>} */
    async function countAsked(n, options, subject = "", limit = PATIENCE) {
      // Loading the solver is no part of the time.
      await init();
      const start = performance.now();
      let [text, last] = ["", /** @type {Status} */ ({})];
      const result = await unlessSlow((more) => count(n, { ...options, ...more }), {
        estimate: estimator({ n, ...options }),
        signal,
        limit,
        report(status) {
          [text, last] = [subject + countStatus(status), status];
          report(text, status.fraction);
        },
      });
      if (result) return { ...result, millis: performance.now() - start };
      if (last.refused) return { instead: text };
      const yes = await new Promise((answer) => show({ text, answer }));
      return yes
        ? countAsked(n, options, subject, Infinity)
        : { instead: last.about && estimated(last.about) };
    }

    report("Working…");
    await job({ signal, report, count: countAsked }).then(
      (text) => show({ text }),
      (error) => show({ error }),
    );
    hasEnded = true;
  }

  return { ...shown, run, stop };
}

/**
 * Pins that attack each other are named as the board labels them.
 * @type {(error: any, labels?: import("../i18n/names.js").Labels) => string}
 */
export const problemOf = (error, labels = "zero") =>
  capital(
    error.cause?.threat ? attackingPins(error.cause, error.cause.threat, labels) : messageOf(error),
  );

/** @type {import("../ui/widgets.jsx").Part<{ id: string, work: ReturnType<typeof useWork>, labels?: import("../i18n/names.js").Labels, idle?: string }>} */
export const WorkStatus = ({
  id,
  work: { text, busy, fraction, error, answer, stop },
  labels,
  idle = "",
}) => (
  <>
    {/* Progress would drown a screen reader; the bar tells it instead. */}
    <span id={id} role="status" aria-live={busy ? "off" : "polite"} class={error ? "problem" : ""}>
      {error ? problemOf(error, labels) : (!answer && text) || idle}
    </span>
    {busy && <progress key={!fraction} aria-label={say("progress")} value={fraction} />}
    {busy && <Button label="Cancel" once act={() => stop("Cancelled.")} />}
    {answer && (
      <Dialog id="confirm" title="This will take a while" close={() => answer(false)}>
        <p>{`${text} You can cancel at any time.`}</p>
        <div class="row">
          <Button label="Keep the estimate" act={() => answer(false)} />
          <Button label={say("countAnyway")} class="primary" act={() => answer(true)} />
        </div>
      </Dialog>
    )}
  </>
);
