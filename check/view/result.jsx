/** A verdict and all that shows it. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, onKeys } from "../../www/ui/widgets.jsx";
import { toChess } from "../../www/engine/validate.js";
import { useKeys } from "../../www/page/keys.js";
import { newSearch } from "../../www/page/new-search.js";
import { go, update } from "../../www/page/state.js";
import { say } from "../strings/say.js";
import { Adjust } from "./adjust.jsx";
import { Boards, boardsInOrder } from "./boards.jsx";
import { Evidence } from "./evidence.jsx";
import { boardOf, RunView } from "./run.jsx";
import { change, own } from "./state.js";
import { Verdict } from "./verdict.jsx";

/** @import { Checked } from "./state.js" */

/** Below this width the verdict is under the box, and may be out of sight. */
const ONE_COLUMN_PX = 900;

const stepOf = (/** @type {Checked} */ { board }) => Number(board?.step ?? 0);

/** Whether the step on show is the one that the verdict is about. @param {Checked} checked */
function isAtFinding(checked) {
  const { rows = [], about = 0 } = checked.result.report ?? {};
  return checked.row === about && stepOf(checked) === (rows[about]?.search?.step ?? 0);
}

/** The lines of the text that the step or the board on show is about. @type {(checked: Checked) => import("../editor.js").LitLines | undefined} */
export function litLines(checked) {
  const { report, judgement } = checked.result;
  const board = boardsInOrder(report?.rows[checked.row])[checked.chosenBoard];
  if (board?.lines && report?.kind !== "error") {
    const isWrong =
      !["solution", "progress"].includes(`${board.class}`) && report?.kind !== "unread";
    return { first: board.lines[0], last: board.lines[1], isWrong };
  }
  const faultLine = isAtFinding(checked) ? report?.finding?.line : undefined;
  const line =
    faultLine ?? JSON.parse(judgement?.frame(checked.row, stepOf(checked)) ?? "null")?.codeLine;
  return line ? { first: line, last: line, isWrong: !!faultLine } : undefined;
}

/** Without a size, the Position dialog asks for one. @param {Checked} checked */
function putOnBoard({ text, result: { report } }) {
  const [row] = report?.rows ?? [];
  if (!row?.n) return go({ view: "watch", dialog: "position", pasted: text });
  newSearch({ n: `${row.n}`, pins: toChess(row.boards[0].queens, row.n), blocked: undefined });
  update({ view: "watch" });
}

/**
 * @type {import("../../www/ui/widgets.jsx").Part<{ checked: Checked, isOutdated: boolean, isBusy?: boolean, checker?: import("./checking.js").Checker,
 *   settings: import("./settings.js").Settings, theme?: string, check: () => void }>}
 */
export function Result({ checked, isOutdated, isBusy, checker, settings, theme, check }) {
  const { result, board, chosenBoard } = checked;
  const { report, judgement } = result;
  const row = report?.rows[checked.row];
  const boards = boardsInOrder(row);
  /** @param {Partial<Checked>} changes */
  function show(changes) {
    const now = own().checked;
    if (now?.key === checked.key) change({ checked: { ...now, ...changes } });
  }
  const showRow = (/** @type {number} */ at) =>
    show({ row: at, board: boardOf(report?.rows[at]), chosenBoard: 0 });
  const turn = (/** @type {number} */ by) => () =>
    boards[chosenBoard + by] && show({ chosenBoard: chosenBoard + by });
  useKeys((event) => boards.length > 0 && onKeys({ PageDown: turn(1), PageUp: turn(-1) })(event));

  const top = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    // The control that started the check may be gone.
    if (document.activeElement === document.body) top.current?.focus({ preventScroll: true });
  }, []);
  useLayoutEffect(() => {
    // The verdict moves up when the progress above it goes, so scrolling waits for that.
    if (!isBusy && innerWidth < ONE_COLUMN_PX) top.current?.scrollIntoView();
  }, [isBusy]);

  const about = report?.rows[report.about];
  const hasStep = report && about?.search && (about.result === "wrong" || about.search.isFaulty);
  const isPosition = ["onePosition", "positionWithoutSize"].includes(`${report?.finding?.problem}`);
  const hasRun = judgement && row && (row.run || row.search);
  return (
    <div ref={top} tabIndex={-1}>
      {!isOutdated && (
        <Verdict checked={checked}>
          {hasStep && (
            <Button
              label={say("view.goToStep")}
              off={isAtFinding(checked)}
              act={() => showRow(report.about)}
            />
          )}
          {isPosition && <Button label={say("view.putOnBoard")} act={() => putOnBoard(checked)} />}
        </Verdict>
      )}
      {report && report.kind !== "unread" && (
        <Evidence report={report} shown={checked.row} show={showRow} />
      )}
      <Adjust
        result={result}
        row={row}
        languages={checker?.LANGUAGES ?? []}
        settings={settings}
        check={check}
      />
      {hasRun && (
        <RunView
          key={checked.row}
          judgement={judgement}
          index={checked.row}
          row={row}
          board={board}
          theme={theme}
          onChange={(board) => show({ board })}
        />
      )}
      {row?.n && boards.length > 0 && (
        <Boards
          n={row.n}
          boards={boards}
          chosen={chosenBoard}
          choose={(at) => show({ chosenBoard: at })}
          theme={theme}
        />
      )}
    </div>
  );
}
