/** The verdict, and what a learner can do about it. */
import { joinSentences } from "../../www/i18n/translator.js";
import { WithCode } from "../../www/page/controls.jsx";
import { verdictOf } from "./sentences.js";
import { translate } from "./strings.js";

/** A verdict's title in bold, and then its sentence. @param {{ title: string, sentence: string }} props */
export function TitledSentence({ title, sentence }) {
  const heading = translate("verdict.heading", { title });
  // This keeps the space between the two, in a language that has one.
  const rest = joinSentences(heading, sentence).slice(heading.length);
  return (
    <>
      <b>{heading}</b>
      <WithCode text={rest} />
    </>
  );
}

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
          <TitledSentence title={translate(`kind.${kind}`)} sentence={sentence} />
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
