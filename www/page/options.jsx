/** The fields that only some algorithms have. */
import { useCallback } from "preact/hooks";
import { readSetting, settingsOf } from "../element/attributes.js";
import { messageOf } from "../engine/errors.js";
import { capital } from "../i18n/translator.js";
import { newSearch } from "./new-search.js";
import { update } from "./state.js";
import { Check, Select } from "./ui.jsx";

/** @typedef {import("../ui/widgets.jsx").Part<{ board: import("../element/attributes.js").Values }>} Part */

const LINES = { "in-order": "First open", "fewest-options": "Fewest left (MRV)" };
const SQUARES = { "in-order": "First square", "least-constraining": "Least constraining (LCV)" };

/** @type {Part} */
export function Orderings({ board }) {
  const { algorithm, order, lines, squares } = settingsOf(board);
  return (
    <>
      {algorithm !== "fewest-options" && (
        <Select
          id="lines"
          label={capital(order)}
          value={lines}
          options={LINES}
          act={(lines) => newSearch({ lines })}
        />
      )}
      <Select
        id="squares"
        label="Squares"
        value={squares}
        options={SQUARES}
        act={(squares) => newSearch({ squares })}
      />
    </>
  );
}

/** A number that takes effect on Enter or on leaving. @param {{ name: "seed" | "sideways", label: string, value: number }} props */
function Whole({ name, label, value }) {
  // What is being typed stays, however often the page is drawn.
  const fill = useCallback(
    (/** @type {HTMLInputElement | null} */ input) =>
      void (input && Object.assign(input, { value })),
    [value],
  );
  /** @param {HTMLInputElement} input */
  function take(input) {
    try {
      const number = readSetting(name, input.value);
      if (number !== value)
        newSearch({ [name]: `${number}`, ...(name === "seed" && { start: undefined }) });
    } catch (error) {
      update({ notice: `${capital(messageOf(error))}.` });
      input.value = `${value}`;
    }
  }
  return (
    <label class="field">
      {label}
      <input
        id={name}
        ref={fill}
        inputMode="numeric"
        autocomplete="off"
        onChange={({ currentTarget }) => take(currentTarget)}
      />
    </label>
  );
}

/** @type {Part} */
export function Climbing({ board }) {
  const { algorithm, seed, sideways, restarts } = settingsOf(board);
  return (
    <>
      <Whole name="seed" label="Seed" value={seed} />
      {algorithm === "hill-climbing" && (
        <Whole name="sideways" label="Sideways moves" value={sideways} />
      )}
      <Check
        id="restarts"
        label="Restart when stuck"
        checked={restarts}
        act={(on) => newSearch({ restarts: `${on}` })}
      />
    </>
  );
}
