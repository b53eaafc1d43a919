/** The verdict, and what a learner can do about it. */
import { useState } from "preact/hooks";
import { WithCode } from "../../www/page/controls.jsx";
import { t } from "../../www/page/text.js";
import { Button } from "../../www/ui/button.jsx";
import { copyText } from "../../www/ui/dom.js";
import { translate } from "../strings/translate.js";
import { verdictOf } from "./sentences.js";

/** @param {{ checked: import("./state.js").Checked, children?: import("preact").ComponentChildren }} props */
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
          <b>{`${translate(`kind.${kind}`)}. `}</b>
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
          label={copied || translate("view.copyLine")}
          onPress={async () => setCopied(await copyText(logLine, t))}
        />
      )}
      {children}
    </div>
  );
}
