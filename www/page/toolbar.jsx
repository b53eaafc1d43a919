/** The fields that describe the main board. */
import { useCallback } from "preact/hooks";
import { Button } from "../draw/widgets.jsx";
import { readSetting, settingsOf } from "../element/attributes.js";
import { MAX_SIZE } from "../engine/check.js";
import { messageOf } from "../engine/errors.js";
import { ALGORITHM_NAMES, ALGORITHMS } from "../text/algorithms.js";
import { go, state, update } from "./state.js";
import { Check, Dialog, optionsOf, Problem, Select } from "./ui.jsx";

/** @import { Values } from "../element/attributes.js" */
/** @typedef {import("../draw/widgets.jsx").Part<{ state: import("./state.js").State }>} Part */

const LABELS = {
  zero: "From 0, as in the code",
  one: "From 1",
  chess: "As in chess",
  none: "None",
};
const NAMES = optionsOf(ALGORITHM_NAMES, (name) => ALGORITHMS[name].label);

/** A new search starts paused at step 0, with no range. @type {(changes: Values, notice?: string) => void} */
export function newSearch(changes, notice = "") {
  const { step, from, to, autoplay, found, ...kept } = state.board;
  go({ board: { ...kept, ...changes }, notice });
}

const adjust = (/** @type {Values} */ changes) => update({ board: { ...state.board, ...changes } });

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
  else newSearch({ n: text, pins: undefined });
}

/** @type {Part} */
export function Toolbar({ state: { board, view, typedSize } }) {
  const { n, algorithm, order, predict } = settingsOf(board);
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
      {view === "watch" && (
        <Select
          id="algorithm"
          label="Algorithm"
          value={algorithm}
          options={NAMES}
          act={(algorithm) => newSearch({ algorithm })}
        />
      )}
      <Select
        id="order"
        label="Fill"
        value={order}
        options={{ rows: "Rows", columns: "Columns" }}
        act={(order) => newSearch({ order })}
      />
      <div class="actions" hidden={view !== "watch"}>
        <Button
          label="Predict"
          on={predict}
          title="Guess each move before it is made"
          act={() => adjust({ predict: predict ? undefined : "", counts: undefined })}
        />
        <Button
          once
          act={() => update({ counting: performance.now(), notice: "" })}
          label="Count solutions"
        />
        <Button
          label="Position"
          title="Paste a position, or copy this one"
          act={() => update({ dialog: "position", pasted: "" })}
        />
        <Button label="Options" act={() => update({ dialog: "options" })} />
      </div>
      <Problem text={faultIn(typedSize)} />
    </div>
  );
}

/** @type {Part} */
export function OptionsDialog({ state: { board } }) {
  const { stop, labels } = settingsOf(board);
  return (
    <Dialog id="options" title="Options">
      <Check
        id="stop"
        label="Pause on each solution"
        checked={stop === "solution"}
        act={(on) => adjust({ stop: on ? undefined : "end" })}
      />
      <Select
        id="labels"
        label="Labels"
        value={labels}
        options={LABELS}
        act={(labels) => adjust({ labels })}
      />
    </Dialog>
  );
}
