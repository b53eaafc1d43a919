/** The verdict, and what a learner can do about it. */
import { WithCode } from "../../www/page/controls.jsx";
import { verdictOf } from "./sentences.js";
import { translate } from "./strings.js";

/** @param {{ checked: import("./state.js").Checked, children?: import("preact").ComponentChildren }} props */
export function Verdict({ checked: { result, settings, fileName }, children }) {
  const { kind, sentence, question } = verdictOf(result, !!(settings.pins || settings.blocked));
  const search = result.report?.rows[result.report.about]?.search;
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
      {children}
    </div>
  );
}
