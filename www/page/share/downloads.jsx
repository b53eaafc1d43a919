/** Saves the files that a script snippet needs. */
import { useState } from "preact/hooks";
import { messageOf } from "../../engine/errors.js";
import { gunzip } from "../../engine/gunzip.js";
import { Button } from "../../ui/button.jsx";
import { Problem, WithCode } from "../controls.jsx";
import { download } from "../files.js";
import { languageFileName, languageFileText } from "./language.js";
import { t } from "./text.js";

async function loadEmbed() {
  const { default: base64 } = await import("./embed-copy.js");
  return gunzip(base64);
}

export function Downloads() {
  const [problem, setProblem] = useState("");
  const languageFile = languageFileName();

  /** @type {(file: string, contents: () => BlobPart | Promise<BlobPart>) => import("preact").VNode} */
  function buttonFor(file, contents) {
    async function save() {
      try {
        download(file, await contents(), "text/javascript");
        setProblem("");
      } catch (error) {
        setProblem(messageOf(error, t));
      }
    }
    return <Button ignoresDoubleClick label={t("share.download", { file })} onPress={save} />;
  }
  return (
    <>
      <div class="row">
        {buttonFor("n-queens.js", loadEmbed)}
        {languageFile && buttonFor(languageFile, languageFileText)}
        <Problem text={problem} />
      </div>
      {languageFile && (
        <p class="hint">
          <WithCode text={t("share.languageFile", { file: languageFile })} />
        </p>
      )}
    </>
  );
}
