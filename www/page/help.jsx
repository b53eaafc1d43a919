/** The Help dialog. */
import { Checkbox } from "./controls.jsx";
import { Dialog } from "./dialog.jsx";
import { update } from "./state.js";

const template = /** @type {HTMLTemplateElement} */ (document.querySelector("#help-text"));
/** It is written in index.html. */
const helpText = template.content.children[0];

/** @param {{ state: import("./state.js").State }} props */
const HelpDialog = ({ state }) => (
  <Dialog id="help" title="Help and keys">
    <div ref={(node) => node?.append(helpText)} />
    <Checkbox
      label="The ? key opens this help"
      checked={!state.isHelpKeyOff}
      onChange={(checked) => update({ isHelpKeyOff: !checked })}
    />
  </Dialog>
);

export const openHelp = () => update({ dialog: { Component: HelpDialog } });
