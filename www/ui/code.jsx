/** The code panel: the program with the lines that ran lit, the call stack and the live data. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { withUntranslated } from "./auto-translation.js";
import { Button } from "./button.jsx";
import { copyText, scrollToShow, useSize } from "./dom.js";
import { Domains } from "./domains.jsx";
import { Grid } from "./grid.jsx";

/** @import { Code, Language } from "../engine/sources/code.js" */
/** @import { View } from "./view.js" */
/** @typedef {View & { code: Code }} Props */

const LANGUAGE_NAMES = { python: "Python", java: "Java", cpp: "C++", javascript: "JavaScript" };
const KEYWORDS =
  /\b(const|let|function|def|return|if|for|while|continue|in|not|or|using|class|static|final|public|new|void|int|long|bool|boolean|Mask)\b/;
/** The listing's font shrinks from the figure's own size to this share of it, to fit its box. */
const SMALLEST_FONT = 0.68;
/** It shrinks to this share to keep every line in one piece. */
const SMALLEST_UNWRAPPED_FONT = 0.82;

const textOf = (/** @type {Code} */ { lines }) => lines.map((line) => `${line.text}\n`).join("");

const longestRegister = (/** @type {Code} */ { registers }) =>
  Math.max(...registers.map(({ cells }) => cells.length));

/** @param {View} view */
export function CodePanel(view) {
  const { code } = view.frame;
  if (!code) return null;
  const props = { ...view, code };
  const cellCount = longestRegister(code);
  // Pseudocode works on sets, so the domains take the place of the stack and the data.
  const isPseudocode = code.language === "pseudocode";
  return (
    <>
      <CodeTools {...props} />
      <div
        class="code-body"
        data-tall={code.registers.length > 1 || null}
        data-sets={isPseudocode || null}
        data-wide={cellCount > 10 || null}
        style={{ "--cells": cellCount }}
      >
        <Listing {...props} />
        {!isPseudocode && <CallStack {...props} />}
        <div class="live">{isPseudocode ? <Domains {...view} /> : <Registers {...props} />}</div>
      </div>
    </>
  );
}

/** @param {Props} props */
function CodeTools({ t, code, settings, actions }) {
  const text = textOf(code);
  const [lastCopy, setLastCopy] = useState({ text: "", outcome: "" });
  const isFirstOnly = settings.finds === "first";
  /** @param {Language} language */
  function choose(language) {
    actions.set("code", language === "pseudocode" ? null : language);
    // Python is the default, so a link needs this flag to tell it from pseudocode.
    actions.set("fast", language === "python" && code.languages.includes("pseudocode"));
  }
  return (
    <div class="tools">
      {code.languages.map((language) => (
        <Button
          key={language}
          label={language === "pseudocode" ? t(language) : LANGUAGE_NAMES[language]}
          translate={language === "pseudocode"}
          pressed={language === code.language}
          onPress={() => choose(language)}
        />
      ))}
      <Button
        label={t("firstOnly")}
        title={t("firstOnlyMeaning")}
        hidden={!code.hasFirstOnly}
        pressed={isFirstOnly}
        onPress={() => actions.set("finds", isFirstOnly ? null : "first")}
      />
      <Button
        class="copy"
        label={lastCopy.text === text ? lastCopy.outcome : t("copy")}
        aria-live="polite"
        onPress={async () => setLastCopy({ text, outcome: await copyText(text, t) })}
      />
    </div>
  );
}

/** @param {HTMLElement} pre */
function hasWrappedLine(pre) {
  const lineHeight = Number.parseFloat(getComputedStyle(pre).lineHeight);
  return [...pre.children].some((line) => line.clientHeight > 1.5 * lineHeight);
}

/** Takes the largest font with which all of a listing shows, unwrapped if it can be. @param {HTMLElement} pre */
function shrinkToFit(pre) {
  const isWhole = () => pre.scrollHeight <= pre.clientHeight;
  /** @type {(smallest: number, isDone: () => boolean) => boolean} */
  function shrinkUntil(smallest, isDone) {
    for (let size = 1; size > smallest; size -= 0.04) {
      pre.style.setProperty("--size", `${size}em`);
      if (isDone()) return true;
    }
    return false;
  }
  const isUnwrapped = shrinkUntil(SMALLEST_UNWRAPPED_FONT, () => isWhole() && !hasWrappedLine(pre));
  if (!isUnwrapped) shrinkUntil(SMALLEST_FONT, isWhole);
}

