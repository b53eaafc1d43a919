/** What the program is meant to give, and on which board. */
import { useState } from "preact/hooks";
import { Button } from "../../www/ui/widgets.jsx";
import { Field, Select } from "../../www/page/ui.jsx";
import { say } from "../strings/say.js";
import { TASKS } from "./settings.js";
import { changeSettings } from "./state.js";

/** `recheck` checks only if there is a verdict on show. @type {import("../../www/ui/widgets.jsx").Part<{ settings: import("./settings.js").Settings, hasFailed: boolean, check: () => void, recheck: () => void }>} */
export function Task({ settings, hasFailed, check, recheck }) {
  const [isAskedFor, setAskedFor] = useState(false);
  const hasSquares = !!(settings.pins || settings.blocked);
  /** @type {(name: "n" | "pins" | "blocked", label: string, placeholder: string) => import("preact").VNode} */
  const field = (name, label, placeholder) => (
    <Field
      id={`check-task-${name}`}
      label={say(label)}
      long={name !== "n"}
      placeholder={placeholder}
      value={settings[name] ?? ""}
      act={(value) => {
        setAskedFor(true);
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
          label={say("task.label")}
          value={settings.task ?? "auto"}
          options={Object.fromEntries(TASKS.map((task) => [task, say(`task.${task}`)]))}
          act={(task) => {
            changeSettings({ task });
            recheck();
          }}
        />
        {!hasSquares && (
          <Button
            label={say("task.squares")}
            class="quiet"
            aria-expanded={isAskedFor}
            act={() => setAskedFor(!isAskedFor)}
          />
        )}
      </div>
      {/* After a failure there is no Change, so a wrong n has to be mended here. */}
      {(isAskedFor || hasSquares || (hasFailed && settings.n)) && (
        <div class="row fields">
          {field("n", "adjust.n", "8")}
          {field("pins", "task.pins", "d5")}
          {field("blocked", "task.blocked", "a1 h8")}
          <p class="hint">{say("task.squaresHint")}</p>
        </div>
      )}
    </div>
  );
}
