/** The verdict, and what a learner can do about it. */
import { useState } from "preact/hooks";
import { Button, copy } from "../../www/ui/widgets.jsx";
import { WithCode } from "../../www/page/ui.jsx";
import { say } from "../strings/say.js";
import { verdictOf } from "./sentences.js";

/** @type {import("../../www/ui/widgets.jsx").Part<{ checked: import("./state.js").Checked, children?: import("preact").ComponentChildren }>} */
export function Verdict({ checked: { result, settings, fileName }, children }) {
  const [copied, setCopied] = useState("");
  const { kind, sentence, question } = verdictOf(result, !!(settings.pins || settings.blocked));
  const search = result.report?.rows[result.report.about]?.search;
  const logLine = result.refusal === "cannotRun" && result.language?.logLine;
  return (
    <div id="verdict" data-kind={kind} data-file={fileName} data-placements={search?.placements}>
      <div class="words">
        {fileName && (
          <p class="file" translate={false}>
            {fileName}
          </p>
        )}
        <p>
          <b>{`${say(`kind.${kind}`)}. `}</b>
          <WithCode text={sentence} />
        </p>
        {question && (
          <p class="question">
            <WithCode text={question} />
          </p>
        )}
      </div>
      {logLine && <pre translate={false}>{logLine}</pre>}
      {logLine && (
        <Button
          label={copied || say("view.copyLine")}
          act={async () => setCopied(await copy(logLine))}
        />
      )}
      {children}
    </div>
  );
}
