/** Share, for a view that shows one board: choices, a live preview, and three snippets. */
import { dequal } from "dequal/lite";
import { useMemo, useState } from "preact/hooks";
import { NAMES, settingsOf } from "../../element/attributes.js";
import { storeOf } from "../../element/internal.js";
import { toChess } from "../../engine/board.js";
import { Button } from "../../ui/button.jsx";
import { omit } from "../address.js";
import { Board } from "../board.jsx";
import { Checkbox } from "../controls.jsx";
import { Dialog } from "../dialog.jsx";
import { Pen } from "../pen.jsx";
import { addressNames, shownBoard, state } from "../state.js";
import { Choices } from "./choices.jsx";
import { Downloads } from "./downloads.jsx";
import {
  differences,
  hasDrawing,
  sharedAttributes,
  withMode,
  withPreviewEdits,
  withWall,
} from "./draft.js";
import { useDraft } from "./memory.js";
import { Output } from "./output.jsx";
import { useIsUnsolvable, validateFigure } from "./problems.js";
import { boardLink, iframeSnippet, scriptSnippet } from "./snippets.js";
import { t } from "./text.js";
import { useViewLink } from "./view-link.js";

/** @import { Values } from "../../element/attributes.js" */
/** @import { WriteSnippet } from "./snippets.js" */

/** `found` applies to a board with at most this many open lines. */
const MAX_WALL_LINES = 10;

const findPreview = () =>
  /** @type {import("../../../types/element.js").NQueensElement} */ (
    document.querySelector("#share-preview n-queens")
  );

function queensInPreview() {
  const frame = storeOf(findPreview()).boardFrame;
  return frame ? toChess(frame.queens, frame.n) : "";
}

/**
 * How many solutions a wall of this search would have. Only a small board's are known in advance.
 * @param {import("../../engine/sources/source.js").Frame} frame
 */
function wallSizeOf({ n, pins, total, local, solutionSteps }) {
  const areKnown = !local && total !== null && n - pins.length <= MAX_WALL_LINES;
  return areKnown ? solutionSteps.length : 0;
}

/** The board on screen. This is read on opening, before the dialog has paused it. */
function readShownBoard() {
  const shown = shownBoard() ?? {};
  const isMainBoard = shown === state.board;
  // The main board has these for the page's own sake. A slide's are part of its figure.
  const passedOn = isMainBoard ? omit(shown, ["autoplay", "editable"]) : shown;
  return { board: { ...passedOn, theme: state.theme }, isMainBoard };
}

/**
 * Whether the view's own link can hold all of the author's changes to its board.
 * @type {(board: Values, attributes: Values) => boolean}
 */
function fitsViewLink(board, attributes) {
  const names = addressNames(attributes);
  /** @param {string} name */
  const isInLink = (name) =>
    name === "theme" || !dequal(names, addressNames({ ...attributes, [name]: board[name] }));
  // A step that is outside the range is left out of the figure, and the link needn't say so.
  const changed = differences(board, attributes, NAMES).filter((name) => name !== "step");
  return changed.every(isInLink);
}

export function FigureDialog() {
  const [{ board, isMainBoard }] = useState(readShownBoard);
  const [draft, setDraft] = useDraft(board);
  const [lastStep, setLastStep] = useState(/** @type {number | null} */ (null));
  const [wallSize, setWallSize] = useState(0);
  const [isSolved, setSolved] = useState(false);
  const [hasMoves, setHasMoves] = useState(false);
  const [sharesSolution, setSharesSolution] = useState(false);
  const [discardCount, setDiscardCount] = useState(0);

  const edited = sharedAttributes(board, draft);
  // New attributes would stop a preview that is playing, so it gets none for its own edits.
  const previewValues = useMemo(
    () => edited,
    [draft.fields, draft.drawing.mode, draft.wall, discardCount],
  );
  const settings = settingsOf(edited);
  const isSearch = settings.mode === "search";
  const isSolvedPuzzle = settings.mode === "puzzle" && !!settings.start && isSolved;
  const attributes = isSolvedPuzzle && !sharesSolution ? omit(edited, ["start"]) : edited;
  const isBeingTried = settings.mode === "puzzle" && !settings.start && hasMoves;
  const isUnsolvable = useIsUnsolvable(attributes);
  const writeViewLink = useViewLink(attributes);

  /** @type {(shown: Values, view: import("../../ui/view.js").View) => void} */
  function onPreviewDraw(shown, { frame, playback }) {
    setDraft(withPreviewEdits(board, draft, shown, playback.byReader));
    setLastStep(frame.total);
    if (isSearch) setWallSize(wallSizeOf(frame));
    setSolved(frame.solved);
    setHasMoves(!!shown.start);
  }

  /** @param {string} mode */
  function showAs(mode) {
    if (mode === "wall") setDraft(withWall(draft, wallSize));
    else setDraft(withMode(board, draft, mode, queensInPreview()));
  }

  function discardDrawing() {
    setDraft({ ...draft, drawing: {} });
    setDiscardCount(discardCount + 1);
  }

  /** A slide or a challenge is more than a board, so it has the view's own link if it can. @type {WriteSnippet} */
  const writeLink = (figure, base, lang) =>
    !isMainBoard && fitsViewLink(board, figure)
      ? writeViewLink(base, lang)
      : boardLink(figure, base, lang);

  /** @type {(write: WriteSnippet) => import("./output.jsx").Writer} */
  const ifValid = (write) => (base, lang) => {
    validateFigure(attributes, lastStep);
    return write(attributes, base, lang);
  };
  const writers = {
    script: ifValid(scriptSnippet),
    iframe: ifValid(iframeSnippet),
    link: ifValid(writeLink),
  };

  return (
    <Dialog id="share" title={t("share.title")} class="wide widest">
      <div class="columns">
        <div class="form">
          <Choices
            figure={attributes}
            offersSearch={isMainBoard || settingsOf(board).mode === "search"}
            offersWall={wallSize > 0}
            isWall={!!draft.wall}
            onMode={showAs}
            onChoose={(name, text) =>
              setDraft({ ...draft, fields: { ...draft.fields, [name]: text } })
            }
          />
          {isSolvedPuzzle && (
            <Checkbox
              label={t("share.withSolution")}
              checked={sharesSolution}
              onChange={setSharesSolution}
            />
          )}
          {isBeingTried && <p class="hint">{t("share.movesStay")}</p>}
          <Output
            writers={writers}
            uploadAdvice={t("share.uploadFigure")}
            warning={isUnsolvable ? t("noWay") : ""}
          />
          <Downloads />
        </div>
        <div id="share-preview">
          {(settings.board !== "none" || !isSearch) && (
            <Pen findBoard={findPreview} placesQueens={!isSearch} />
          )}
          <Board
            key={discardCount}
            values={previewValues}
            theme={settings.theme}
            onDraw={onPreviewDraw}
          />
          {hasDrawing(draft) && (
            <Button id="share-discard" label={t("share.discard")} onPress={discardDrawing} />
          )}
        </div>
      </div>
    </Dialog>
  );
}
