/** The stages as a path, with those that are passed, and the choice of language. */
import { Select } from "../../../www/page/controls.jsx";
import { translate } from "../../view/strings.js";
import { courseLanguage, LANGUAGE_NAMES, STAGE_IDS } from "../stages.js";
import { openStage } from "./actions.js";

/** @param {{ spot: import("./work.js").Spot, passed: Partial<Record<string, string>> }} props */
export const Stages = ({ spot, passed }) => (
  <div class="course-top">
    <nav aria-label={translate("course.stages")}>
      {STAGE_IDS.map((stage, at) => (
        <button
          key={stage}
          type="button"
          data-stage={stage}
          data-passed={!!passed[stage] || null}
          aria-current={stage === spot.stage ? "step" : undefined}
          aria-label={translate(passed[stage] ? "course.stagePassed" : "course.stageName", {
            number: at + 1,
            title: translate(`stage.${stage}`),
          })}
          onClick={() => stage !== spot.stage && openStage({ ...spot, stage })}
        >
          <i>{passed[stage] ? "✓" : at + 1}</i>
          <span>{translate(`stage.${stage}`)}</span>
        </button>
      ))}
    </nav>
    <Select
      id="course-language"
      label={translate("course.language")}
      value={spot.language}
      options={LANGUAGE_NAMES}
      onChange={(id) => openStage({ ...spot, language: courseLanguage(id) ?? spot.language })}
    />
  </div>
);
