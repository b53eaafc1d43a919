/** Count's address, its tasks, and its screen. */
import "./style.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { decimal } from "../../../element/attributes.js";
import { cores } from "../../../engine/threads.js";
import { MAX_SIZE, wholeNumber } from "../../../engine/validate.js";
import { Button } from "../../../ui/button.jsx";
import { onKeys } from "../../../ui/keys.js";
import { boardFrom, boardNames } from "../../address.js";
import { Field, Problem } from "../../controls.jsx";
import { useKeys } from "../../keys.js";
import { inView, state, update } from "../../state.js";
import { countOrEstimate, TaskStatus, useTask } from "../../task.jsx";
import { counted } from "../../text.js";
import { Chart } from "./chart.jsx";
import { estimateAllSizes, FIRST_ROUND_SAMPLES } from "./estimates.js";
import {
  firstEstimatedSize,
  LAST_QUICK_SIZE,
  limitMessage,
  sizesBetween,
  sizesUpTo,
} from "./sizes.js";
import { CountTable, EstimateTable } from "./tables.jsx";
import { speedupSentence, timeBothMethods } from "./timing.js";

/** @import { TaskContext } from "../../task.jsx" */
/** @import { Row, RowsBySize } from "./sizes.js" */

/**
 * @typedef {object} CountState
 * @property {string} upTo The text in the field.
 * @property {RowsBySize} rowsBySize All that has been counted, whether or not the table shows it.
 * @property {import("./estimates.js").Estimates} estimates
 */

const DEFAULT_UP_TO = "16";
const SAMPLES_AFTER_COUNTING = 60_000;

/** A task outlasts a render, so it reads the view's state from here. @returns {CountState} */
const latest = () => state.viewStates.count;

/** @param {Partial<CountState>} fields */
const updateView = (fields) => update(inView("count", fields));

/** @type {(upTo: string, rowsBySize: RowsBySize) => Row[]} */
const rowsUpTo = (upTo, rowsBySize) => sizesUpTo(upTo).map((n) => rowsBySize[n] ?? { n });

/** @type {(sizes: number[], context: TaskContext) => Promise<RowsBySize>} */
const countSizes = (sizes, context) =>
  timeBothMethods(
    sizes,
    latest().rowsBySize,
    (n, method) => countOrEstimate(context, { n, method }, `n = ${n}, ${method}. `),
    (rowsBySize) => updateView({ rowsBySize }),
  );

/**
 * Gives every size a figure, whatever is typed in the field later: a count if it is quick, and an
 * estimate. What has been done already is not done again.
 * @type {(minSamples: number, context: TaskContext) => Promise<void>}
 */
async function fillTables(minSamples, context) {
  const isUntimed = (/** @type {number} */ n) => {
    const row = latest().rowsBySize[n];
    return row?.plain === undefined || row.fast === undefined;
  };
  await countSizes(sizesBetween(1, LAST_QUICK_SIZE).filter(isUntimed), context);
  await estimateAllSizes(latest().estimates, minSamples, context, (estimates) =>
    updateView({ estimates }),
  );
}

/** @param {TaskContext} context */
async function openingTask(context) {
  await fillTables(FIRST_ROUND_SAMPLES, context);
  return "";
}

/** @param {TaskContext} context */
async function countingTask(context) {
  const { upTo } = latest();
  wholeNumber("The size", decimal(upTo.trim()), 1, MAX_SIZE);
  const rowsBySize = await countSizes(sizesUpTo(upTo), context);
  await fillTables(SAMPLES_AFTER_COUNTING, context);
  return `Done. ${speedupSentence(rowsUpTo(upTo, rowsBySize))}`.trim();
}

/** Runs at least one more round than counting does. @param {TaskContext} context */
async function narrowingTask(context) {
  await fillTables(Math.max(4 * SAMPLES_AFTER_COUNTING, latest().estimates.samples + 1), context);
  return "Done.";
}

/** @param {import("../view.js").ViewProps<CountState>} props */
function View({ state: { isPresenting }, viewState: { upTo, rowsBySize, estimates } }) {
  const task = useTask();
  useLayoutEffect(() => void task.run(openingTask), []);
  // A button may interrupt the opening task, but not a task that the user started.
  const [isUsersTask, setIsUsersTask] = useState(false);
  const isLocked = isUsersTask && !!task.isBusy;

  /** @param {(context: TaskContext) => Promise<string>} usersTask */
  function start(usersTask) {
    if (isLocked) return;
    setIsUsersTask(true);
    task.run(usersTask);
  }
  const startCounting = () => start(countingTask);
  useKeys(onKeys({ PageDown: isPresenting && startCounting }));

  const rows = rowsUpTo(upTo, rowsBySize);
  return (
    <>
      <p class="lead">{`Each extra row makes counting several times harder. Plain is the bitmask recursion; fast joins half boards. Both are timed here, with up to ${counted(cores(), "worker")}. Larger boards are estimated from random paths.`}</p>
      <form
        class="bar"
        onSubmit={(event) => {
          event.preventDefault();
          startCounting();
        }}
      >
        <Field
          id="count-up-to"
          label="Up to n ="
          value={upTo}
          onChange={(upTo) => updateView({ upTo })}
        />
        <Button
          label="Start counting"
          class="primary"
          ignoresDoubleClick
          disabled={isLocked}
          onPress={startCounting}
        />
        <Button
          label="Narrow the estimates"
          ignoresDoubleClick
          disabled={isLocked}
          onPress={() => start(narrowingTask)}
        />
        <TaskStatus id="count-status" task={task} />
      </form>
      <Problem text={limitMessage(upTo)} />
      <div class="columns">
        <Chart rows={rows} />
        <CountTable rows={rows} />
        <EstimateTable estimates={estimates} firstSize={firstEstimatedSize(rows)} />
      </div>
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
