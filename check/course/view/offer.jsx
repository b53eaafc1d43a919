/** The ways from the rest of Check into the course. */
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../../www/ui/button.jsx";
import { translate } from "../../view/strings.js";
import { courseLanguage } from "../stages.js";
import { bringToStage, openStage } from "./actions.js";
import { lastSpot, spotToResume } from "./work.js";

/** @import { Stage } from "built:judge" */

export const Invitation = () => (
  <Button
    id="course-start"
    class="primary"
    label={translate(lastSpot() ? "course.continue" : "course.invitation")}
    onPress={() => openStage(spotToResume())}
  />
);

/**
 * It shows only if the text that was checked is the beginning of a program.
 * @param {{ checked: import("../../view/state.js").Checked, checker?: import("../../view/checking.js").Checker }} props
 */
export function StageOffer({ checked: { text, result }, checker }) {
  const [stage, setStage] = useState(/** @type {Stage | undefined} */ (undefined));
  const language = courseLanguage(result.language?.id);
  const { kind, rows = [] } = result.report ?? {};
  const mayBeBeginning = kind !== "correct" && !rows.some((row) => row.search);
  useLayoutEffect(() => {
    // If the language's parser can't be loaded, the verdict stands without the offer.
    if (language && mayBeBeginning) checker?.stageThatFits(text, language).then(setStage, () => {});
  }, [checker]);
  if (!stage || !language || !checker) return null;
  return (
    <div id="course-offer" class="card" data-stage={stage}>
      <p>{translate(`offer.${stage}`)}</p>
      <Button
        class="primary"
        label={translate("offer.go")}
        onPress={() => bringToStage(text, { stage, language }, checker)}
      />
    </div>
  );
}
