/** Under the box, homework has its task to read again, and a way to get a file to hand in. */
import { download } from "../../www/page/files.js";
import { update } from "../../www/page/state.js";
import { Button } from "../../www/ui/button.jsx";
import { translate } from "./strings.js";
import { TaskCard } from "./task-card.jsx";

/**
 * @param {{ task: import("./settings.js").Settings, checker?: import("./checking.js").Checker,
 *   text: string, languageId?: string, isTaskShown: boolean }} props
 */
export function HomeworkBar({ task, checker, text, languageId, isTaskShown }) {
  function save() {
    const language = checker?.LANGUAGES.find(({ id, name }) => name && id === languageId);
    // Java compiles a public class only from a file of the same name.
    const name = /^public class ([\p{L}\w]+)/mu.exec(text)?.[1] ?? "queens";
    update({ notice: download(`${name}.${language?.extensions[0] ?? "txt"}`, text) });
  }
  return (
    <div class="homework-bar">
      <details class="task fold" hidden={isTaskShown}>
        <summary>{translate("homework.task")}</summary>
        <TaskCard settings={task} checker={checker} />
      </details>
      <Button label={translate("homework.save")} disabled={!text.trim()} onPress={save} />
    </div>
  );
}
