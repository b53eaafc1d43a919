/** What the program is meant to give, and on which board. */
import { useState } from "preact/hooks";
import { Field, Select } from "../../www/page/controls.jsx";
import { Button } from "../../www/ui/button.jsx";
import { translate } from "../strings/translate.js";
import { TASKS } from "./settings.js";
import { changeSettings } from "./state.js";

/** `recheck` checks only if there is a verdict on show. @param {{ settings: import("./settings.js").Settings, hasFailed: boolean, check: () => void, recheck: () => void }} props */
export function TaskFields({ settings, hasFailed, check, recheck }) {
  const [isExpanded, setExpanded] = useState(false);
  const hasSquares = !!(settings.pins || settings.blocked);
  /** @type {(name: "n" | "pins" | "blocked", label: string, placeholder: string) => import("preact").VNode} */
  const field = (name, label, placeholder) => (
    <Field
      id={`check-task-${name}`}
      label={translate(label)}
      isText={name !== "n"}
      placeholder={placeholder}
      value={settings[name] ?? ""}
      onChange={(value) => {
        setExpanded(true);
        changeSettings({ [name]: value });
      }}
      onKeyDown={({ key }) => key === "Enter" && check()}
    />
  );
  return (
    <div class="task">
      <div class="row">
        <Select
          id="check-task"
          label={translate("task.label")}
          value={settings.task ?? "auto"}
          options={Object.fromEntries(TASKS.map((task) => [task, translate(`task.${task}`)]))}
          onChange={(task) => {
            changeSettings({ task });
            recheck();
          }}
        />
        {!hasSquares && (
          <Button
            label={translate("task.squares")}
            class="quiet"
            aria-expanded={isExpanded}
            onPress={() => setExpanded(!isExpanded)}
          />
        )}
      </div>
      {/* After a failure there is no Change, so a wrong n has to be mended here. */}
      {(isExpanded || hasSquares || (hasFailed && settings.n)) && (
        <div class="row fields">
          {field("n", "adjust.n", "8")}
          {field("pins", "task.pins", "d5")}
          {field("blocked", "task.blocked", "a1 h8")}
          <p class="hint">{translate("task.squaresHint")}</p>
        </div>
      )}
    </div>
  );
}
