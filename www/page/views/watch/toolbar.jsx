/** Watch's toolbar: the size, the algorithm and its options. */
import { settingsOf } from "../../../element/attributes.js";
import { ALGORITHM_NAMES, ALGORITHMS } from "../../../engine/algorithms.js";
import { Button } from "../../../ui/button.jsx";
import { boardNames, fragment, omit, PAGE_DEFAULTS } from "../../address.js";
import { optionsOf, Select } from "../../controls.jsx";
import { ABOUT, withoutUnusedOptions } from "../../main-board/algorithms.js";
import { newSearch } from "../../main-board/new-search.js";
import { LocalSearchFields, OrderingFields } from "../../main-board/options.jsx";
import { BoardToolbar } from "../../main-board/toolbar.jsx";
import { hasView, navigate } from "../../state.js";

/** @import { Values } from "../../../element/attributes.js" */
/** @typedef {{ state: import("../../state.js").State }} Props */

const ALGORITHM_OPTIONS = optionsOf(ALGORITHM_NAMES, (name) => ABOUT[name].label);

/** A link's board as a search with all its controls. A puzzle's queens become pins. @type {(board: Values) => Values} */
function withAllControls(board) {
  const { mode, pins, start } = settingsOf(board);
  return {
    ...omit(board, ["controls", "from", "to", "loop", "mode", "board"]),
    ...(mode === "puzzle" && { pins: `${pins} ${start}`.trim(), start: undefined }),
    ...PAGE_DEFAULTS,
  };
}

/**
 * What this is and the way into the lessons, or the way out of a link that hides some controls.
 * @param {Props} props
 */
function Lead({ state: { board, theme } }) {
  const { mode, algorithm } = settingsOf(board);
  const fullBoard = withAllControls(board);
  if (fragment(boardNames(fullBoard)) !== fragment(boardNames(board))) {
    return (
      <Button
        id="lead"
        label={mode === "search" ? "Show all controls" : "Search from here"}
        onPress={() => navigate({ board: withoutUnusedOptions(fullBoard) })}
      />
    );
  }
  const { looksAhead, isLocal } = ALGORITHMS[algorithm];
  if (looksAhead || isLocal) return null;
  return (
    <p id="lead">
      Backtracking places N queens so that none attacks another.{" "}
      {hasView("learn") && <a href={fragment({ lesson: "puzzle", theme })}>Start with lesson 1</a>}
    </p>
  );
}

/** @param {Props} props */
export function Toolbar({ state }) {
  const { algorithm, mode } = settingsOf(state.board);
  const { looksAhead, isLocal } = ALGORITHMS[algorithm];
  return (
    <BoardToolbar state={state}>
      {mode === "search" && (
        <>
          <Select
            id="algorithm"
            label="Algorithm"
            value={algorithm}
            options={ALGORITHM_OPTIONS}
            onChange={(algorithm) => newSearch({ algorithm })}
          />
          {looksAhead && <OrderingFields board={state.board} />}
          {isLocal && <LocalSearchFields board={state.board} />}
        </>
      )}
      <Lead state={state} />
    </BoardToolbar>
  );
}
