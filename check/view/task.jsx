/** What the program is meant to give, and on which board. It is folded away unless it is set. */
import { useLayoutEffect, useState } from "preact/hooks";
import { Field, Select } from "../../www/page/controls.jsx";
import { TASKS } from "./settings.js";
import { changeSettings } from "./state.js";
import { translate } from "./strings.js";

/** @import { Settings } from "./settings.js" */

/** @param {{ id: string, settings: Settings, onChange: (changes: Settings) => void, onEnter?: () => void }} props */
export function TaskRow({ id, settings, onChange, onEnter }) {
  /** @type {(name: "n" | "pins" | "blocked", label: string, placeholder: string) => import("preact").VNode} */
  const field = (name, label, placeholder) => (
    <Field
      id={`${id}-${name}`}
      label={translate(label)}
      isText={name !== "n"}
      placeholder={placeholder}
      value={settings[name] ?? ""}
      onChange={(value) => onChange({ [name]: value })}
      onKeyDown={({ key }) => key === "Enter" && onEnter?.()}
    />
  );
  return (
    <div class="row fields">
      <Select
        id={id}
        label={translate("task.label")}
        value={settings.task ?? "auto"}
        options={Object.fromEntries(TASKS.map((task) => [task, translate(`task.${task}`)]))}
        onChange={(task) => onChange({ task })}
      />
      {field("n", "adjust.n", settings.pins || settings.blocked ? "8" : translate("task.anySize"))}
      {field("pins", "task.pins", translate("task.noSquares"))}
      {field("blocked", "task.blocked", translate("task.noSquares"))}
      <p class="hint">{translate("task.squaresHint")}</p>
    </div>
  );
}

/** `recheck` checks only if there is a verdict on show. @param {{ settings: Settings, hasFailed: boolean, check: () => void, recheck: () => void }} props */
export function TaskFields({ settings, hasFailed, check, recheck }) {
  // After a failure there is no Change, so a wrong n has to be mended here.
  const isInUse = !!(
    settings.task ||
    settings.pins ||
    settings.blocked ||
    (hasFailed && settings.n)
  );
  const [isOpen, setOpen] = useState(isInUse);
  useLayoutEffect(() => {
    if (isInUse) setOpen(true);
  }, [isInUse]);
  return (
    <details
      class="task fold"
      open={isOpen}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>{translate("task.title")}</summary>
      <TaskRow
        id="check-task"
        settings={settings}
        onChange={(changes) => {
          changeSettings(changes);
          if (changes.task) recheck();
        }}
        onEnter={check}
      />
    </details>
  );
}
