/** A verdict and all that shows it. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { useKeys } from "../../www/page/keys.js";
import { showPosition } from "../../www/page/main-board/show-position.js";
import { openView, sendTo } from "../../www/page/navigation.js";
import { Button } from "../../www/ui/button.jsx";
import { onKeys } from "../../www/ui/keys.js";
import { StageOffer } from "../course/view/offer.jsx";
import { Adjust } from "./adjust.jsx";
import { Boards, boardsInOrder } from "./boards.jsx";
import { Evidence } from "./evidence.jsx";
import { LogOffer, needsLog } from "./log-offer.jsx";
import { initialBoard, RunView } from "./run.jsx";
import { checkState, updateCheck } from "./state.js";
import { translate } from "./strings.js";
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

/** The lines of the text that the step or the board on show is about. @type {(checked: Checked) => import("../editor.js").Highlight | undefined} */
export function highlightedLines(checked) {
  const { report, judgement } = checked.result;
  const board = boardsInOrder(report?.rows[checked.row])[checked.chosenBoard];
  if (board?.lines && report?.kind !== "error") {
    const isWrong =
      !["solution", "progress"].includes(`${board.class}`) && report?.kind !== "unread";
    return { first: board.lines[0], last: board.lines[1], isWrong };
  }
  const faultLine = isAtFinding(checked) ? report?.finding?.line : undefined;
  const line = faultLine ?? judgement?.line(checked.row, stepOf(checked));
  // A line that Check can't run is no fault.
  const isWrong = !!faultLine && report?.kind !== "unread";
  return line ? { first: line, last: line, isWrong } : undefined;
}

/** Without a size, the Position dialog asks for one. @param {Checked} checked */
async function putOnBoard({ text, result: { report } }) {
  const [row] = report?.rows ?? [];
  if (!row?.n) return sendTo("watch", { pasted: text });
  await openView("watch");
  showPosition({ n: row.n, queens: row.boards[0].queens, blocked: [] });
}

/**
 * @param {{ checked: Checked, isOutdated: boolean, isBusy?: boolean, checker?: import("./checking.js").Checker,
 *   settings: import("./settings.js").Settings, theme?: string, check: () => void }} props
 */
export function Result({ checked, isOutdated, isBusy, checker, settings, theme, check }) {
  const { result, board, chosenBoard } = checked;
  const { report, judgement } = result;
  const row = report?.rows[checked.row];
  const boards = boardsInOrder(row);
  /** @param {Partial<Checked>} changes */
  function show(changes) {
    const now = checkState().checked;
    if (now?.id === checked.id) updateCheck({ checked: { ...now, ...changes } });
  }
  const showRow = (/** @type {number} */ at) =>
    show({ row: at, board: initialBoard(report?.rows[at]), chosenBoard: 0 });
  const turnBoard = (/** @type {number} */ by) => () =>
    boards[chosenBoard + by] && show({ chosenBoard: chosenBoard + by });
  useKeys(
    (event) =>
      boards.length > 0 && onKeys({ PageDown: turnBoard(1), PageUp: turnBoard(-1) })(event),
  );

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
              label={translate("view.goToStep")}
              disabled={isAtFinding(checked)}
              onPress={() => showRow(report.about)}
            />
          )}
          {isPosition && (
            <Button label={translate("view.putOnBoard")} onPress={() => putOnBoard(checked)} />
          )}
        </Verdict>
      )}
      <StageOffer checked={checked} checker={checker} />
      {needsLog(result) && <LogOffer checked={checked} />}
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
          rowIndex={checked.row}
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
