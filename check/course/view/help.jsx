/** Hints, one at a time, and the solution, line by line. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { WithCode } from "../../../www/page/controls.jsx";
import { Button } from "../../../www/ui/button.jsx";
import { translate } from "../../view/strings.js";

/** @typedef {{ text: string, isGiven: boolean }} Line */

/** A hidden line shows only its shape. @param {{ lines: Line[], hidden: Line[] }} props */
const Solution = ({ lines, hidden }) => (
  <pre
    id="course-solution"
    role="group"
    tabIndex={0}
    aria-label={translate("course.solution")}
    aria-live="polite"
    translate={false}
  >
    {lines.map((line, at) => (
      <span key={at}>
        {hidden.includes(line) ? (
          <i
            role="img"
            aria-label={translate("course.hiddenLine")}
            style={{
              marginLeft: `${line.text.search(/\S/)}ch`,
              width: `${line.text.trim().length}ch`,
            }}
          />
        ) : (
          line.text
        )}
        {"\n"}
      </span>
    ))}
  </pre>
);

/**
 * A hint that was read stays for as long as it fits, so a new mistake's hint is the next one.
 * @param {{ hints: import("./sentences.js").Hint[], lines: Line[], isHidden: boolean }} props
 */
export function Help({ hints, lines, isHidden }) {
  const [readIds, setReadIds] = useState(/** @type {string[]} */ ([]));
  const [revealed, setRevealed] = useState(0);
  const shown = readIds.flatMap((id) => hints.find((hint) => hint.id === id) ?? []);
  const next = hints.find((hint) => !readIds.includes(hint.id));
  const hidden = lines.filter((line) => !line.isGiven).slice(revealed);
  const buttons = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    if (readIds.length + revealed > 0) buttons.current?.scrollIntoView({ block: "nearest" });
  }, [readIds.length, revealed > 0]);
  return (
    <div class="help" hidden={isHidden}>
      <div id="course-hints" role="log" aria-label={translate("course.hints")}>
        {shown.map((hint) => (
          <p key={hint.id}>
            <WithCode text={hint.text} />
          </p>
        ))}
      </div>
      {revealed > 0 && <Solution lines={lines} hidden={hidden} />}
      <div ref={buttons} class="row">
        <Button
          id="course-hint"
          label={translate(shown.length > 0 ? "course.anotherHint" : "course.hint")}
          disabled={!next}
          onPress={() => next && setReadIds([...readIds, next.id])}
        />
        <Button
          id="course-reveal"
          class="quiet"
          label={translate("course.reveal")}
          disabled={hidden.length === 0}
          onPress={() => setRevealed(revealed + 1)}
        />
      </div>
    </div>
  );
}
