/** The bar with the main board's size, to which a view adds its own fields. */
import { readSetting, settingsOf } from "../../element/attributes.js";
import { messageOf } from "../../engine/errors.js";
import { MAX_SIZE } from "../../engine/validate.js";
import { Button } from "../../ui/button.jsx";
import { NumberInput, Problem } from "../controls.jsx";
import { state, update } from "../state.js";
import { t } from "../text.js";
import { newSearch } from "./new-search.js";

/** What is wrong with a size, if anything. @param {string} [text] */
function sizeProblem(text) {
  try {
    readSetting("n", text);
  } catch (error) {
    return messageOf(error, t);
  }
}

/** @param {string} text */
function resize(text) {
  if (sizeProblem(text)) update({ refusedSize: text });
  else if (readSetting("n", text) === settingsOf(state.board).n) update({ refusedSize: undefined });
  else newSearch({ n: text, pins: undefined, blocked: undefined });
}

/** @param {{ state: import("../state.js").State, children?: import("preact").ComponentChildren }} props */
export function BoardToolbar({ state: { board, refusedSize }, children }) {
  const { n } = settingsOf(board);
  return (
    <div id="toolbar" class="bar">
      <div class="field">
        <label for="size" class="unseen">
          {t("option.size")}
        </label>
        <div class="stepper">
          <Button
            icon="less"
            name={t("option.smaller")}
            disabled={n === 1}
            onPress={() => resize(`${n - 1}`)}
          />
          <NumberInput
            id="size"
            value={refusedSize ?? n}
            aria-invalid={refusedSize !== undefined}
            onCommit={(input) => resize(input.value)}
          />
          <span aria-hidden="true">{`× ${n}`}</span>
          <Button
            icon="more"
            name={t("option.larger")}
            disabled={n === MAX_SIZE}
            onPress={() => resize(`${n + 1}`)}
          />
        </div>
      </div>
      {children}
      <Problem text={sizeProblem(refusedSize)} />
    </div>
  );
}
