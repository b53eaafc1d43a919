/** The fields with which an author turns a board into a figure. */
import { CONTROLS, PANELS, settingsOf } from "../../element/attributes.js";
import { ALGORITHMS } from "../../engine/algorithms.js";
import { Checkbox, CheckboxGroup, Field, optionsOf, Select } from "../controls.jsx";
import { t } from "./text.js";

/** @import { Values } from "../../element/attributes.js" */

const FLAGS = /** @type {const} */ (["autoplay", "loop", "editable"]);
const THEMES = /** @type {const} */ (["auto", "light", "dark"]);
const PANEL_KEYS = /** @type {const} */ ({
  explain: "share.panel.explain",
  stats: "share.panel.stats",
  tree: "tree",
  code: "code",
  solutions: "solutionsName",
  domains: "domains",
});

/** The labels of the panels that an algorithm fills. @param {import("../../engine/algorithms.js").Algorithm} algorithm */
function panelOptions(algorithm) {
  const { isLocal, looksAhead } = ALGORITHMS[algorithm];
  const labelOf = (/** @type {keyof typeof PANEL_KEYS} */ name) => t(PANEL_KEYS[name]);
  if (isLocal) return { ...optionsOf(["explain", "stats"], labelOf), tree: t("share.panel.plot") };
  const filled = PANELS.filter((name) => looksAhead || name !== "domains");
  return optionsOf(filled, labelOf);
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
    ...(offersSearch && { search: t("share.mode.search") }),
    diagram: t("share.mode.diagram"),
    puzzle: t("share.mode.puzzle"),
    ...((offersWall || isWall) && { wall: t("share.mode.wall") }),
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
          label={t("share.show")}
          value={isWall ? "wall" : mode}
          options={modes}
          onChange={onMode}
        />
        <Select
          label={t("share.theme")}
          value={theme}
          options={optionsOf(THEMES, (name) => t(`share.theme.${name}`))}
          {...fieldFor("theme")}
        />
      </div>
      <fieldset class="row" hidden={!isSearch}>
        <legend>{t("share.panels")}</legend>
        <Checkbox
          label={t("share.panel.board")}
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
          label={t("share.controls")}
          value={controls}
          options={optionsOf(CONTROLS, (name) => t(`share.controls.${name}`))}
          {...fieldFor("controls")}
        />
        <Field
          label={t("share.from")}
          placeholder="0"
          value={figure.from ?? ""}
          {...fieldFor("from")}
        />
        <Field
          label={t("share.to")}
          placeholder={t("share.end")}
          value={figure.to ?? ""}
          {...fieldFor("to")}
        />
      </div>
      <div class="row" hidden={!isSearch}>
        {FLAGS.map((name) => (
          <Checkbox
            key={name}
            label={t(`share.${name}`)}
            checked={figure[name] === ""}
            onChange={(checked) => onChoose(name, checked ? "" : undefined)}
          />
        ))}
      </div>
    </div>
  );
}
