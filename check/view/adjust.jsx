/** How the text was read and run, in a form where the learner can correct it. */
import { useState } from "preact/hooks";
import { messageOf } from "../../www/engine/errors.js";
import { Field, Problem, Select, WithCode } from "../../www/page/controls.jsx";
import { t } from "../../www/page/text.js";
import { readingSummary } from "./sentences.js";
import { checkerOptions } from "./settings.js";
import { changeSettings, checkState } from "./state.js";
import { translate } from "./strings.js";

/** @import { Settings } from "./settings.js" */

/** The problems that a correction in this form can settle. With one of them, it starts open. */
const CORRECTABLE_PROBLEMS = [
  "nothingSeen",
  "noAnswer",
  "guessedCall",
  "guessedSize",
  "guessedInput",
  "noSize",
  "otherSize",
  "provesLittle",
  "sizeMismatch",
  "positionWithoutSize",
  "noBoardFound",
];

/**
 * @param {{ result: import("../checker.js").Result, row?: import("built:judge").RowReport,
 *   languages: import("../languages/language.js").Language[], settings: Settings, check: () => void }} props
 */
export function Adjust({ result, row, languages, settings, check }) {
  const [error, setError] = useState(/** @type {unknown} */ (undefined));
  const { as, call, square, fills, n } = settings;
  // With pins or blocked squares, the size is part of the task, and no correction.
  const isSizeCorrected = n && !settings.pins && !settings.blocked;
  const hasCorrection = !!(as || call || square || fills || isSizeCorrected);
  const needsCorrection = CORRECTABLE_PROBLEMS.includes(`${result.report?.finding?.problem}`);
  const [isOpenAtFirst] = useState(hasCorrection || needsCorrection);
  /** @param {Settings} changes */
  function apply(changes) {
    changeSettings(changes);
    try {
      // This throws if the size is bad.
      checkerOptions(checkState().settings);
      check();
    } catch (thrown) {
      setError(thrown);
    }
  }
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    apply({});
  }
  const kinds = [
    ...languages.map(({ id, name }) => [id, name ?? translate("adjust.other")]),
    ["output", translate("adjust.output")],
    ["log", translate("adjust.log")],
  ];
  const sources = (row?.run?.squareSources ?? []).map((it) => [
    `${it.function} ${it.variable}`,
    translate("adjust.squareSource", { ...it }),
  ]);
  return (
    <details id="understood" open={isOpenAtFirst}>
      <summary>
        <WithCode text={readingSummary(result, row)} />
        <span class="change">{translate("adjust.change")}</span>
      </summary>
      <form class="bar" onSubmit={submit}>
        <Select
          id="check-as"
          label={translate("adjust.readAs")}
          value={result.readAs}
          options={Object.fromEntries(kinds)}
          onChange={(as) => apply({ as, call: "", square: "", fills: "" })}
        />
        {result.report && (
          <Field
            id="check-n"
            label={translate("adjust.n")}
            placeholder={`${row?.n ?? ""}`}
            value={n ?? ""}
            onChange={(n) => changeSettings({ n })}
          />
        )}
        {row?.run && (
          <Field
            id="check-call"
            translate={false}
            label={translate("adjust.call")}
            isText
            placeholder={row.run.call ?? "solve(n)"}
            value={call ?? ""}
            onChange={(call) => changeSettings({ call })}
          />
        )}
        {row?.search && sources.length > 1 && (
          <Select
            id="check-reading"
            translate={false}
            label={translate("adjust.square")}
            value={sources[0][0]}
            options={Object.fromEntries(sources)}
            onChange={(square) => apply({ square })}
          />
        )}
        {row?.search && row.run && (
          <Select
            id="check-order"
            label={translate("adjust.fills")}
            value={row.search.byColumns ? "columns" : "rows"}
            options={{ rows: translate("adjust.rows"), columns: translate("adjust.columns") }}
            onChange={(fills) => apply({ fills })}
          />
        )}
        <button type="submit">{translate("adjust.again")}</button>
        <Problem text={error ? messageOf(error, t) : ""} />
      </form>
    </details>
  );
}
