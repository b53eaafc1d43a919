/** The link, the iframe and the script tag for a board. */
import { settingsOf, valuesOf } from "../../element/attributes.js";
import { aBoard } from "../../i18n/translator.js";
import { boardNames, fragment, pick, spelled } from "../address.js";
import { pastTheEnd, readRange } from "../export/steps.js";

/** @import { Settings, Values } from "../../element/attributes.js" */

export const HERE = location.href.replace(/[?#].*/, "");

/** @param {string} text */
const escaped = (text) =>
  text.replace(/[&"<>]/g, (c) => `&${{ "&": "amp", '"': "quot", "<": "lt", ">": "gt" }[c]};`);

/**
 * Reads a base address: a folder, or the page or the script in that folder.
 * @param {string} text
 * @returns {{ script: string, page: string, local: boolean }}
 */
export function readBase(text) {
  const given = text.trim().replace(/[?#].*/, "");
  const relative = /^(\.{0,2}\/|\.$)/.test(given);
  if (!relative && !/^(https?:\/\/[^/\s]|file:\/\/)/i.test(given)) {
    throw new RangeError("The base address must start with https://, http://, / or ./");
  }
  const file = /\/([^/]+\.(html?|js))$/i.exec(given)?.[1] ?? "";
  if (
    /html?$/i.test(file) &&
    !/^(index|n-queens-offline)\.html$/i.test(file) &&
    !HERE.endsWith(`/${file}`)
  ) {
    throw new RangeError(
      `${file} looks like a page of your own. Enter the folder that n-queens.js is in`,
    );
  }
  const folder = given.slice(0, given.length - file.length).replace(/\/?$/, "/");
  const host = /^https?:\/\/(\[[^\]]*\]|[^/:]*)/i.exec(given)?.[1] ?? "";
  return {
    script: `${folder}n-queens.js`,
    page: folder + (/html?$/i.test(file) ? file : "index.html"),
    local:
      /^file:/i.test(given) || /^((.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/i.test(host),
  };
}

/**
 * Refuses a figure that wouldn't work. `end` is its last step, if known.
 * @type {(values: Values, end: number | null) => void}
 */
export function checkFigure(values, end) {
  const settings = settingsOf(values);
  const [from, to] = readRange(values.from ?? "0", values.to);
  if (end !== null && (to < Infinity ? to : from) > end) throw pastTheEnd(end);
  if (settings.board === "none" && !settings.panels[0])
    throw new RangeError("With no board, the figure needs a panel");
  if (!settings.loop) return;
  if (from === Math.min(to, end ?? to)) throw new RangeError("This loop has no step to play");
  if (!settings.autoplay && settings.controls === "none") {
    throw new RangeError("Nothing would start this loop: tick Autoplay, or give it controls");
  }
}

/**
 * The width and height of a frame that suits the layout, and its height on a phone, where
 * everything stacks. The page fits the board to whatever it gets.
 * @param {Settings} settings
 */
function frameSize({ mode, board, panels, controls, editable }) {
  if (mode === "diagram") return [480, 480, 480];
  if (mode === "puzzle") return panels.includes("explain") ? [760, 420, 540] : [480, 530, 530];
  const below = { full: 100, minimal: 50, none: 0 }[controls];
  if (board === "none") return [640, 520 + below, 540 + below * 1.4];
  if (panels.length === 0) return [480, 480 + below * 1.4, 480 + below * 1.4];
  const textOnly = panels.every((name) => name === "explain" || name === "stats");
  const stacked = 490 + below * 1.4 + (textOnly ? 0 : 410) + (editable ? 60 : 0);
  return textOnly ? [760, 450 + below, stacked] : [960, 510 + below, stacked];
}

/** What a diagram or a puzzle has a use for. @param {Settings} settings */
function stillNames(settings) {
  const own = settings.mode === "puzzle" ? ["start", "controls"] : ["editable"];
  const silent = settings.mode === "puzzle" && !settings.panels.includes("explain");
  const names = ["mode", "pins", "blocked", "marks", "labels", "theme", ...own];
  return { n: `${settings.n}`, ...pick(valuesOf(settings), names), ...(silent && { panels: "" }) };
}

/** @type {(board: Values, base: ReturnType<typeof readBase>) => Record<string, string>} */
export function snippets(board, base) {
  const settings = settingsOf(board);
  const values = settings.mode === "search" ? boardNames(board, {}) : stillNames(settings);
  const attributes = spelled(values, (name, value) => `${name}="${escaped(value)}"`);
  const title = `N-Queens on ${aBoard(settings.n)}`;
  const [width, height, stacked] = frameSize(settings);
  // A media query in one expression: the taller height in a window under 740 px wide.
  const tall =
    stacked > height ? `;height:clamp(${height}px,(740px - 100vw)*999,${stacked}px)` : "";
  return {
    Script:
      `<script src="${escaped(base.script)}"></script>\n` +
      `<n-queens ${attributes.join(" ")}>${title}. This figure needs JavaScript.</n-queens>`,
    Iframe:
      `<iframe src="${escaped(base.page + fragment({ embed: "", ...values }))}" title="${title}" ` +
      `width="${width}" height="${height}" style="border:0;max-width:100%${tall}" loading="lazy"></iframe>`,
    Link:
      base.page +
      fragment(settings.mode === "search" ? boardNames({ ...board, editable: "" }) : values),
  };
}
