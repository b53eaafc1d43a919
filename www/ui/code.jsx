/** The code panel: the program with the lines that ran lit, the call stack and the live data. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../i18n/translator.js";
import { Domains } from "./domains.jsx";
import { Grid } from "./grid.jsx";
import { Button, copy, marked, reveal, useOwn, useSize } from "./widgets.jsx";

/** @import { Code, Data, Register } from "../engine/sources/source.js" */
/** @import { Actions, View } from "./view.js" */
/** @import { Part } from "./widgets.jsx" */

const LANGUAGES = {
  python: "Python",
  java: "Java",
  cpp: "C++",
  javascript: "JavaScript",
};
const KEYWORDS =
  /\b(const|let|function|def|return|if|for|while|continue|in|not|or|using|class|static|final|public|new|void|int|long|bool|boolean|Mask|procedure|each)\b/;
/** The listing's type shrinks from the figure's own size to this share of it, to fit its box. */
const SMALLEST_TYPE = 0.68;

/** @type {Part<View>} */
export function CodePanel(view) {
  const {
    frame: { code, step },
    settings,
    playback,
    act,
  } = view;
  const [copied, setCopied] = useOwn({ text: "", word: "" });
  if (!code) return null;
  const cells = Math.max(...code.registers.map(({ cells }) => cells.length));
  const text = code.lines.map((line) => `${line.text}\n`).join("");
  const first = settings.finds === "first";
  const overSets = code.language === "pseudocode";
  /** @param {Code["language"]} key */
  function choose(key) {
    act.set("code", key !== "pseudocode" && key);
    act.set("fast", key === "python" && code?.languages.includes("pseudocode"));
  }
  const language = (/** @type {Code["language"]} */ key) => (
    <Button
      label={key === "pseudocode" ? say(key) : LANGUAGES[key]}
      translate={key === "pseudocode"}
      on={key === code.language}
      act={() => choose(key)}
    />
  );
  return (
    <>
      <div class="tools">
        {code.languages.map(language)}
        <Button
          label={say("firstOnly")}
          title={say("firstOnlyMeaning")}
          hidden={!code.hasFirst}
          on={first}
          act={() => act.set("finds", !first && "first")}
        />
        <Button
          label={(copied.text === text && copied.word) || say("copy")}
          aria-live="polite"
          act={async () => setCopied({ text, word: await copy(text) })}
        />
      </div>
      <div
        class="code-body"
        data-tall={code.registers.length > 1 || null}
        data-sets={overSets || null}
        data-wide={cells > 10 || null}
        style={{ "--cells": cells }}
      >
        <Listing lines={code.lines} text={text} step={step} dark={playback.blurred} />
        {overSets || <Stack {...code} step={step} />}
        <div class="live">
          {overSets ? (
            <Domains {...view} />
          ) : (
            [
              <div key="data" translate={false}>
                <Registers {...code} length={cells} act={act} />
              </div>,
              <p key="note" class="note">
                {code.note}
              </p>,
            ]
          )}
        </div>
      </div>
    </>
  );
}

/**
 * The lines that ran are lit, and numbered in turn.
 * @type {Part<{ lines: Code["lines"], text: string, step: number, dark?: boolean }>}
 */
function Listing({ lines, text, step, dark }) {
  const [pre, width, height] = useSize();
  useLayoutEffect(() => {
    const { style } = /** @type {HTMLElement} */ (pre.current);
    const fits = () => Number(pre.current?.scrollHeight) <= Number(pre.current?.clientHeight);
    for (let size = 1; size > SMALLEST_TYPE; size -= 0.04) {
      style.setProperty("--size", `${size}em`);
      if (fits()) break;
    }
  }, [text, width, height]);
  useLayoutEffect(() => {
    for (const line of pre.current?.querySelectorAll("[aria-current]") ?? [])
      reveal(pre.current, line);
  }, [step, text, width, height]);
  // The type is as large as lets all lines but the longest stay unwrapped.
  const lengths = lines.map(({ text, aside }) => (aside ? 0 : text.length));
  const columns = lengths.sort((a, b) => b - a)[1];
  return (
    <div class="listing" style={{ "--columns": Math.min(columns, 46) }}>
      <pre
        ref={/** @type {any} */ (pre)}
        tabIndex={0}
        role="group"
        translate={false}
        aria-label={say("code")}
      >
        {lines.map(({ text, turn, aside }, line) => (
          <span
            key={line}
            class={aside ? "aside" : ""}
            aria-current={turn && !dark ? "step" : undefined}
            data-turn={turn}
            style={{ "--indent": text.search(/\S|$/) }}
          >
            {marked(`${text}\n`.split(KEYWORDS), "b")}
          </span>
        ))}
      </pre>
    </div>
  );
}

/** The calls pile up downward, as their rows do on the board. @type {Part<Code & { step: number }>} */
function Stack({ variables, calls, step }) {
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => reveal(box.current, box.current?.querySelector("li:last-child")), [step]);
  const running = calls.findLastIndex(({ returned }) => returned === null);
  const cell = (/** @type {string} */ text) => <span>{text}</span>;
  return (
    <div
      ref={box}
      class={variables.length > 1 ? "stack" : "stack truths"}
      translate={false}
      tabIndex={0}
      role="group"
      aria-label={say("stack")}
    >
      <div>{[say("call"), ...variables].map(cell)}</div>
      <ol>
        {calls.map(({ name, values, returned }, depth) => (
          <li
            key={depth}
            class={returned !== null ? "returned" : depth === running ? "running" : ""}
          >
            {cell(name)}
            {returned === null ? values.map(cell) : <b>{say("returns", { value: returned })}</b>}
          </li>
        ))}
      </ol>
    </div>
  );
}

/** @param {Register} register */
const rowOf = ({ name, kind, cells, active }) => ({
  heading: kind === "squares" ? say(kind) : kind === "was" ? say(kind, { name }) : name,
  cells: cells.map((value, at) => ({
    "data-kind": kind,
    "data-lit": (kind === "count" ? value === 0 : kind !== "value" && value === 1) || null,
    "data-active": at === active || null,
    "aria-label": kind === "squares" ? say(value ? "unsafe" : "safe") : null,
    children: kind === "squares" ? "•".repeat(value ?? 0) : `${value ?? "·"}`,
  })),
});

/**
 * Pointing at a cell lights its line on the board.
 * @type {Part<Data & { length: number, act: Actions }>}
 */
function Registers({ index, registers, length, act }) {
  const indices = {
    heading: index,
    cells: Array.from({ length }, (_, at) => ({ children: `${at}` })),
  };
  return (
    <Grid
      name="registers"
      label={say("data")}
      rows={[indices, ...registers.map(rowOf)]}
      point={(cell) => act.point({ cell: cell && { ...cell, row: Math.max(0, cell.row - 1) } })}
    />
  );
}
