/** The Help dialog. */
import "./style.css";
import HELP from "../../../lang/en/help.json" with { type: "json" };
import { withUntranslated } from "../../ui/auto-translation.js";
import { Checkbox } from "../controls.jsx";
import { Dialog } from "../dialog.jsx";
import { update } from "../state.js";
import { translatorFor } from "../text.js";

const t = translatorFor(HELP);

const ACTIONS = /** @type {const} */ ([
  "play",
  "forward",
  "back",
  "solution",
  "speed",
  "ends",
  "cancel",
  "board",
  "undo",
]);

/** In the catalogue, backticks mark the keys' names. @param {{ action: (typeof ACTIONS)[number] }} props */
const Shortcut = ({ action }) => (
  <>
    <dt>{withUntranslated(t(`help.${action}.keys`), "`", "kbd")}</dt>
    <dd>{t(`help.${action}`)}</dd>
  </>
);

/** @param {{ state: import("../state.js").State }} props */
export default function HelpDialog({ state }) {
  return (
    <Dialog id="help" title={t("menu.help")}>
      {/* With the focus on its checkbox, a small screen would open it at its end. */}
      <p tabIndex={-1} autofocus>
        {t("help.rules")}
      </p>
      <dl class="keys">
        {ACTIONS.map((action) => (
          <Shortcut key={action} action={action} />
        ))}
      </dl>
      <Checkbox
        label={t("help.questionMark")}
        checked={!state.isHelpKeyOff}
        onChange={(checked) => update({ isHelpKeyOff: !checked })}
      />
    </Dialog>
  );
}
