/** The Count view: both methods timed on this machine as n grows, then estimates. */
import { useLayoutEffect, useState } from "preact/hooks";
import { Button, onKeys } from "../../ui/widgets.jsx";
import { decimal } from "../../element/attributes.js";
import { MAX_OPEN_LINES, MAX_SIZE, wholeNumber } from "../../engine/validate.js";
import { cores } from "../../engine/threads.js";
import { counted, figure } from "../../i18n/translator.js";
import { boardFrom, boardNames } from "../address.js";
import { useKeys } from "../keys.js";
import { state as live, update, within } from "../state.js";
import { Field, Table } from "../ui.jsx";
import { useWork, WorkStatus } from "../work.jsx";
import { Chart, timeText } from "./chart.jsx";
import { EstimateTable, narrow } from "./estimates.jsx";

/** @typedef {Partial<import("../../../types/index.js").Count> & { n: number, plain?: number, fast?: number }} Row Times are in ms. */

const [FIRST, USUAL] = [4, "16"];
/** Sizes up to this take no time, so the view opens with them done. */
const QUICK = 13;
/** The samples for each estimate on opening, and after counting. */
const [GLANCE, CLOSE_LOOK] = [1, 60_000];
/** A count shorter than SHORT_MS is timed as the best of SHORT_RUNS. */
const [SHORT_MS, SHORT_RUNS] = [200, 3];

/** @type {(upTo: string, known?: Row[]) => Row[]} */
function rowsUpTo(upTo, known = []) {
  const last = Math.min(Math.max(1, Math.trunc(+upTo) || FIRST), MAX_OPEN_LINES);
  const sizes = Array.from({ length: last }, (_, at) => at + 1).slice(Math.min(FIRST, last) - 1);
  return sizes.map((n) => known.find((row) => row.n === n) ?? { n });
}

/** @type {(upTo: string, tools: import("../work.jsx").Tools) => Promise<string>} */
async function sweep(upTo, { count }) {
  const rows = rowsUpTo(`${wholeNumber("The size", decimal(upTo.trim()), 1, MAX_SIZE)}`);
  const next = { fast: 0, plain: 0 };
  for (;;) {
    update(within("count", { rows }));
    // The method whose last count was quicker goes next, so that both curves climb together.
    const [method] = /** @type {const} */ (["fast", "plain"])
      .filter((method) => rows[next[method]])
      .sort((a, b) => (rows[next[a] - 1]?.[a] ?? 0) - (rows[next[b] - 1]?.[b] ?? 0));
    if (!method) break;
    const row = rows[next[method]++];
    for (let run = 0; run < SHORT_RUNS && (row[method] ?? 0) < SHORT_MS; run++) {
      const { millis, ...counts } = await count(row.n, { method }, `n = ${row.n}, ${method}. `);
      if (millis === undefined) [next[method], run] = [Infinity, Infinity];
      else Object.assign(row, counts, { [method]: Math.min(millis, row[method] ?? millis) });
    }
  }
  const { n, plain = 0, fast = 1 } = rows.findLast(({ plain, fast }) => plain && fast) ?? {};
  const gain = Math.round(plain / fast);
  return gain > 1 ? `Done. At n = ${n}, the fast method was ${gain} times as fast.` : "Done.";
}

/** @typedef {{ upTo: string, rows?: Row[], estimates: import("./estimates.jsx").Estimates }} Own */

/** The smallest size that has no exact count, and won't get one at once. @param {Own} own */
const firstUncounted = ({ upTo, rows }) =>
  1 + Math.max(...rowsUpTo(upTo, rows).map(({ n, total }) => (total || n <= QUICK ? n : 0)));

/** @type {(enough: number, tools: import("../work.jsx").Tools) => Promise<void>} */
const estimateRest = (enough, tools) =>
  narrow(live.own.count.estimates, enough, tools, (estimates) =>
    update(within("count", { estimates })),
  );

/** @type {import("../state.js").PageView<Own>} */
export const count = {
  name: "count",
  label: "Count",
  read: (names, old) => ({
    board: boardFrom(names),
    own: { estimates: { byN: {}, samples: 0 }, ...old, upTo: names["up-to"] ?? USUAL },
  }),
  write: ({ upTo }, { board }) => ({
    view: "count",
    ...boardNames(board),
    "up-to": upTo === USUAL ? undefined : upTo,
  }),

  View({ state, own }) {
    const work = useWork();
    const [asked, ask] = useState(false);
    const running = asked && work.busy;
    function start() {
      ask(true);
      if (!running)
        work.run(async (tools) => {
          const ending = await sweep(own.upTo, tools);
          await estimateRest(CLOSE_LOOK, tools);
          return ending;
        });
    }
    function narrowFurther() {
      ask(true);
      const enough = Math.max(4 * CLOSE_LOOK, own.estimates.samples + 1);
      work.run((tools) => estimateRest(enough, tools).then(() => "Done."));
    }
    useLayoutEffect(() => {
      const quick = `${Math.min(QUICK, rowsUpTo(own.upTo).length + FIRST - 1)}`;
      work.run(async (tools) => {
        if (!own.rows) await sweep(quick, tools);
        await estimateRest(GLANCE, tools);
        return "";
      });
    }, []);
    useKeys(onKeys({ PageDown: state.presenting && start }));
    const rows = rowsUpTo(own.upTo, own.rows);
    /** @type {(value: number | null | undefined, text: (value: number) => string) => string} */
    const cell = (value, text) => (value == null ? "" : text(value));
    const cells = rows.map(({ n, total, unique, plain, fast }) => [
      `${n}`,
      cell(total, figure),
      cell(unique, figure),
      cell(plain, timeText),
      cell(fast, timeText),
    ]);
    return (
      <>
        <p class="lead">{`Each extra row makes counting several times harder. Plain is the bitmask recursion; fast joins half boards. Both are timed here, with up to ${counted(cores(), "worker")}. Larger boards are estimated from random paths.`}</p>
        <form class="bar" onSubmit={(event) => [event.preventDefault(), start()]}>
          <Field
            id="count-up-to"
            label="Up to n ="
            value={own.upTo}
            act={(upTo) => update(within("count", { upTo }))}
          />
          <Button label="Start counting" once class="primary" off={running} act={start} />
          <Button label="Narrow the estimates" once off={running} act={narrowFurther} />
          <WorkStatus id="count-status" work={work} />
        </form>
        <div class="columns">
          <Chart rows={rows} />
          <Table
            caption="Counts and times"
            rows={[["n", "Solutions", "Unique", "Plain", "Fast"], ...cells]}
          />
          <EstimateTable {...own.estimates} first={firstUncounted(own)} />
        </div>
      </>
    );
  },
};
