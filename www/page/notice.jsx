/** The page's one line of news: a message, or the count of the main board. */

import { useLayoutEffect } from "preact/hooks";
import { givens } from "../i18n/sentences.js";
import { Button } from "../ui/button.jsx";
import { shownSettings } from "./board.jsx";
import { update } from "./state.js";
import { countOrEstimate, TaskStatus, useTask } from "./task.jsx";
import { t } from "./text.js";

/** @type {(context: import("./task.jsx").TaskContext, settings: import("../element/attributes.js").Settings) => Promise<string>} */
async function countInWords(context, { n, pins, blocked }) {
  const { total, unique, instead = "" } = await countOrEstimate(context, { n, pins, blocked });
  const given = givens({ pins, blocked }, t);
  if (total === undefined) return instead;
  const board = t("board", { count: n });
  if (total === 0) return t(given ? "notice.noneGiven" : "notice.none", { given, board });
  if (!unique) return t("notice.ways", { given, count: total });
  return t("notice.total", { board, solutions: t("solutions", { count: total }), unique });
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
      {isShowing && !task.isBusy && (
        <Button label={t("page.close")} ignoresDoubleClick onPress={close} />
      )}
    </div>
  );
}
