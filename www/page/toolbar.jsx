/** The fields that describe the main board. */
import { useCallback } from "preact/hooks";
import { Button } from "../ui/widgets.jsx";
import { readSetting, settingsOf } from "../element/attributes.js";
import { MAX_SIZE } from "../engine/validate.js";
import { messageOf } from "../engine/errors.js";
import { ALGORITHM_NAMES, ALGORITHMS } from "../engine/algorithms.js";
import { boardNames, fragment, PAGE_DEFAULTS } from "./address.js";
import { ABOUT, fitted } from "./algorithms.js";
import { newSearch } from "./new-search.js";
import { Climbing, Orderings } from "./options.jsx";
import { go, state, update } from "./state.js";
import { optionsOf, Problem, Select } from "./ui.jsx";

/** @typedef {import("../ui/widgets.jsx").Part<{ state: import("./state.js").State }>} Part */

const NAMES = optionsOf(ALGORITHM_NAMES, (name) => ABOUT[name].label);

/** What is wrong with a size, if anything. @param {string} [text] */
function faultIn(text) {
  try {
    return void readSetting("n", text);
  } catch (error) {
    return messageOf(error);
  }
}

/** @param {string} text */
function resize(text) {
  if (faultIn(text)) update({ typedSize: text });
  else if (readSetting("n", text) === settingsOf(state.board).n) update({ typedSize: undefined });
  else newSearch({ n: text, pins: undefined, blocked: undefined });
}

/** @type {Part} */
export function Toolbar({ state: { board, view, typedSize } }) {
  const { n, algorithm, mode } = settingsOf(board);
  const searches = view === "watch" && mode === "search";
  const { ahead, local } = ALGORITHMS[algorithm];
  // What is being typed stays, however often the page is drawn.
  const fill = useCallback(
    (/** @type {HTMLInputElement | null} */ input) =>
      void (input && Object.assign(input, { value: typedSize ?? n })),
    [typedSize, n],
  );
  return (
    <div id="toolbar" class="bar">
      <div class="field">
        <label for="size" class="name">
          Board
        </label>
        <div class="stepper">
          <Button icon="less" name="Smaller board" off={n === 1} act={() => resize(`${n - 1}`)} />
          <input
            id="size"
            ref={fill}
            inputMode="numeric"
            autocomplete="off"
            aria-invalid={typedSize !== undefined}
            onChange={({ currentTarget }) => resize(currentTarget.value)}
          />
          <Button
            icon="more"
            name="Larger board"
            off={n === MAX_SIZE}
            act={() => resize(`${n + 1}`)}
          />
        </div>
      </div>
      {searches && (
        <Select
          id="algorithm"
          label="Algorithm"
          value={algorithm}
          options={NAMES}
          act={(algorithm) => newSearch({ algorithm })}
        />
      )}
      {searches && ahead && <Orderings board={board} />}
      {searches && local && <Climbing board={board} />}
      {view === "watch" && <Lead state={state} />}
      <Problem text={faultIn(typedSize)} />
    </div>
  );
}

/**
 * What this is and the way into the lessons, or the way out of a link that hides some controls.
 * @type {Part}
 */
function Lead({ state: { board, theme } }) {
  const { controls, from, to, loop, mode, board: _, ...rest } = board;
  const { mode: shows, pins, start } = settingsOf(board);
  const queens = shows === "puzzle" && { pins: `${pins} ${start}`.trim(), start: undefined };
  const whole = { ...rest, ...queens, ...PAGE_DEFAULTS };
  if (fragment(boardNames(whole)) !== fragment(boardNames(board))) {
    const label = shows === "search" ? "Show all controls" : "Search from here";
    return <Button id="lead" label={label} act={() => go({ board: fitted(whole) })} />;
  }
  const { ahead, local } = ALGORITHMS[settingsOf(board).algorithm];
  if (ahead || local) return null;
  return (
    <p id="lead">
      Backtracking places N queens so that none attacks another.{" "}
      <a href={fragment({ lesson: "puzzle", theme })}>Start with lesson 1</a>
    </p>
  );
}
