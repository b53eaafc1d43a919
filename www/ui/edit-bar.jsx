/** The tools of an editable board, and a word on what has been edited. */
import { useRef } from "preact/hooks";
import { Button } from "./button.jsx";

/** @import { View } from "./view.js" */

/** @param {View} view */
function statusText({ t, frame, names, counts, pointed, tool }) {
  if (counts?.problem) return counts.problem(t);
  if (pointed.refused) return t("isBlocked", names.called(pointed.refused));
  if (counts?.squares) return t("ways", { count: counts.total });
  if (tool === "block") return t("blocks", { count: frame.blocked.length });
  return frame.kind === "local" ? t("dragQueen") : t("pins", { count: frame.pins.length });
}

/** @param {View} view */
export function EditBar(view) {
  const { t, frame, settings, counts, tool, actions } = view;
  const isLocal = frame.kind === "local";
  const isBlocking = tool === "block";
  const list = isBlocking ? "blocked" : "pins";
  const bar = useRef(/** @type {HTMLDivElement | null} */ (null));
  function toggleCounts() {
    actions.set("counts", !counts);
    // On a phone, the board is a screen above this button.
    bar.current?.parentElement?.firstElementChild?.scrollIntoView({ block: "nearest" });
  }
  return (
    <div
      ref={bar}
      class="pin-bar"
      part="pins"
      hidden={!settings.editable || settings.mode !== "search" || settings.controls !== "full"}
    >
      <span role="status">{statusText(view)}</span>
      <div>
        <Button
          label={t(isBlocking ? "clearBlocks" : "clearPins")}
          hidden={frame[list].length === 0}
          onPress={() => actions.edit({ [list]: [] })}
        />
        {isLocal && settings.start && (
          <Button label={t("randomStart")} onPress={() => actions.edit({ start: [] })} />
        )}
        <Button
          label={t("block")}
          title={t("blockMeaning")}
          pressed={isBlocking}
          onPress={actions.switchTool}
        />
        <Button label={t("counts")} hidden={isLocal} pressed={!!counts} onPress={toggleCounts} />
      </div>
    </div>
  );
}
