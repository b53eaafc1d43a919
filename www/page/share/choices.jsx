/** The fields with which an author turns a board into a figure. */
import { CONTROLS, PANELS, settingsOf } from "../../element/attributes.js";
import { ALGORITHMS } from "../../engine/algorithms.js";
import { Checkbox, CheckboxGroup, Field, optionsOf, Select } from "../controls.jsx";

/** @import { Values } from "../../element/attributes.js" */

const FLAGS = { autoplay: "Autoplay", loop: "Loop", editable: "Readers may edit" };
const STILL_MODES = { diagram: "A diagram", puzzle: "A puzzle" };
const THEMES = { auto: "The reader's", light: "Light", dark: "Dark" };

/** The labels of the panels that an algorithm fills. @param {import("../../engine/algorithms.js").Algorithm} algorithm */
function panelOptions(algorithm) {
  const { isLocal, looksAhead } = ALGORITHMS[algorithm];
  if (isLocal) return { ...optionsOf(["explain", "stats"]), tree: "Plot" };
  return optionsOf(PANELS.filter((name) => looksAhead || name !== "domains"));
}

/**
 * @param {{ figure: Values, offersSearch: boolean, offersWall: boolean, isWall: boolean,
 *   onMode: (mode: string) => void,
 *   onChoose: (name: string, text: string | undefined) => void }} props
 */
export function Choices({ figure, offersSearch, offersWall, isWall, onMode, onChoose }) {
  const { mode, theme, board, algorithm, panels, controls } = settingsOf(figure);
  const isSearch = mode === "search" && !isWall;
  const modes = {
    ...(offersSearch && { search: "The search" }),
    ...STILL_MODES,
    ...((offersWall || isWall) && { wall: "A wall of solutions" }),
  };
  /** @param {string} name */
  const fieldFor = (name) => ({
    id: `share-${name}`,
    onChange: (/** @type {string} */ text) => onChoose(name, text || undefined),
  });
  return (
    <div id="share-choices" class="form">
      <div class="row">
        <Select
          id="share-mode"
          label="Show"
          value={isWall ? "wall" : mode}
          options={modes}
          onChange={onMode}
        />
        <Select label="Theme" value={theme} options={THEMES} {...fieldFor("theme")} />
      </div>
      <fieldset class="row" hidden={!isSearch}>
        <legend>Panels</legend>
        <Checkbox
          label="Board"
          checked={board !== "none"}
          onChange={(checked) => onChoose("board", checked ? undefined : "none")}
        />
        <CheckboxGroup
          options={panelOptions(algorithm)}
          chosen={panels}
          onChange={(chosen) => onChoose("panels", chosen.join(" "))}
        />
      </fieldset>
      <div class="row" hidden={!isSearch}>
        <Select
          label="Controls"
          value={controls}
          options={optionsOf(CONTROLS)}
          {...fieldFor("controls")}
        />
        <Field label="From step" placeholder="0" value={figure.from ?? ""} {...fieldFor("from")} />
        <Field label="to" placeholder="end" value={figure.to ?? ""} {...fieldFor("to")} />
      </div>
      <div class="row" hidden={!isSearch}>
        {Object.entries(FLAGS).map(([name, label]) => (
          <Checkbox
            key={name}
            label={label}
            checked={figure[name] === ""}
            onChange={(checked) => onChoose(name, checked ? "" : undefined)}
          />
        ))}
      </div>
    </div>
  );
}
