/** What the view is for, until it has something to show. */
import { Fragment } from "preact";
import { Button } from "../../www/ui/widgets.jsx";
import { hasFolder } from "../../www/page/parts.js";
import { go } from "../../www/page/state.js";
import { say } from "../strings/say.js";
import { isExercise, linkOf, showing } from "./state.js";

/** @type {import("../../www/ui/widgets.jsx").Part<{ own: import("./state.js").Own, checker?: import("./checking.js").Checker }>} */
export function Welcome({ own: { origin, edited }, checker }) {
  if (edited === undefined && linkOf(origin)) return <p class="welcome">{say("welcome.link")}</p>;
  if (edited === undefined && isExercise(origin))
    return <p class="welcome">{say("welcome.exercise")}</p>;
  const exercises = [...(checker?.EXERCISES ?? [])];
  const first = exercises.find(([, { text }]) => hasFolder || checker?.detect(text) !== "python");
  const offers = [
    [hasFolder ? "welcome.runs" : "welcome.runsWithoutPython", "welcome.runsText"],
    ["welcome.logs", "welcome.logsText"],
    ["welcome.output", "welcome.outputText"],
  ];
  return (
    <div class="welcome">
      <h2>{say("welcome.title")}</h2>
      <dl>
        {offers.map(([title, text]) => (
          <Fragment key={title}>
            <dt>{say(title)}</dt>
            <dd>{say(text)}</dd>
          </Fragment>
        ))}
      </dl>
      <p class="hint">{say("welcome.privacy")}</p>
      <div class="row">
        <Button
          label={say("welcome.practise")}
          off={!first}
          act={() => first && go(showing(first[0]))}
        />
      </div>
    </div>
  );
}
