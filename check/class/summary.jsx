/** How far the marking is, and how the class did as a whole. */
import { errorText } from "../../www/page/task.jsx";
import { Button } from "../../www/ui/button.jsx";
import { translate } from "../view/strings.js";
import { toneOf } from "./groups.js";
import { startMarking } from "./open.js";

/** @import { Marking } from "./marking.js" */

/** @typedef {{ group: string, count: number }[]} Groups */

/** @param {{ marking: Marking, groups: Groups }} props */
export function Progress({ marking, groups }) {
  const { rows, isRunning, error } = marking;
  const countOf = (/** @type {string} */ name) =>
    groups.find(({ group }) => group === name)?.count ?? 0;
  const total = rows.length - countOf("skipped");
  const done = groups.reduce((sum, { count }) => sum + count, 0) - countOf("skipped");
  const isDone = rows.length > 0 && done === total;
  function headline() {
    if (rows.length === 0) return translate(isRunning ? "class.opening" : "class.notOpened");
    if (!isDone) return translate(isRunning ? "class.running" : "class.stopped", { done, total });
    if (total === 0) return translate("class.noPrograms");
    return translate("class.done", { count: countOf("correct"), total });
  }
  const canGoOn = !isDone || countOf("failed") > 0;
  return (
    <div class="class-progress">
      {/* Progress would drown a screen reader, so only the end is announced. */}
      <div id="class-status" role="status" aria-live={isRunning ? "off" : "polite"}>
        <h2 class="headline">{headline()}</h2>
        {!!error && <p class="problem">{errorText(error)}</p>}
      </div>
      {(isRunning || canGoOn) && (
        <div class="row">
          <progress aria-label={translate("class.progress")} max={total || 1} value={done} />
          <Button
            label={translate(isRunning ? "class.cancel" : isDone ? "view.retry" : "class.goOn")}
            ignoresDoubleClick
            onPress={() => (isRunning ? marking.cancel() : startMarking(marking))}
          />
        </div>
      )}
    </div>
  );
}

/** Each group is a bar, which shows only its rows when it is pressed. @param {{ groups: Groups, chosen?: string, choose: (group?: string) => void }} props */
export function GroupBars({ groups, chosen, choose }) {
  const largest = Math.max(...groups.map(({ count }) => count));
  return (
    <div id="class-groups" role="group" aria-label={translate("class.groups")}>
      {groups.map(({ group, count }) => (
        <button
          key={group}
          type="button"
          data-tone={toneOf(group)}
          aria-pressed={group === chosen}
          style={{ "--share": `${(100 * count) / largest}%` }}
          onClick={() => choose(group === chosen ? undefined : group)}
        >
          <b>{translate("class.count", { count })}</b>{" "}
          {translate(`class.group.${group}`, { count })}
        </button>
      ))}
    </div>
  );
}
