/** What the view is for, until it has something to show. */
import { hasFolder } from "../../www/page/parts.js";
import { navigate } from "../../www/page/state.js";
import { Button } from "../../www/ui/button.jsx";
import { MiniBoard } from "../../www/ui/mini-board.jsx";
import { Invitation } from "../course/view/offer.jsx";
import { Example } from "./example.jsx";
import { listedExercises } from "./exercise-list.jsx";
import { homeworkTask } from "./homework.js";
import { changesToShow, isExercise, linkOf, OWN_TEXT } from "./state.js";
import { translate } from "./strings.js";
import { TaskCard } from "./task-card.jsx";
import { ForTeachers } from "./teachers.jsx";

/** @import { CheckState } from "./state.js" */

/** Whose text is in the box. @param {CheckState} viewState */
function authorOf({ origin, edited }) {
  if (homeworkTask(origin)) return "homework";
  if (edited !== undefined) return "own";
  if (isExercise(origin)) return "exercise";
  return linkOf(origin) ? "link" : "own";
}

/** @param {{ viewState: CheckState }} props */
export function Introduction({ viewState }) {
  const author = authorOf(viewState);
  return (
    <div class="introduction">
      <h2 class="headline">{translate(`welcome.${author}`)}</h2>
      <p class="lede">{translate(`welcome.${author}Text`)}</p>
    </div>
  );
}

/** It shows one queen and no board, since the size is not known until the text is checked. */
const Awaited = () => (
  <div class="awaited card">
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <MiniBoard n={1} queens={[{ row: 0, col: 0 }]} />
    </svg>
    <p>{translate("welcome.awaited")}</p>
  </div>
);

/** @param {{ viewState: CheckState, checker?: import("./checking.js").Checker, theme?: string }} props */
export function Welcome({ viewState, checker, theme }) {
  const { origin, settings } = viewState;
  const homework = homeworkTask(origin);
  const hasTask = homework || settings.task || settings.pins || settings.blocked;
  const taskCard = hasTask ? <TaskCard settings={homework ?? settings} checker={checker} /> : null;
  if (origin !== OWN_TEXT) return taskCard ?? <Awaited />;
  const [first] = listedExercises(viewState);
  const offers = [
    ["welcome.runs", hasFolder ? "welcome.runsText" : "welcome.runsWithoutPython"],
    ["welcome.logs", "welcome.logsText"],
    ["welcome.output", "welcome.outputText"],
  ];
  return (
    <div class="welcome">
      {taskCard ?? <Example checker={checker} isStill={!!viewState.edited} theme={theme} />}
      <dl>
        {offers.map(([title, text]) => (
          <div key={title}>
            <dt>{translate(title)}</dt>
            <dd>{translate(text)}</dd>
          </div>
        ))}
      </dl>
      <Invitation />
      <Button
        label={translate("welcome.practise")}
        onPress={() => navigate(changesToShow(first))}
      />
      <ForTeachers />
    </div>
  );
}
