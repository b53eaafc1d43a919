/** What the view is for, until it has something to show. */
import { Fragment } from "preact";
import { hasFolder } from "../../www/page/parts.js";
import { navigate } from "../../www/page/state.js";
import { Button } from "../../www/ui/button.jsx";
import { translate } from "../strings/translate.js";
import { changesToShow, isExercise, linkOf } from "./state.js";

/** @param {{ viewState: import("./state.js").CheckState, checker?: import("./checking.js").Checker }} props */
export function Welcome({ viewState: { origin, edited }, checker }) {
  if (edited === undefined && linkOf(origin))
    return <p class="welcome">{translate("welcome.link")}</p>;
  if (edited === undefined && isExercise(origin))
    return <p class="welcome">{translate("welcome.exercise")}</p>;
  const exercises = [...(checker?.EXERCISES ?? [])];
  const first = exercises.find(([, { text }]) => hasFolder || checker?.detect(text) !== "python");
  const offers = [
    [hasFolder ? "welcome.runs" : "welcome.runsWithoutPython", "welcome.runsText"],
    ["welcome.logs", "welcome.logsText"],
    ["welcome.output", "welcome.outputText"],
  ];
  return (
    <div class="welcome">
      <h2>{translate("welcome.title")}</h2>
      <dl>
        {offers.map(([title, text]) => (
          <Fragment key={title}>
            <dt>{translate(title)}</dt>
            <dd>{translate(text)}</dd>
          </Fragment>
        ))}
      </dl>
      <p class="hint">{translate("welcome.privacy")}</p>
      <div class="row">
        <Button
          label={translate("welcome.practise")}
          disabled={!first}
          onPress={() => first && navigate(changesToShow(first[0]))}
        />
      </div>
    </div>
  );
}
