/** Count's address and its screen. */
import "./opening.css";
import "./details.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { cores } from "../../../engine/threads.js";
import { MAX_OPEN_LINES } from "../../../engine/validate.js";
import { Button } from "../../../ui/button.jsx";
import { onKeys } from "../../../ui/keys.js";
import { boardFrom, boardNames } from "../../address.js";
import { Field, Problem } from "../../controls.jsx";
import { useKeys } from "../../keys.js";
import { TaskStatus, useTask } from "../../task.jsx";
import { Chart } from "./chart.jsx";
import { Growth, outlookSentence } from "./growth.jsx";
import { Lead } from "./lead.jsx";
import {
  firstEstimatedSize,
  LAST_OPENING_SIZE,
  largestCounted,
  limitMessage,
  nextSize,
  rowsUpTo,
} from "./sizes.js";
import { CountTable, EstimateTable } from "./tables.jsx";
import { narrowingTask, nextSizeTask, openingTask, timingTask, updateView } from "./tasks.js";
import { t } from "./text.js";

/** @import { Tally } from "./lead.jsx" */
/** @import { CountState, Task } from "./tasks.js" */

const DEFAULT_UP_TO = "16";

/** Runs the opening task at once, and then those that the user starts. */
function useTasks() {
  const task = useTask();
  const running = useRef(openingTask);
  const [tally, setTally] = useState(/** @type {Tally=} */ (undefined));
  // A button may interrupt the opening task, but not a task that the user started.
  const isLocked = running.current !== openingTask && !!task.isBusy;

  /** @param {Task} work */
  function start(work) {
    if (isLocked) return;
    running.current = work;
    setTally(undefined);
    task.run((context) => work({ ...context, onTally: setTally }));
  }
  useLayoutEffect(() => start(openingTask), []);
  return { task, running: running.current, tally, isLocked, start };
}

/**
 * The two methods' times, and the tables.
 * @param {CountState & Pick<ReturnType<typeof useTasks>, "isLocked" | "start"> & { status: import("preact").ComponentChildren }} props
 */
function Details({ upTo, rowsBySize, estimates, isLocked, start, status }) {
  const rows = rowsUpTo(upTo, rowsBySize);
  return (
    <>
      <p class="about">{t("count.about", { count: cores() })}</p>
      <form
        class="bar"
        onSubmit={(event) => {
          event.preventDefault();
          start(timingTask);
        }}
      >
        <Field
          id="count-up-to"
          label={t("count.upTo")}
          value={upTo}
          onChange={(upTo) => updateView({ upTo })}
        />
        <Button
          label={t("count.start")}
          ignoresDoubleClick
          disabled={isLocked}
          onPress={() => start(timingTask)}
        />
        <Button
          label={t("count.narrow")}
          ignoresDoubleClick
          disabled={isLocked}
          onPress={() => start(narrowingTask)}
        />
      </form>
      <div class="row progress-line">{status}</div>
      <Problem text={limitMessage(upTo)} />
      <div class="columns">
        <Chart rows={rows} />
        <CountTable rows={rows} />
        <EstimateTable estimates={estimates} firstSize={firstEstimatedSize(rows)} />
      </div>
    </>
  );
}

/** @param {import("../view.js").ViewProps<CountState>} props */
function View({ state: { isPresenting }, viewState }) {
  const { upTo, rowsBySize, estimates } = viewState;
  const { task, running, tally: live, isLocked, start } = useTasks();
  // A link that names a size is about the tables.
  const [isUnfolded, setIsUnfolded] = useState(upTo !== DEFAULT_UP_TO);
  const next = nextSize(rowsBySize);
  const hasNext = next <= MAX_OPEN_LINES;
  // There is no size to offer until those that are counted unasked are done.
  const isClimbing = running === openingTask && !!task.isBusy && next <= LAST_OPENING_SIZE;
  const offer = hasNext ? t("count.size", { n: next }) : t("count.noNext");
  const countNext = () => hasNext && !isClimbing && start(nextSizeTask);
  useKeys(onKeys({ PageDown: isPresenting && countNext }));

  const isCounting = live && task.isBusy && !rowsBySize[live.n];
  const tally = isCounting ? live : largestCounted(rowsBySize);
  const status = <TaskStatus id="count-status" task={task} />;
  // Progress shows near the button that was pressed, unless that is folded away.
  const isStatusBelow = isUnfolded && (running === timingTask || running === narrowingTask);
  return (
    <>
      <div class="count-opening">
        <div class="count-question">
          <h2 class="headline">{t("count.headline")}</h2>
          <p class="lede">{t("count.lede")}</p>
        </div>
        <div class="count-answer">
          <Lead tally={tally} rowsBySize={rowsBySize} />
          <Button
            label={isClimbing ? t("count.next") : offer}
            class="primary"
            ignoresDoubleClick
            disabled={isLocked || isClimbing || !hasNext}
            onPress={countNext}
          />
          <div class="row progress-line">{!isStatusBelow && status}</div>
        </div>
        <Growth rowsBySize={rowsBySize} estimates={estimates} tally={tally} />
        <p class="outlook">{outlookSentence(estimates)}</p>
      </div>
      <details
        class="fold"
        open={isUnfolded}
        onToggle={({ currentTarget }) => setIsUnfolded(currentTarget.open)}
      >
        <summary>{t("count.details")}</summary>
        <Details
          {...viewState}
          isLocked={isLocked}
          start={start}
          status={isStatusBelow && status}
        />
      </details>
    </>
  );
}

/** @type {import("../view.js").PageView<CountState>} */
export default {
  fromAddress: (names, previous) => ({
    board: boardFrom(names),
    viewState: {
      upTo: names["up-to"] ?? DEFAULT_UP_TO,
      rowsBySize: previous?.rowsBySize ?? {},
      estimates: previous?.estimates ?? { bySize: {}, samples: 0 },
    },
  }),
  toAddress: ({ upTo }, { board }) => ({
    view: "count",
    ...boardNames(board),
    "up-to": upTo === DEFAULT_UP_TO ? undefined : upTo,
  }),
  View,
};
