/** What was understood, for the learner to correct. */
import { useState } from "preact/hooks";
import { messageOf } from "../../www/engine/errors.js";
import { Field, Problem, Select, WithCode } from "../../www/page/ui.jsx";
import { say } from "../strings/say.js";
import { understood } from "./sentences.js";
import { optionsOf } from "./settings.js";
import { changeSettings, own } from "./state.js";

/** @import { Settings } from "./settings.js" */

/** The doubts whose question is answered here. */
const ASKED_HERE = [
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
 * @type {import("../../www/ui/widgets.jsx").Part<{ result: import("../checker.js").Result, row?: import("built:judge").RowReport,
 *   languages: import("../languages/language.js").Language[], settings: Settings, check: () => void }>}
 */
export function Adjust({ result, row, languages, settings, check }) {
  const [problem, setProblem] = useState("");
  const { as, call, square, fills, n } = settings;
  const [isOpenAtFirst] = useState(
    ASKED_HERE.includes(`${result.report?.finding?.problem}`) ||
      !!(as ?? call ?? square ?? fills ?? (n && !settings.pins && !settings.blocked)),
  );
  /** @param {Settings} changes */
  function apply(changes) {
    changeSettings(changes);
    try {
      optionsOf(own().settings);
      check();
    } catch (error) {
      setProblem(messageOf(error));
    }
  }
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    apply({});
  }
  const kinds = [
    ...languages.map(({ id, name }) => [id, name ?? say("adjust.other")]),
    ["output", say("adjust.output")],
    ["log", say("adjust.log")],
  ];
  const sources = (row?.run?.squareSources ?? []).map((it) => [
    `${it.function} ${it.variable}`,
    say("adjust.squareSource", { ...it }),
  ]);
  return (
    <details id="understood" open={isOpenAtFirst}>
      <summary>
        <WithCode text={understood(result, row)} />
        <span class="change">{say("adjust.change")}</span>
      </summary>
      <form class="bar" onSubmit={submit}>
        <Select
          id="check-as"
          label={say("adjust.readAs")}
          value={result.readAs}
          options={Object.fromEntries(kinds)}
          act={(as) => apply({ as, call: "", square: "", fills: "" })}
        />
        {result.report && (
          <Field
            id="check-n"
            label={say("adjust.n")}
            placeholder={`${row?.n ?? ""}`}
            value={n ?? ""}
            act={(n) => changeSettings({ n })}
          />
        )}
        {row?.run && (
          <Field
            id="check-call"
            label={say("adjust.call")}
            long
            placeholder={row.run.call ?? "solve(n)"}
            value={call ?? ""}
            act={(call) => changeSettings({ call })}
          />
        )}
        {row?.search && sources.length > 1 && (
          <Select
            id="check-reading"
            label={say("adjust.square")}
            value={sources[0][0]}
            options={Object.fromEntries(sources)}
            act={(square) => apply({ square })}
          />
        )}
        {row?.search && row.run && (
          <Select
            id="check-order"
            label={say("adjust.fills")}
            value={row.search.byColumns ? "columns" : "rows"}
            options={{ rows: say("adjust.rows"), columns: say("adjust.columns") }}
            act={(fills) => apply({ fills })}
          />
        )}
        <button type="submit">{say("adjust.again")}</button>
        <Problem text={problem} />
      </form>
    </details>
  );
}
