/** The row under Watch's board: the size, the algorithm and its options, and the ways on. */
import { settingsOf } from "../../../element/attributes.js";
import { ALGORITHMS } from "../../../engine/algorithms.js";
import { Button } from "../../../ui/button.jsx";
import { boardNames, fragment, omit, PAGE_DEFAULTS } from "../../address.js";
import { essayLink } from "../../essay-link.js";
import { withoutUnusedOptions } from "../../main-board/algorithms.js";
import { LocalSearchFields, OrderingFields } from "../../main-board/options.jsx";
import { BoardToolbar } from "../../main-board/toolbar.jsx";
import { hasFolder } from "../../parts.js";
import { hasView, navigate, update } from "../../state.js";
import { t } from "../../text.js";
import { AlgorithmDialog } from "./algorithm-dialog.jsx";

/** @import { Values } from "../../../element/attributes.js" */
/** @typedef {{ state: import("../../state.js").State, showsAllControls: boolean }} Props */

/** A link's board as a search with all its controls. A puzzle's queens become pins. @type {(board: Values) => Values} */
function withAllControls(board) {
  const { mode, pins, start } = settingsOf(board);
  return {
    ...omit(board, ["controls", "from", "to", "loop", "mode", "board"]),
    ...(mode === "puzzle" && { pins: `${pins} ${start}`.trim(), start: undefined }),
    ...PAGE_DEFAULTS,
  };
}

/** Whether a link has hidden none of the board's controls. @param {Values} board */
export const hasAllControls = (board) =>
  fragment(boardNames(withAllControls(board))) === fragment(boardNames(board));

/** The links to Play and the essay, or a button that brings back the controls that a link hid. @param {Props} props */
function WaysOn({ state: { board, theme, lang }, showsAllControls }) {
  if (!showsAllControls) {
    return (
      <Button
        id="ways-on"
        label={
          settingsOf(board).mode === "search" ? t("watch.allControls") : t("watch.searchFromHere")
        }
        onPress={() => navigate({ board: withoutUnusedOptions(withAllControls(board)) })}
      />
    );
  }
  return (
    <div id="ways-on">
      {hasView("play") && <a href={fragment({ view: "play", theme, lang })}>{t("watch.tryIt")}</a>}
      {hasFolder && <a href={essayLink()}>{t("watch.story")}</a>}
    </div>
  );
}

/** @param {Props & { whatIf: ReturnType<typeof import("./what-if.js").useWhatIf> }} props */
export function Toolbar({ state, showsAllControls, whatIf }) {
  const { algorithm, mode, editable, controls, predict } = settingsOf(state.board);
  const { looksAhead, isLocal } = ALGORITHMS[algorithm];
  const label = t(algorithm);
  const optionsFillRow = showsAllControls && (looksAhead || isLocal);
  return (
    <BoardToolbar state={state}>
      {mode === "search" && (
        <>
          <Button
            id="algorithm"
            icon="choose"
            label={label}
            aria-label={t("labelled", { name: t("option.algorithm"), what: label })}
            aria-haspopup="dialog"
            onPress={() => update({ dialog: { Component: AlgorithmDialog } })}
          />
          <Button
            id="what-if"
            label={t("watch.whatIf")}
            hidden={!editable || controls !== "full" || predict}
            aria-expanded={whatIf.isOpen}
            ignoresDoubleClick
            onPress={whatIf.toggle}
          />
          {!looksAhead && !isLocal && !predict && (
            <span id="key">
              <i /> {t("safe")} <i /> {t("watch.unlit")}
            </span>
          )}
          {looksAhead && <OrderingFields board={state.board} />}
          {isLocal && <LocalSearchFields board={state.board} />}
        </>
      )}
      {!optionsFillRow && <WaysOn state={state} showsAllControls={showsAllControls} />}
    </BoardToolbar>
  );
}
