/** The code panel: the program with its current line lit, the call stack and the live data. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../text/say.js";
import { Grid } from "./grid.jsx";
import { Button, marked, reveal } from "./widgets.jsx";

/** @import { Data, Register } from "../source/source.js" */
/** @import { Actions, View } from "./view.js" */
/** @import { Part } from "./widgets.jsx" */

const LANGUAGES = Object.entries({ cpp: "C++", python: "Python", javascript: "JavaScript" });
const KEYWORDS =
  /\b(const|let|function|def|return|if|for|while|continue|in|not|and|or|using|int|long|bool|Mask)\b/;

/** @type {Part<View>} */
export function CodePanel({ frame: { code, step }, settings, playback, act }) {
  const pre = useRef(/** @type {HTMLPreElement | null} */ (null));
  useLayoutEffect(
    () => reveal(pre.current, pre.current?.querySelector("[aria-current]")),
    [step, settings.code, pre.current?.clientHeight],
  );
  if (!code) return null;
  const cells = Math.max(...code.registers.map(({ cells }) => cells.length));
  return (
    <>
      <div class="tools" translate={false}>
        {LANGUAGES.map(([key, name]) => (
          <Button
            label={name}
            key={key}
            on={key === settings.code}
            act={() => act.set("code", key)}
          />
        ))}
      </div>
      <div class="code-body" data-wide={cells > 10 || null} style={{ "--cells": cells }}>
        <div class="live">
          <div translate={false}>
            <Registers {...code} length={cells} act={act} />
          </div>
          <p class="note">{say("stack")}</p>
          <ol class="stack" translate={false} aria-label={say("stack")}>
            {code.calls.map(([line, square]) => (
              <li key={line}>
                {line}
                {square && <i>{` ${square}`}</i>}
              </li>
            ))}
          </ol>
          <p class="note">{code.note}</p>
        </div>
        <pre ref={pre} tabIndex={0} role="group" translate={false} aria-label={say("code")}>
          {code.lines.map(({ text, lit }, line) => (
            <span
              key={line}
              aria-current={lit && !playback.blurred ? "step" : undefined}
              style={{ "--indent": text.search(/\S|$/) }}
            >
              {marked(`${text}\n`.split(KEYWORDS), "b")}
            </span>
          ))}
        </pre>
      </div>
    </>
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

/** Pointing at a cell lights its line on the board. @type {Part<Data & { length: number, act: Actions }>} */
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
