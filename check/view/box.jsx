/** The one box. It is a plain field until the editor has loaded, and stays one if it can't. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../www/page/text.js";
import { translate } from "./strings.js";

/** @import { Editor, Highlight } from "../editor.js" */

const fieldAttributes = () => ({
  id: "check-text",
  "aria-label": translate("box.label"),
  "aria-describedby": "check-keys",
});

/**
 * Any new text can be undone, unless it comes with a new `documentId`, which opens at `startLine`.
 * @param {{ checker?: import("./checking.js").Checker, documentId: string, text: string,
 *   language?: string, highlight?: Highlight, startLine?: () => number, onChange: (text: string, isReplaced: boolean) => void, onSubmit: () => void }} props
 */
export function Box({ checker, documentId, text, language, highlight, startLine, ...handlers }) {
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  const latest = useRef(handlers);
  latest.current = handlers;
  const [editor, setEditor] = useState(/** @type {Editor | undefined} */ (undefined));
  useLayoutEffect(() => {
    if (!checker || !holder.current) return;
    const created = checker.createEditor(holder.current, {
      onChange: (text, isReplaced) => latest.current.onChange(text, isReplaced),
      onSubmit: () => latest.current.onSubmit(),
    });
    setEditor(created);
    return created.destroy;
  }, [checker]);
  useLayoutEffect(
    () => editor?.describe(fieldAttributes(), translate("box.hint")),
    [editor, t.tag],
  );
  // The editor takes the focus from the plain field that it replaces.
  const wasTyping = !!editor && !!document.activeElement?.matches("#check textarea");
  useLayoutEffect(() => {
    editor?.show(documentId, text, wasTyping);
    editor?.setLanguage(language);
  });
  useLayoutEffect(() => startLine && editor?.goToLine(startLine()), [editor, documentId]);
  useLayoutEffect(() => editor?.highlight(highlight), [editor, text, JSON.stringify(highlight)]);
  return (
    <div class="box" translate={false}>
      <div ref={holder} hidden={!editor} />
      {!editor && (
        <textarea
          {...fieldAttributes()}
          placeholder={translate("box.hint")}
          spellcheck={false}
          value={text}
          onInput={({ currentTarget, inputType }) =>
            handlers.onChange(currentTarget.value, !text && inputType === "insertFromPaste")
          }
        />
      )}
    </div>
  );
}
