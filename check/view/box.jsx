/** The one box. It is a plain field until the editor has loaded, and stays one if it can't. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { say } from "../strings/say.js";

/** @import { Editor, LitLines } from "../editor.js" */

const FIELD = {
  id: "check-text",
  "aria-label": say("box.label"),
  "aria-describedby": "check-keys",
};

/**
 * Any new text can be undone, unless it comes with a new `name`.
 * @type {import("../../www/ui/widgets.jsx").Part<{ checker?: import("./checking.js").Checker, name: string, text: string,
 *   language?: string, lit?: LitLines, changed: (text: string, isWhole: boolean) => void, submit: () => void }>}
 */
export function Box({ checker, name, text, language, lit, ...handlers }) {
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  const latest = useRef(handlers);
  latest.current = handlers;
  const [editor, setEditor] = useState(/** @type {Editor | undefined} */ (undefined));
  useLayoutEffect(() => {
    if (!checker || !holder.current) return;
    const made = checker.createEditor(holder.current, {
      attributes: FIELD,
      hint: say("box.hint"),
      changed: (now, isWhole) => latest.current.changed(now, isWhole),
      submit: () => latest.current.submit(),
    });
    setEditor(made);
    return made.destroy;
  }, [checker]);
  const wasTyping = !!editor && !!document.activeElement?.matches("#check textarea");
  useLayoutEffect(() => {
    editor?.show(name, text, wasTyping);
    editor?.setLanguage(language);
  });
  useLayoutEffect(() => editor?.light(lit), [editor, text, JSON.stringify(lit)]);
  return (
    <div class="box" translate={false}>
      <div ref={holder} hidden={!editor} />
      {!editor && (
        <textarea
          {...FIELD}
          placeholder={say("box.hint")}
          spellcheck={false}
          value={text}
          onInput={({ currentTarget, inputType }) =>
            handlers.changed(currentTarget.value, !text && inputType === "insertFromPaste")
          }
        />
      )}
    </div>
  );
}
