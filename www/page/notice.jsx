/** The page's one line of news: a message, or the count of the main board. */

import { useLayoutEffect } from "preact/hooks";
import { givens } from "../i18n/sentences.js";
import { capital } from "../i18n/translator.js";
import { Button } from "../ui/button.jsx";
import { shownSettings } from "./board.jsx";
import { update } from "./state.js";
import { countOrEstimate, TaskStatus, useTask } from "./task.jsx";
import { aBoard, counted, t } from "./text.js";

/** @type {(context: import("./task.jsx").TaskContext, settings: import("../element/attributes.js").Settings) => Promise<string>} */
async function countInWords(context, { n, pins, blocked }) {
  const { total, unique, instead = "" } = await countOrEstimate(context, { n, pins, blocked });
  const given = givens({ pins, blocked }, t);
  if (total === undefined) return instead;
  if (total === 0) return `No solution exists ${given ? `with ${given}` : `for ${aBoard(n)}`}.`;
  if (!unique) return `${capital(given)} leave ${counted(total, "way")} to finish.`;
  return `${capital(aBoard(n))} has ${counted(total, "solution")}, ${t.number(unique)} up to rotation and reflection.`;
}

const close = () => update({ notice: "", countRequest: undefined });

/**
 * It is never hidden, since a live region has to be there before it speaks.
 * @param {{ state: import("./state.js").State }} props
 */
export function Notice({ state: { board, notice, noticeAction, countRequest } }) {
  const task = useTask();
  const settings = shownSettings(board);
  useLayoutEffect(() => {
    if (countRequest) task.run((context) => countInWords(context, settings));
    else task.stop();
  }, [countRequest]);
  const isShowing = notice || task.error || (task.text && !task.answer);
  return (
    <div id="notice" class={isShowing ? "showing" : ""}>
      <TaskStatus id="notice-text" task={task} labels={settings.labels} idleText={notice} />
      {noticeAction && (
        <Button label={noticeAction.label} ignoresDoubleClick onPress={noticeAction.run} />
      )}
      {isShowing && !task.isBusy && <Button label="Close" ignoresDoubleClick onPress={close} />}
    </div>
  );
}
