/** Saves the script that a snippet needs. */
import { useState } from "preact/hooks";
import { messageOf } from "../../engine/errors.js";
import { gunzip } from "../../engine/gunzip.js";
import { Button } from "../../ui/button.jsx";
import { Problem } from "../controls.jsx";
import { download } from "../files.js";

export function DownloadButton() {
  const [problem, setProblem] = useState("");
  async function save() {
    try {
      const { default: base64 } = await import("./embed-copy.js");
      download("n-queens.js", await gunzip(base64), "text/javascript");
      setProblem("");
    } catch (error) {
      setProblem(messageOf(error));
    }
  }
  return (
    <div class="row">
      <Button ignoresDoubleClick label="Download n-queens.js" onPress={save} />
      <Problem text={problem} />
    </div>
  );
}
