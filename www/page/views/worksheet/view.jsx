/** The worksheet's address, and its buttons. */
import "./style.css";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { settingsOf } from "../../../element/attributes.js";
import { isLocal } from "../../../engine/algorithms.js";
import { Button } from "../../../ui/button.jsx";
import { boardFrom, boardNames } from "../../address.js";
import { Problem } from "../../controls.jsx";
import { inView, navigate, update, viewEntries } from "../../state.js";
import { asSearch } from "../../steps.js";
import { errorText } from "../../task.jsx";
import { boardsPages, treePages } from "./pages.jsx";
import { t } from "./text.js";

/** @import { Values } from "../../../element/attributes.js" */

/**
 * @typedef {object} WorksheetState
 * @property {Values} board
 * @property {string} [sheet] With "tree", a backtracking search is to be drawn as a tree.
 * @property {string} [origin] The view that it was opened from, if not from a link.
 */

/** The task and its answer key, or why the board has none. @type {(settings: import("../../../element/attributes.js").Settings, isTree: boolean) => unknown} */
function drawPages(settings, isTree) {
  try {
    return isTree ? treePages(settings) : boardsPages(settings);
  } catch (error) {
    return (
      <Problem text={t("worksheet.problem", { problem: errorText(error, settings.labels) })} />
    );
  }
}

/** @param {import("../view.js").ViewProps<WorksheetState>} props */
function View({ state: { isSolverReady, shownLang }, viewState }) {
  const { board, sheet, origin = viewEntries[0].name } = viewState;
  useLayoutEffect(() => {
    // The dialog that led here gives the focus back as it closes, so this must come after.
    queueMicrotask(() => document.getElementById("print")?.focus());
  }, []);
  const settings = asSearch(settingsOf(board));
  const hasTree = !isLocal(settings.algorithm);
  const isTree = hasTree && sheet === "tree";
  const pages = useMemo(
    () => isSolverReady && drawPages(settings, isTree),
    [board, isTree, isSolverReady, shownLang],
  );
  const choose = (/** @type {string | undefined} */ sheet) =>
    update(inView("worksheet", { ...viewState, sheet }));
  return (
    <>
      <div class="row">
        <Button
          label={t("worksheet.print")}
          class="primary"
          id="print"
          data-keeps-focus
          onPress={() => print()}
        />
        <Button label={t("worksheet.back")} onPress={() => navigate({ view: origin })} />
        <div class="row kinds" role="group" aria-label={t("worksheet.kinds")} hidden={!hasTree}>
          <Button
            label={t("worksheet.boards")}
            pressed={!isTree}
            onPress={() => choose(undefined)}
          />
          <Button label={t("tree")} pressed={isTree} onPress={() => choose("tree")} />
        </div>
      </div>
      {pages}
    </>
  );
}

/** @type {import("../view.js").PageView<WorksheetState>} */
export default {
  fromAddress(names, previous) {
    const board = boardFrom(names);
    const sheet = names.sheet?.trim().toLowerCase() === "tree" ? "tree" : undefined;
    const viewState = { board, sheet, origin: previous?.origin };
    // With no view to go back to, Back shows the same board as the main one.
    return viewState.origin ? { viewState } : { viewState, board };
  },
  toAddress: ({ board, sheet }) => ({ view: "worksheet", sheet, ...boardNames(board) }),
  /** The request has the attributes of a `board`, a `sheet`, and the name of the view that is its `origin`. */
  receive: ({ board, sheet, origin }) => inView("worksheet", { board, sheet, origin }),
  View,
};
