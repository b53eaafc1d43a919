/** "Mark a class": many files, checked in turn, in one table. */
import "./style.css";
import { dequal } from "dequal/lite";
import { useLayoutEffect, useReducer } from "preact/hooks";
import { Problem } from "../../www/page/controls.jsx";
import { download } from "../../www/page/files.js";
import { navigate, update } from "../../www/page/state.js";
import { errorText } from "../../www/page/task.jsx";
import { Button } from "../../www/ui/button.jsx";
import { useChecker } from "../view/checking.js";
import { FileButton } from "../view/file-button.jsx";
import { useIntake } from "../view/intake.js";
import { changeSettings, changesToShow, OWN_TEXT } from "../view/state.js";
import { translate } from "../view/strings.js";
import { TaskRow } from "../view/task.jsx";
import { TaskCard } from "../view/task-card.jsx";
import { openHomeworkDialog } from "../view/teachers.jsx";
import { csvOf } from "./csv.js";
import { chooseFolder } from "./folders.js";
import { countGroups } from "./groups.js";
import { LIMITS, Refusal } from "./limits.js";
import { markings, openAsClass, openFiles, startMarking } from "./open.js";
import { sorted } from "./rows.js";
import { GroupBars, Progress } from "./summary.jsx";
import { ClassTable } from "./table.jsx";

/** @import { Settings } from "../view/settings.js" */
/** @import { Marking } from "./marking.js" */

/** @param {{ isQuiet?: boolean }} props */
const OpenButtons = ({ isQuiet }) => (
  <>
    <FileButton
      label={translate(isQuiet ? "class.openOthers" : "class.openFiles")}
      class={isQuiet ? "quiet" : "primary"}
    />
    <Button
      label={translate("class.openFolder")}
      class={isQuiet ? "quiet" : undefined}
      onPress={() => chooseFolder(openAsClass)}
    />
  </>
);

const OtherWays = () => (
  <div class="other-ways">
    <Button label={translate("homework.set")} class="quiet" onPress={openHomeworkDialog} />
    <Button
      label={translate("class.leave")}
      class="quiet"
      onPress={() => navigate(changesToShow(OWN_TEXT))}
    />
  </div>
);

/** @param {{ settings: Settings, problem?: string }} props */
function Invitation({ settings, problem }) {
  const checker = useChecker(undefined);
  return (
    <div class="marking class-start">
      <div class="class-title">
        <h2 class="headline">{translate("class.title")}</h2>
        <p class="lede">{translate("class.lede")}</p>
      </div>
      <div class="drop-zone card">
        <Problem text={problem} />
        <p class="call">{translate("class.drop")}</p>
        <p>{translate("class.platforms")}</p>
        <div class="row">
          <OpenButtons />
        </div>
        <p class="hint">{translate("class.limits", LIMITS)}</p>
      </div>
      <div class="task">
        <TaskRow id="check-task" settings={settings} onChange={changeSettings} />
        <TaskCard settings={settings} checker={checker} />
        <p class="hint">{translate("class.noGrade")}</p>
        <OtherWays />
      </div>
    </div>
  );
}

/** @param {{ classId: string, marking: Marking, settings: Settings }} props */
function Results({ classId, marking, settings }) {
  const { order, group } = marking.arrangement;
  const rows = sorted(marking.markedRows(), order);
  const groups = countGroups(rows.flatMap(({ outcome }) => outcome ?? []));
  // Another task may leave the chosen group empty.
  const chosen = groups.find((it) => it.group === group)?.group;
  const shown = chosen ? rows.filter(({ outcome }) => outcome?.group === chosen) : rows;
  /** @param {string} [group] */
  function choose(group) {
    marking.arrange({ group });
    // The table's first rows may be far up the page, or under the groups on a phone.
    document.querySelector("#class thead")?.scrollIntoView({ block: "center" });
  }
  function save() {
    const name = translate("class.csvName");
    update({ notice: download(name, csvOf(rows), "text/csv;charset=utf-8") });
  }
  return (
    <div class="marking class-results">
      <div class="class-summary">
        <Progress marking={marking} groups={groups} />
        <GroupBars groups={groups} chosen={chosen} choose={choose} />
        <div class="row">
          <Button
            label={translate("class.save")}
            class="primary"
            disabled={rows.length === 0}
            onPress={save}
          />
        </div>
        <p class="hint">{translate("class.noGrade")}</p>
        <div class="other-ways">
          <OpenButtons isQuiet />
        </div>
        <OtherWays />
      </div>
      <div>
        <div class="task">
          <TaskRow id="check-task" settings={settings} onChange={changeSettings} />
        </div>
        <ClassTable
          classId={classId}
          rows={shown}
          current={marking.current}
          order={order}
          onSort={(order) => marking.arrange({ order })}
        />
        {chosen && (
          <Button
            label={translate("class.showAll", { count: rows.length })}
            class="quiet"
            onPress={() => choose(undefined)}
          />
        )}
      </div>
    </div>
  );
}

/** An empty `classId` asks for files. @param {{ classId: string, settings: Settings }} props */
export function ClassView({ classId, settings }) {
  const marking = markings.get(classId);
  const [, redraw] = useReducer((/** @type {number} */ count) => count + 1, 0);
  useLayoutEffect(() => marking?.subscribe(() => redraw(undefined)), [marking]);
  useLayoutEffect(() => {
    if (marking && !dequal(marking.task, settings)) startMarking(marking, settings);
  }, [marking, settings]);
  useIntake({ open: openFiles, paste() {}, undo() {} });

  if (!marking)
    return <Invitation settings={settings} problem={classId && translate("class.gone")} />;
  if (marking.error instanceof Refusal)
    return <Invitation settings={settings} problem={errorText(marking.error)} />;
  return <Results key={classId} classId={classId} marking={marking} settings={settings} />;
}
