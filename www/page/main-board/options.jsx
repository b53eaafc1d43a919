/** The fields for the main board's options. */
import { readSetting, settingsOf } from "../../element/attributes.js";
import { messageOf } from "../../engine/errors.js";
import { LINE_ORDERS, ORDERS, SQUARE_ORDERS } from "../../engine/validate.js";
import { Checkbox, NumberInput, optionsOf, Select } from "../controls.jsx";
import { update } from "../state.js";
import { t } from "../text.js";
import { newSearch } from "./new-search.js";

/** @typedef {{ board: import("../../element/attributes.js").Values }} Props */

const LABELS = /** @type {const} */ (["auto", "zero", "one", "chess", "none"]);

/** For a search that looks ahead. @param {Props} props */
export function OrderingFields({ board }) {
  const { algorithm, order, lines, squares } = settingsOf(board);
  return (
    <>
      {algorithm !== "fewest-options" && (
        <Select
          id="lines"
          label={t(`option.lines.${order}`)}
          value={lines}
          options={optionsOf(LINE_ORDERS, (name) => t(`option.lines.${name}`))}
          onChange={(lines) => newSearch({ lines })}
        />
      )}
      <Select
        id="squares"
        label={t("option.squares")}
        value={squares}
        options={optionsOf(SQUARE_ORDERS, (name) => t(`option.squares.${name}`))}
        onChange={(squares) => newSearch({ squares })}
      />
    </>
  );
}

/** @param {{ name: "seed" | "sideways", label: string, value: number }} props */
function NumberField({ name, label, value }) {
  /** @param {HTMLInputElement} input */
  function commit(input) {
    try {
      const number = readSetting(name, input.value);
      if (number !== value) newSearch({ [name]: `${number}` });
    } catch (error) {
      update({ notice: t("shell.asSentence", { text: messageOf(error, t) }) });
      input.value = `${value}`;
    }
  }
  return (
    <label class="field" for={name}>
      {label}
      <NumberInput id={name} value={value} onCommit={commit} />
    </label>
  );
}

/** @param {Props} props */
export function LocalSearchFields({ board }) {
  const { algorithm, seed, sideways, restarts } = settingsOf(board);
  return (
    <>
      <NumberField name="seed" label={t("option.seed")} value={seed} />
      {algorithm === "hill-climbing" && (
        <NumberField name="sideways" label={t("option.sideways")} value={sideways} />
      )}
      <Checkbox
        id="restarts"
        label={t("option.restarts")}
        checked={restarts}
        onChange={(checked) => newSearch({ restarts: `${checked}` })}
      />
    </>
  );
}

/** For the menu of a view that shows the main board. @param {Props} props */
export function OrderAndLabelFields({ board }) {
  const { order, labels } = settingsOf(board);
  return (
    <>
      <Select
        id="order"
        label={t("option.order")}
        value={order}
        options={optionsOf(ORDERS, (name) => t(`option.order.${name}`))}
        onChange={(order) => newSearch({ order })}
      />
      <Select
        id="labels"
        label={t("option.labels")}
        value={labels}
        options={optionsOf(LABELS, (name) => t(`option.labels.${name}`))}
        onChange={(labels) => update({ board: { ...board, labels } })}
      />
    </>
  );
}
