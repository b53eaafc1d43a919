/** Stands in for a teacher's lesson while its link is unpacked and checked, and says why if that fails. */
import { useLayoutEffect, useState } from "preact/hooks";
import { messageOf } from "../../../engine/errors.js";
import { Button } from "../../../ui/button.jsx";
import { inView, state, update, whileLoading } from "../../state.js";
import { stateInLesson } from "./address.js";
import { addFromAddress, idInAddress } from "./own-lessons.js";
import { openContents } from "./slides.js";
import { t } from "./text.js";

/** @import { Values } from "../../../element/attributes.js" */

/** @param {Values} names */
async function openAddress(names) {
  const id = await addFromAddress(idInAddress(names) ?? "");
  const waiting = state.viewStates.learn;
  // Meanwhile the reader may have gone to another address.
  if (waiting.unopened !== names) return;
  const opened = stateInLesson(id, names, waiting);
  update(inView("learn", { showsContents: false, ...opened, unopened: undefined }));
}

/** @param {{ names: Values }} props The address. */
export function Unopened({ names }) {
  const [errors, setErrors] = useState(/** @type {Map<Values, unknown>} */ (new Map()));
  useLayoutEffect(() => {
    whileLoading(() => openAddress(names)).catch((error) =>
      setErrors((before) => new Map(before).set(names, error)),
    );
  }, [names]);
  return (
    <div id="unopened">
      {errors.has(names) ? (
        <>
          <h2 class="headline">{t("learn.notOpened")}</h2>
          <p class="lede" role="alert">
            {messageOf(errors.get(names), t)}
          </p>
          <Button label={t("learn.seeLessons")} class="primary" onPress={openContents} />
        </>
      ) : (
        <p class="lede">{t("learn.opening")}</p>
      )}
    </div>
  );
}
