/** The base address, and the texts to copy that are made from it. */
import "./style.css";
import { useState } from "preact/hooks";
import { languageName } from "../../i18n/choice.js";
import { joinSentences } from "../../i18n/translator.js";
import { Button } from "../../ui/button.jsx";
import { copyText } from "../../ui/dom.js";
import { Field } from "../controls.jsx";
import { errorText } from "../task.jsx";
import { readBase } from "./base-address.js";
import { translationTag } from "./language.js";
import { useBaseText, useLanguages } from "./memory.js";
import { QrDialog } from "./qr-dialog.jsx";
import { t } from "./text.js";

/** @typedef {"script" | "iframe" | "link"} Kind */
/** @typedef {(base: import("./base-address.js").Base, lang?: string) => string} Writer With no `lang`, the snippet follows its reader's language. */

/** @param {{ kind: Kind, text: string, onShowQr?: () => void, children: import("preact").ComponentChildren }} props */
function Snippet({ kind, text, onShowQr, children }) {
  const [copied, setCopied] = useState({ text: "", message: "" });
  const id = `share-${kind}`;
  return (
    <div class="snippet">
      <div class="row">
        <label for={id}>{t(`share.${kind}`)}</label>
        {children}
        <div class="row">
          {onShowQr && <Button label={t("page.qrCode")} disabled={!text} onPress={onShowQr} />}
          <Button
            label={text && copied.text === text ? copied.message : t("copy")}
            aria-label={t(`share.copy.${kind}`)}
            aria-live="polite"
            disabled={!text}
            onPress={async () => setCopied({ text, message: await copyText(text, t) })}
          />
        </div>
      </div>
      <textarea id={id} readOnly rows={2} spellcheck={false} value={text} />
    </div>
  );
}

/** @param {{ kind: "iframe" | "link", lang?: string, onChange: (isFixed: boolean) => void }} props */
const LanguageChoice = ({ kind, lang, onChange }) => (
  <select
    aria-label={t(`share.language.${kind}`)}
    value={lang ? "fixed" : "reader"}
    onChange={({ currentTarget }) => onChange(currentTarget.value === "fixed")}
  >
    <option value="fixed">{languageName(translationTag())}</option>
    <option value="reader">{t("share.readersLanguage")}</option>
  </select>
);

/**
 * @param {object} props
 * @param {{ script?: Writer, iframe?: Writer, link: Writer }} props.writers One that throws leaves its snippet empty.
 * @param {string} props.uploadAdvice What to do about a base address that readers can't reach.
 * @param {string} [props.warning] It is shown unless something is refused.
 */
export function Output({ writers, uploadAdvice, warning }) {
  const [baseText, setBaseText] = useBaseText();
  const [languages, setFixed] = useLanguages();
  const [showsQr, setShowsQr] = useState(false);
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

  /** @param {Kind} kind */
  function snippet(kind) {
    const write = writers[kind];
    if (!write) return null;
    const lang = kind === "script" ? undefined : languages[kind];
    const text = (base && noteProblem(() => write(base, lang))) ?? "";
    return (
      <Snippet
        key={kind}
        kind={kind}
        text={text}
        onShowQr={kind === "link" ? () => setShowsQr(true) : undefined}
      >
        {kind !== "script" && (
          <LanguageChoice kind={kind} lang={lang} onChange={(isFixed) => setFixed(kind, isFixed)} />
        )}
      </Snippet>
    );
  }
  const snippets = [snippet("link"), snippet("iframe"), snippet("script")];
  return (
    <>
      <Field
        isText
        id="share-base"
        label={t("share.base")}
        value={baseText}
        onChange={setBaseText}
      />
      <p id="share-problem" class="problem" role="alert">
        {problem || warning}
      </p>
      <p id="share-local" class="hint" hidden={!base?.isLocal}>
        {joinSentences(t("share.local"), uploadAdvice)}
      </p>
      <div class="form">{snippets}</div>
      {showsQr && (
        <QrDialog
          writeLink={(base) => writers.link(base, languages.link)}
          baseText={baseText}
          onBaseChange={setBaseText}
          onClose={() => setShowsQr(false)}
        />
      )}
    </>
  );
}
