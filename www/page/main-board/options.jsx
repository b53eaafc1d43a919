/** The fields for the main board's options. */
import { readSetting, settingsOf } from "../../element/attributes.js";
import { messageOf } from "../../engine/errors.js";
import { capital } from "../../i18n/translator.js";
import { Checkbox, NumberInput, Select } from "../controls.jsx";
import { update } from "../state.js";
import { newSearch } from "./new-search.js";

/** @typedef {{ board: import("../../element/attributes.js").Values }} Props */

const LINES = { "in-order": "First open", "fewest-options": "Fewest left (MRV)" };
const SQUARES = { "in-order": "First square", "least-constraining": "Least constraining (LCV)" };
const ORDERS = { rows: "Row by row", columns: "Column by column" };
const LABELS = {
  auto: "From 1, or 0 beside code",
  zero: "Always from 0",
  one: "Always from 1",
  chess: "As in chess",
  none: "None",
};

/** For a search that looks ahead. @param {Props} props */
export function OrderingFields({ board }) {
  const { algorithm, order, lines, squares } = settingsOf(board);
  return (
    <>
      {algorithm !== "fewest-options" && (
        <Select
          id="lines"
          label={capital(order)}
          value={lines}
          options={LINES}
          onChange={(lines) => newSearch({ lines })}
        />
      )}
      <Select
        id="squares"
        label="Squares"
        value={squares}
        options={SQUARES}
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
      update({ notice: `${capital(messageOf(error))}.` });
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
      <NumberField name="seed" label="Seed" value={seed} />
      {algorithm === "hill-climbing" && (
        <NumberField name="sideways" label="Sideways moves" value={sideways} />
      )}
      <Checkbox
        id="restarts"
        label="Restart when stuck"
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
        label="Search"
        value={order}
        options={ORDERS}
        onChange={(order) => newSearch({ order })}
      />
      <Select
        id="labels"
        label="Labels"
        value={labels}
        options={LABELS}
        onChange={(labels) => update({ board: { ...board, labels } })}
      />
    </>
  );
}
