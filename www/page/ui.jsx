/** Small things that several parts of the page need. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, marked } from "../ui/widgets.jsx";
import { capital } from "../i18n/translator.js";
import { update } from "./state.js";

/** @import { ComponentChildren as Children } from "preact" */
/** @import { Part } from "../ui/widgets.jsx" */

/** A click on a dialog's backdrop. @param {import("preact").TargetedMouseEvent<Element>} event */
const isOutside = ({ target, currentTarget: box, offsetX: x, offsetY: y }) =>
  target === box && (x < 0 || y < 0 || x > box.clientWidth || y > box.clientHeight);

/**
 * Open for as long as it is drawn.
 * @type {Part<{ id: string, title: string, look?: string, close?: () => void, children: Children }>}
 */
export function Dialog({ id, title, look, close = () => update({ dialog: "" }), children }) {
  const ref = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const node = ref.current;
    node?.showModal();
    return () => node?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Esc closes it too
    <dialog
      ref={ref}
      id={id}
      class={look}
      aria-labelledby={`${id}-title`}
      onClick={(event) => look === "menu" && isOutside(event) && close()}
      onClose={() => ref.current && close()}
    >
      <h2 id={`${id}-title`}>{title}</h2>
      {children}
      <Button class="close" icon="close" name="Close" act={close} />
    </dialog>
  );
}

/** @typedef {{ label: string, id?: string, value: string, act: (value: string) => void }} Input */

/** @type {Part<Input & { options: Record<string, string> }>} */
export const Select = ({ label, options, act, ...rest }) => (
  <label class="field">
    <span class="name">{label}</span>
    <select {...rest} onChange={({ currentTarget }) => act(currentTarget.value)}>
      {Object.entries(options).map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  </label>
);

/** @type {Part<{ label: string, id?: string, checked: boolean, disabled?: boolean, act: (checked: boolean) => void }>} */
export const Check = ({ label, act, ...rest }) => (
  <label class="field">
    <input type="checkbox" {...rest} onChange={({ currentTarget }) => act(currentTarget.checked)} />
    {label}
  </label>
);

/**
 * A box for each option, of which at least `fewest` stay ticked.
 * @type {Part<{ options: Record<string, string>, chosen: string[], fewest?: number, act: (chosen: any[]) => void }>}
 */
export function Checks({ options, chosen, fewest = 0, act }) {
  const names = Object.keys(options);
  const box = (/** @type {string} */ name) => {
    const checked = chosen.includes(name);
    const toggle = () => act(names.filter((each) => chosen.includes(each) !== (each === name)));
    const disabled = checked && chosen.length <= fewest;
    return <Check key={name} label={options[name]} act={toggle} {...{ checked, disabled }} />;
  };
  return <>{names.map(box)}</>;
}

/**
 * Options that are called by their values, or by `label`.
 * @type {<T extends string>(values: readonly T[], label?: (value: T) => string) => Record<string, string>}
 */
export const optionsOf = (values, label = capital) =>
  Object.fromEntries(values.map((value) => [value, label(value)]));

/** @type {Part<{ text?: string | false | null }>} */
export const Problem = ({ text }) =>
  text ? (
    <p class="problem" role="alert">
      {text}
    </p>
  ) : null;

/** Text in which backticks mark code. @type {Part<{ text: string }>} */
export const WithCode = ({ text }) => <span key={text}>{marked(text.split("`"), "code")}</span>;

/** For a number, unless it is `long`. @type {Part<Input & { placeholder?: string, long?: boolean, onBlur?: () => void, onKeyDown?: (event: KeyboardEvent) => void }>} */
export const Field = ({ label, long, act, ...rest }) => (
  <label class={long ? "field grow" : "field"}>
    {label}
    <input
      inputMode={long ? undefined : "numeric"}
      spellcheck={false}
      {...rest}
      onInput={({ currentTarget }) => act(currentTarget.value)}
    />
  </label>
);

/** The first cell of each row is its heading. @type {Part<{ caption: string, rows: Children[][] }>} */
export const Table = ({ caption, rows: [headings, ...rows] }) => (
  <div class="table" role="group" tabIndex={0} aria-label={caption}>
    <table>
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
        {rows.map((cells, row) => (
          <tr key={row}>
            {cells.map((cell, at) =>
              at ? (
                <td key={at}>{cell}</td>
              ) : (
                <th key={at} scope="row">
                  {cell}
                </th>
              ),
            )}
          </tr>
        ))}
      </tbody>
    </table>
  </div>
);

/** Returns what to tell the user. @type {(name: string, content: BlobPart, type?: string) => string} */
export function download(name, content, type) {
  const href = URL.createObjectURL(
    content instanceof Blob ? content : new Blob([content], { type }),
  );
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
  return `Saved ${name}`;
}
