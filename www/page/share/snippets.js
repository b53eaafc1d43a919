/** The script tag, the iframe and the link that show a figure, and the script tag for a race. */
import { settingsOf, valuesOf } from "../../element/attributes.js";
import { boardNames, fragment, omit, pick, writeEach } from "../address.js";
import { languageFileName } from "./language.js";
import { t } from "./text.js";

/** @import { Settings, Values } from "../../element/attributes.js" */
/** @import { Base } from "./base-address.js" */

/** @type {Record<string, string>} */
const ENTITIES = { "&": "&amp;", '"': "&quot;", "<": "&lt;", ">": "&gt;" };

const escapeHtml = (/** @type {string} */ text) =>
  text.replace(/[&"<>]/g, (sign) => ENTITIES[sign]);

/** From this width, the element has its panels beside the board. */
const SIDE_BY_SIDE_WIDTH = 680;

/**
 * The size, in pixels, of an iframe that suits the layout. On a phone everything stacks, so it may
 * need more height there. The page fits the board to whatever it gets.
 * @type {(settings: Settings) => { width: number, height: number, phoneHeight?: number }}
 */
function iframeSize({ mode, board, panels, controls, editable }) {
  if (mode === "diagram") return { width: 480, height: 480 };
  if (mode === "puzzle" && !panels.includes("explain")) return { width: 480, height: 530 };
  if (mode === "puzzle") return { width: 760, height: 420, phoneHeight: 540 };

  const controlsHeight = { full: 100, minimal: 50, none: 0 }[controls];
  const wrappedControlsHeight = controlsHeight * 1.4;
  if (board === "none") {
    return { width: 640, height: 520 + controlsHeight, phoneHeight: 540 + wrappedControlsHeight };
  }
  if (panels.length === 0) return { width: 480, height: 480 + wrappedControlsHeight };

  const phoneHeight = 490 + wrappedControlsHeight + (editable ? 60 : 0);
  const hasOnlyText = panels.every((name) => name === "explain" || name === "stats");
  if (hasOnlyText) return { width: 760, height: 450 + controlsHeight, phoneHeight };
  return { width: 960, height: 510 + controlsHeight, phoneHeight: phoneHeight + 410 };
}

/** The fewest attributes that show a figure. @type {(figure: Values) => Values} */
function attributesOf(figure) {
  const settings = settingsOf(figure);
  if (settings.mode === "search") return boardNames(figure, {});
  const isPuzzle = settings.mode === "puzzle";
  const modeNames = isPuzzle ? ["start", "controls"] : ["editable"];
  const names = ["mode", "pins", "blocked", "marks", "labels", "theme", ...modeNames];
  const panels = isPuzzle && !settings.panels.includes("explain") ? "" : undefined;
  return { n: `${settings.n}`, ...pick(valuesOf(settings), names), panels };
}

const titleOf = (/** @type {Values} */ figure) =>
  t("share.figureTitle", { board: t("board", { count: settingsOf(figure).n }) });

/** @typedef {(figure: Values, base: Base, lang?: string) => string} WriteSnippet */

/** `lang` replaces any that the names have. @type {(base: Base, lang: string | undefined, names: Values) => string} */
export const linkTo = (base, lang, names) =>
  base.page + fragment({ lang, ...omit(names, ["lang"]) });

/** @type {(name: string, values: Values, content: string) => string} */
function element(name, values, content) {
  const attributes = writeEach(values, (key, value) => `${key}="${escapeHtml(value)}"`);
  return `<${[name, ...attributes].join(" ")}>${content}</${name}>`;
}

/**
 * An element after the scripts that it needs, in the language on screen.
 * @type {(base: Base, name: string, values: Values, content: string) => string}
 */
function withScripts(base, name, values, content) {
  const languageFile = languageFileName();
  const files = languageFile ? ["n-queens.js", `lang/${languageFile}`] : ["n-queens.js"];
  const scripts = files.map((file) => element("script", { src: base.folder + file }, ""));
  const lang = languageFile && t.tag;
  return [...scripts, element(name, { lang, ...values }, content)].join("\n");
}

/** @type {WriteSnippet} */
export function scriptSnippet(figure, base) {
  const fallback = t("share.figureFallback", { title: titleOf(figure) });
  return withScripts(base, "n-queens", attributesOf(figure), escapeHtml(fallback));
}

/** @type {(race: { attributes: Values, lanes: Values[] }, base: Base) => string} */
export function raceSnippet({ attributes, lanes }, base) {
  const boards = lanes.map((lane) => element("n-queens", lane, ""));
  const lines = [...boards, escapeHtml(t("share.raceFallback"))].map((line) => `  ${line}\n`);
  return withScripts(base, "n-queens-race", attributes, `\n${lines.join("")}`);
}

/** @type {WriteSnippet} */
export function iframeSnippet(figure, base, lang) {
  const source = base.page + fragment({ embed: "", ...attributesOf(figure), lang });
  const { width, height, phoneHeight = height } = iframeSize(settingsOf(figure));
  const frame = (/** @type {string} */ style) =>
    `<iframe src="${escapeHtml(source)}" title="${escapeHtml(titleOf(figure))}" ` +
    `width="${width}" height="${height}" style="border:0;max-width:100%${style}" loading="lazy"></iframe>`;
  if (width === height) return frame(";height:auto;aspect-ratio:1");
  if (phoneHeight <= height) return frame("");
  // An inline style has no queries. This gives the taller height in a column that makes the figure stack.
  // Where a platform strips the div, `cqw` measures the window instead.
  const style = `;height:clamp(${height}px,(${SIDE_BY_SIDE_WIDTH}px - 100cqw)*999,${phoneHeight}px)`;
  return `<div style="container-type:inline-size">${frame(style)}</div>`;
}

/** Opens the figure as the page's main board, on which a search can always be edited. @type {WriteSnippet} */
export function boardLink(figure, base, lang) {
  const isSearch = settingsOf(figure).mode === "search";
  const names = isSearch ? boardNames({ ...figure, editable: "" }) : attributesOf(figure);
  return linkTo(base, lang, names);
}
