/** The base address, and the texts to copy that are made from it. */
import { useState } from "preact/hooks";
import { Button } from "../../ui/button.jsx";
import { copyText } from "../../ui/dom.js";
import { Field } from "../controls.jsx";
import { errorText } from "../task.jsx";
import { t } from "../text.js";
import { readBase } from "./base-address.js";
import { useBaseText } from "./memory.js";

/** @import { Base } from "./base-address.js" */

/** @param {{ kind: string, text: string }} props */
function Snippet({ kind, text }) {
  const [copied, setCopied] = useState({ text: "", message: "" });
  const id = `share-${kind.toLowerCase()}`;
  return (
    <div class="snippet">
      <label for={id}>{kind}</label>
      <textarea id={id} readOnly rows={2} spellcheck={false} value={text} />
      <Button
        label={text && copied.text === text ? copied.message : "Copy"}
        aria-label={`Copy the ${kind.toLowerCase()}`}
        aria-live="polite"
        disabled={!text}
        onPress={async () => setCopied({ text, message: await copyText(text, t) })}
      />
    </div>
  );
}

/**
 * @param {object} props
 * @param {Record<string, (base: Base) => string>} props.writers For each kind of snippet. One that throws leaves its snippet empty.
 * @param {string} props.uploadAdvice What to do about a base address that readers can't reach.
 * @param {string} [props.warning] It is shown unless something is refused.
 */
export function Output({ writers, uploadAdvice, warning }) {
  const [baseText, setBaseText] = useBaseText();
  let problem = "";
  /** @type {<T>(make: () => T) => T | undefined} */
  function noteProblem(make) {
    try {
      return make();
    } catch (error) {
      problem ||= errorText(error);
    }
  }
  const base = noteProblem(() => readBase(baseText));
  const snippets = Object.entries(writers).map(([kind, write]) => (
    <Snippet key={kind} kind={kind} text={(base && noteProblem(() => write(base))) ?? ""} />
  ));
  return (
    <>
      <Field isText id="share-base" label="Base address" value={baseText} onChange={setBaseText} />
      <p id="share-problem" class="problem" role="alert">
        {problem || warning}
      </p>
      <p id="share-local" class="hint" hidden={!base?.isLocal}>
        {`Readers can't reach this address: it is on your own computer. ${uploadAdvice}`}
      </p>
      <div class="form">{snippets}</div>
    </>
  );
}