/** The lines that ran are lit, and numbered in turn. @param {Props} props */
function Listing({ t, code, frame, playback, isOutOfSight }) {
  const { ref, width, height } = useSize(!isOutOfSight);
  const text = textOf(code);
  useLayoutEffect(() => {
    if (ref.current && !isOutOfSight) shrinkToFit(ref.current);
  }, [text, width, height, isOutOfSight]);
  useLayoutEffect(() => {
    if (isOutOfSight) return;
    const litLines = ref.current?.querySelectorAll("[aria-current]") ?? [];
    for (const line of litLines) scrollToShow(ref.current, line);
  }, [frame.step, text, width, height, isOutOfSight]);
  // The font is as large as lets all lines but the longest stay unwrapped.
  const lengths = code.lines.map((line) => (line.isHelper ? 0 : line.text.length));
  const columns = lengths.sort((a, b) => b - a)[1];
  const keywords = code.language === "pseudocode" ? "`" : KEYWORDS;
  return (
    <div class="listing" style={{ "--columns": Math.min(columns, 46) }}>
      <pre
        ref={/** @type {any} */ (ref)}
        tabIndex={0}
        role="group"
        translate={false}
        aria-label={t("code")}
      >
        {code.lines.map(({ text, marked, turn, isHelper }, at) => (
          <span
            key={at}
            class={isHelper ? "aside" : ""}
            aria-current={turn && !playback.blurred ? "step" : undefined}
            data-turn={turn}
            style={{ "--indent": text.search(/\S|$/) }}
          >
            {withUntranslated(`${marked}\n`, keywords, "b")}
          </span>
        ))}
      </pre>
    </div>
  );
}

/** The calls pile up downward, as their rows do on the board. @param {Props} props */
function CallStack({ t, code: { variables, calls }, frame, isOutOfSight }) {
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    if (!isOutOfSight) scrollToShow(box.current, box.current?.querySelector("li:last-child"));
  }, [frame.step, isOutOfSight]);
  const running = calls.findLast(({ returned }) => returned === null);
  const cell = (/** @type {string} */ text) => <span>{text}</span>;
  return (
    <div
      ref={box}
      class={variables.length > 1 ? "stack" : "stack truths"}
      translate={false}
      tabIndex={0}
      role="group"
      aria-label={t("stack")}
    >
      <div>{[t("call"), ...variables].map(cell)}</div>
      <ol>
        {calls.map((call, depth) =>
          call.returned === null ? (
            <li key={depth} class={call === running ? "running" : ""}>
              {[call.name, ...call.values].map(cell)}
            </li>
          ) : (
            <li key={depth} class="returned">
              {cell(call.name)}
              <b>{t("returns", { value: call.returned })}</b>
            </li>
          ),
        )}
      </ol>
    </div>
  );
}

/** One array or mask, as a row of the grid. @type {(register: Code["registers"][number], t: View["t"]) => { heading: string, cells: object[] }} */
function registerRow({ name, kind, cells, active }, t) {
  const isSquares = kind === "squares";
  /** A set bit is lit, and so is a count of 0, which is a dead end. @param {number | null} value */
  const isLit = (value) => kind !== "value" && value === (kind === "count" ? 0 : 1);
  return {
    heading: isSquares || kind === "was" ? t(kind, { name }) : name,
    cells: cells.map((value, at) => ({
      "data-kind": kind,
      "data-lit": isLit(value) || null,
      "data-active": at === active || null,
      "aria-label": isSquares ? t(value ? "unsafe" : "safe") : null,
      children: isSquares ? "•".repeat(value ?? 0) : `${value ?? "·"}`,
    })),
  };
}

/** The algorithm's data. Pointing at a cell lights its line on the board. @param {Props} props */
function Registers({ t, code, actions }) {
  const indexRow = {
    heading: code.index,
    cells: Array.from({ length: longestRegister(code) }, (_, at) => ({ children: `${at}` })),
  };
  return (
    <>
      <div translate={false}>
        <Grid
          name="registers"
          label={t("data")}
          rows={[indexRow, ...code.registers.map((register) => registerRow(register, t))]}
          // The row of indices stands for the first register.
          onPoint={(cell) =>
            actions.point({ cell: cell && { ...cell, row: Math.max(0, cell.row - 1) } })
          }
        />
      </div>
      <p class="note">{code.note}</p>
    </>
  );
}
