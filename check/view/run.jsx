/** One run: its search on the board and in the tree, with its stack and its output. */
import { useCallback, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { remote } from "../../www/element/remote.js";
import { Board, shownElement } from "../../www/page/board.jsx";
import { useKeys } from "../../www/page/keys.js";
import { isHeld } from "../../www/page/state.js";
import { say } from "../strings/say.js";
import { replay } from "./source.js";

/** @import { Judgement, RowReport, ShownCall } from "built:judge" */
/** @import { Values } from "../../www/element/attributes.js" */

/** Of a long output, this many characters are shown on each side of the step. */
const MOST_SHOWN = 20_000;

/** The board that a row's search opens on. @type {(row?: RowReport) => Values | undefined} */
export function boardOf(row) {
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
 * @type {(judgement: Judgement, index: number, row: RowReport, step: number) => { soFar: string, toCome: string }}
 */
function outputAt(judgement, index, { run, search }, step) {
  const lastStep = search?.lastStep ?? 0;
  const returned = run?.returned
    ? say("view.returns", { call: run.call, value: run.returned })
    : "";
  const whole = judgement.output(index, lastStep) + returned;
  const length = step === lastStep ? whole.length : judgement.output(index, step).length;
  const start = Math.max(0, length - MOST_SHOWN);
  return {
    soFar: (start > 0 ? "…" : "") + whole.slice(start, length),
    toCome: whole.slice(length, length + MOST_SHOWN),
  };
}

const callText = (/** @type {ShownCall} */ call) =>
  call.name ? `${call.name}(${call.arguments.join(", ")})` : say("view.program");

/**
 * @type {import("../../www/ui/widgets.jsx").Part<{ judgement: Judgement, index: number, row: RowReport, board?: Values,
 *   theme?: string, onChange: (board: Values) => void }>}
 */
export function RunView({ judgement, index, row, board, theme, onChange }) {
  const step = Number(board?.step ?? 0);
  const { soFar, toCome } = useMemo(() => outputAt(judgement, index, row, step), [step]);
  const stack = useMemo(
    () => (row.search || row.end !== "finished" ? judgement.stack(index, step) : []),
    [step],
  );
  const source = useCallback(() => replay(judgement, index, row), []);
  const panes = useRef(/** @type {HTMLDivElement | null} */ (null));
  useKeys((event) => board && remote(shownElement()).press(event));
  useLayoutEffect(() => {
    // Each pane shows its newest line.
    for (const pane of panes.current?.querySelectorAll("[role=group]") ?? []) {
      const newest = pane.querySelector("#check-output") ?? pane.lastElementChild;
      const below =
        Number(newest?.getBoundingClientRect().bottom) - pane.getBoundingClientRect().bottom;
      pane.scrollTop += below + 4;
    }
  }, [soFar.length, stack.length]);
  const pane = (/** @type {string} */ key) => ({
    role: /** @type {const} */ ("group"),
    tabIndex: 0,
    "aria-label": say(key),
    translate: false,
  });
  return (
    <>
      {board && (
        <Board
          id="check-board"
          source={source}
          values={board}
          theme={theme}
          resting={isHeld()}
          onChange={onChange}
        />
      )}
      <div ref={panes} class={board ? "panes" : "panes tall"}>
        {stack.length > 0 && (
          <div>
            <h2>{say("view.calls")}</h2>
            <div id="check-stack" {...pane("view.calls")}>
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
            <h2>{say("view.output")}</h2>
            <pre {...pane("view.output")}>
              <span id="check-output">{soFar}</span>
              <span class="to-come">{toCome}</span>
            </pre>
          </div>
        )}
      </div>
    </>
  );
}
