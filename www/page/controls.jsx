/** The page's form fields, and other small components that several views need. */
import { useCallback } from "preact/hooks";
import { withUntranslated } from "../ui/auto-translation.js";

/** @typedef {{ label: string, id?: string, translate?: boolean, value: string, onChange: (value: string) => void }} FieldProps */

/** The `options` are labels, by their values. @param {FieldProps & { options: Record<string, string> }} props */
export const Select = ({ label, options, onChange, ...attributes }) => (
  <label class="field">
    <span class="name">{label}</span>
    <select {...attributes} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
      {Object.entries(options).map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  </label>
);

/**
 * Makes `options` from a list of values.
 * @type {<T extends string>(values: readonly T[], labelOf: (value: T) => string) => Record<string, string>}
 */
export const optionsOf = (values, labelOf) =>
  Object.fromEntries(values.map((value) => [value, labelOf(value)]));

/** @param {{ label: string, id?: string, checked: boolean, disabled?: boolean, onChange: (checked: boolean) => void }} props */
export const Checkbox = ({ label, onChange, ...attributes }) => (
  <label class="field">
    <input
      type="checkbox"
      {...attributes}
      onChange={({ currentTarget }) => onChange(currentTarget.checked)}
    />
    {label}
  </label>
);

/**
 * A checkbox for each option, of which at least `fewest` stay checked.
 * @param {{ options: Record<string, string>, chosen: string[], fewest?: number, onChange: (chosen: any[]) => void }} props
 */
export function CheckboxGroup({ options, chosen, fewest = 0, onChange }) {
  const values = Object.keys(options);
  return (
    <>
      {values.map((value) => (
        <Checkbox
          key={value}
          label={options[value]}
          checked={chosen.includes(value)}
          disabled={chosen.includes(value) && chosen.length <= fewest}
          onChange={(checked) =>
            onChange(values.filter((each) => (each === value ? checked : chosen.includes(each))))
          }
        />
      ))}
    </>
  );
}

/**
 * A field that reports each keystroke. It is for a number, unless it `isText`.
 * @param {FieldProps & { placeholder?: string, isText?: boolean, onBlur?: () => void, onKeyDown?: (event: KeyboardEvent) => void }} props
 */
export const Field = ({ label, isText, onChange, ...attributes }) => (
  <label class={isText ? "field grow" : "field"}>
    {label}
    <input
      inputMode={isText ? undefined : "numeric"}
      spellcheck={false}
      {...attributes}
      onInput={({ currentTarget }) => onChange(currentTarget.value)}
    />
  </label>
);

/**
 * An input for a number that takes effect on Enter or on leaving. What is being typed stays,
 * however often the page is drawn.
 * @param {{ id: string, value: string | number, "aria-invalid"?: boolean, onCommit: (input: HTMLInputElement) => void }} props
 */
export function NumberInput({ value, onCommit, ...attributes }) {
  const fill = useCallback(
    (/** @type {HTMLInputElement | null} */ input) => {
      if (input) input.value = `${value}`;
    },
    [value],
  );
  return (
    <input
      ref={fill}
      inputMode="numeric"
      autocomplete="off"
      {...attributes}
      onChange={({ currentTarget }) => onCommit(currentTarget)}
    />
  );
}

/** @param {{ text?: string | false | null }} props */
export const Problem = ({ text }) =>
  text ? (
    <p class="problem" role="alert">
      {text}
    </p>
  ) : null;

/** Text in which backticks mark code. @param {{ text: string }} props */
export const WithCode = ({ text }) => <span key={text}>{withUntranslated(text, "`", "code")}</span>;

/**
 * The first row and the first cell of each row are headings.
 * @param {{ caption: string, lang?: string, rows: import("preact").ComponentChildren[][] }} props
 */
export const Table = ({ caption, lang, rows: [headings, ...rows] }) => (
  <div class="table" role="group" tabIndex={0} aria-label={caption}>
    <table lang={lang}>
      <thead>
        <tr>
          {headings.map((cell, at) => (
            <th key={at} scope="col">
              {cell}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([heading, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{heading}</th>
            {cells.map((cell, at) => (
              <td key={at}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  </div>
);
