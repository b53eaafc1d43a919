/** What to do with a program that can't run here: have it print a log, and paste that. */
import { useState } from "preact/hooks";
import { WithCode } from "../../www/page/controls.jsx";
import { download } from "../../www/page/files.js";
import { t } from "../../www/page/text.js";
import { Button } from "../../www/ui/button.jsx";
import { copyText } from "../../www/ui/dom.js";
import { translate } from "./strings.js";

/** @import { LoggedSource } from "built:judge" */
/** @import { Language } from "../languages/language.js" */

/** How many lines are shown on each side of the added one. */
const CONTEXT_LINES = 2;

/** The file's own name, if it is one that a compiler takes. @type {(text: string, language: Language, fileName?: string) => string} */
function nameToSave(text, { extensions, fileNameOf }, fileName = "") {
  const isSourceFile = extensions.some((it) => fileName.toLowerCase().endsWith(`.${it}`));
  return isSourceFile ? fileName : (fileNameOf?.(text) ?? `queens.${extensions[0]}`);
}

/** The added line among its neighbours, without the indentation that they share. @param {LoggedSource} props */
function Excerpt({ text, line }) {
  const first = Math.max(1, line - CONTEXT_LINES);
  const lines = text.split("\n").slice(first - 1, line + CONTEXT_LINES);
  const indents = lines.filter((it) => it.trim()).map((it) => it.search(/\S/));
  const shared = Math.min(...indents);
  return (
    <pre translate={false}>
      {lines.map((code, at) => {
        const Line = first + at === line ? "ins" : "span";
        return (
          <Line key={at} data-line={first + at}>
            <code>{code.slice(shared)}</code>
          </Line>
        );
      })}
    </pre>
  );
}

/** @param {{ logged: LoggedSource, name: string, report: (status: string) => void }} props */
const FileWithLine = ({ logged, name, report }) => (
  <>
    <p>{translate("log.takeFile")}</p>
    <Excerpt {...logged} />
    <div class="row">
      <Button
        label={translate("log.download", { name })}
        class="primary"
        onPress={() => {
          download(name, logged.text, "text/plain");
          report(translate("log.saved", { name }));
        }}
      />
      <Button
        label={translate("log.copyProgram")}
        onPress={async () => report(await copyText(logged.text, t))}
      />
    </div>
  </>
);

/** @param {{ language: Language, report: (status: string) => void }} props */
const LineToAdd = ({ language: { name, logLine }, report }) => (
  <>
    <p>
      <WithCode text={translate(name ? "log.addLine" : "log.printLine")} />
    </p>
    <pre translate={false}>
      <ins>
        <code>{logLine}</code>
      </ins>
    </pre>
    <div class="row">
      <Button
        label={translate("log.copyLine")}
        onPress={async () => report(await copyText(logLine, t))}
      />
    </div>
  </>
);

/** Whether the program is one that Check can't run. @param {import("../checker.js").Result} result */
export const needsLog = ({ refusal, report }) =>
  refusal === "cannotRun" || report?.finding?.problem === "unsupported";

/** @param {{ checked: import("./state.js").Checked }} props */
export function LogOffer({ checked: { result, fileName } }) {
  const [status, setStatus] = useState("");
  const { language, report } = result;
  if (!language) return null;
  const logged = report?.rows[report.about].run?.loggedSource;
  return (
    <section id="log-offer" aria-labelledby="log-offer-title">
      <h2 id="log-offer-title">{translate("log.title")}</h2>
      <ol>
        <li>
          {logged ? (
            <FileWithLine
              logged={logged}
              name={nameToSave(logged.text, language, fileName)}
              report={setStatus}
            />
          ) : (
            <LineToAdd language={language} report={setStatus} />
          )}
          <p class="hint" role="status">
            {status}
          </p>
        </li>
        <li>{translate("log.run")}</li>
        <li>{translate("log.paste")}</li>
      </ol>
    </section>
  );
}
