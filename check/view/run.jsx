/** One run: its search on the board and in the tree, with its stack and its output. */
import { useCallback, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Board, sendKeyToBoard } from "../../www/page/board.jsx";
import { useKeys } from "../../www/page/keys.js";
import { isHeld } from "../../www/page/state.js";
import { t } from "../../www/page/text.js";
import { recordingSource } from "./recording.js";
import { translate } from "./strings.js";

/** @import { Judgement, RowReport, ShownCall } from "built:judge" */
/** @import { Values } from "../../www/element/attributes.js" */

/** Of a long output, this many characters are shown on each side of the step. */
const MAX_SHOWN = 20_000;

/** The board that a row's search opens on. @type {(row?: RowReport) => Values | undefined} */
export function initialBoard(row) {
  if (!row?.search) return undefined;
  const { fromOne, step } = row.search;
  return {
    n: `${row.n}`,
    labels: fromOne ? "one" : "zero",
    panels: "explain tree",
    step: `${step}`,
  };
}

/**
 * What had been printed by a step, and what is still to come. A returned value comes last.
 * @type {(judgement: Judgement, rowIndex: number, row: RowReport, step: number) => { soFar: string, toCome: string }}
 */
function outputAt(judgement, rowIndex, { run, search }, step) {
  const lastStep = search?.lastStep ?? 0;
  const returned = run?.returned
    ? translate("view.returns", { call: run.call, value: run.returned })
    : "";
  const whole = judgement.output(rowIndex, lastStep) + returned;
  const length = step === lastStep ? whole.length : judgement.output(rowIndex, step).length;
  const start = Math.max(0, length - MAX_SHOWN);
  return {
    soFar: (start > 0 ? "…" : "") + whole.slice(start, length),
    toCome: whole.slice(length, length + MAX_SHOWN),
  };
}

const callText = (/** @type {ShownCall} */ call) =>
  call.name ? `${call.name}(${call.arguments.join(", ")})` : translate("view.program");

/**
 * @param {{ judgement: Judgement, rowIndex: number, row: RowReport, board?: Values,
 *   theme?: string, isOwnCall?: (call: ShownCall) => boolean, onChange: (board: Values) => void }} props
 */
export function RunView({
  judgement,
  rowIndex,
  row,
  board,
  theme,
  isOwnCall = () => true,
  onChange,
}) {
  const step = Number(board?.step ?? 0);
  const { soFar, toCome } = useMemo(() => outputAt(judgement, rowIndex, row, step), [step, t.tag]);
  const stack = useMemo(
    () =>
      row.search || row.end !== "finished" ? judgement.stack(rowIndex, step).filter(isOwnCall) : [],
    [step],
  );
  const openSource = useCallback(() => recordingSource(judgement, rowIndex, row), []);
  const panes = useRef(/** @type {HTMLDivElement | null} */ (null));
  useKeys((event) => board && sendKeyToBoard(event));
  useLayoutEffect(() => {
    // Each pane shows its newest line.
    for (const pane of panes.current?.querySelectorAll("[role=group]") ?? []) {
      const newest = pane.querySelector("#check-output") ?? pane.lastElementChild;
      const below =
        Number(newest?.getBoundingClientRect().bottom) - pane.getBoundingClientRect().bottom;
      pane.scrollTop += below + 4;
    }
  }, [soFar.length, stack.length]);
  const paneAttributes = (/** @type {string} */ key) => ({
    role: /** @type {const} */ ("group"),
    tabIndex: 0,
    "aria-label": translate(key),
    translate: false,
  });
  return (
    <>
      {board && (
        <Board
          id="check-board"
          openSource={openSource}
          values={board}
          theme={theme}
          mustPause={isHeld()}
          onChange={onChange}
        />
      )}
      <div ref={panes} class={board ? "panes" : "panes tall"}>
        {stack.length > 0 && (
          <div>
            <h2>{translate("view.calls")}</h2>
            <div id="check-stack" {...paneAttributes("view.calls")}>
              {stack.map((call, depth) => (
                <div key={depth}>
                  <span>{callText(call)}</span>
                  <span class="locals">{call.locals.join(", ")}</span>
                </div>
              ))}
            </div>
          </div>
        )}
        {(board || soFar) && (
          <div>
            <h2>{translate("view.output")}</h2>
            <pre {...paneAttributes("view.output")}>
              <span id="check-output">{soFar}</span>
              <span class="to-come">{toCome}</span>
            </pre>
          </div>
        )}
      </div>
    </>
  );
}
