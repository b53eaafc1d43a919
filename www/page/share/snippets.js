/** The link, the iframe and the script tag for a board. */
import { aBoard } from "../../element/names.js";
import { fragment, linkValues, valuesOf } from "../address.js";

/** @import { Settings } from "../../element/settings.js" */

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
 * The width and height of a frame that suits the layout, and its height on a phone, where
 * everything stacks. The page fits the board to whatever it gets.
 * @param {Settings} settings
 */
function frameSize({ panels, controls, editable }) {
  const below = { full: 100, minimal: 50, none: 0 }[controls];
  if (panels.length === 0) return [480, 480 + below * 1.4, 480 + below * 1.4];
  const textOnly = panels.every((name) => name === "explain" || name === "stats");
  const stacked = 490 + below * 1.4 + (textOnly ? 0 : 410) + (editable ? 60 : 0);
  return textOnly ? [760, 450 + below, stacked] : [960, 510 + below, stacked];
}

/**
 * @param {Settings} settings
 * @param {ReturnType<typeof readBase>} base
 */
export function snippets(settings, base) {
  const values = valuesOf(settings);
  const attributes = Object.entries(values).map(([name, value]) =>
    value || name === "panels" ? `${name}="${escaped(`${value}`)}"` : name,
  );
  const title = `N-Queens on ${aBoard(settings.n)}`;
  const [width, height, stacked] = frameSize(settings);
  // A media query in one expression: the taller height in a window under 740 px wide.
  const tall =
    stacked > height ? `;height:clamp(${height}px,(740px - 100vw)*999,${stacked}px)` : "";
  return {
    Link: base.page + fragment(linkValues({ ...settings, editable: true })),
    Iframe:
      `<iframe src="${escaped(base.page + fragment({ embed: "", ...values }))}" title="${title}" ` +
      `width="${width}" height="${height}" style="border:0;max-width:100%${tall}" loading="lazy"></iframe>`,
    Script:
      `<script src="${escaped(base.script)}"></script>\n` +
      `<n-queens ${attributes.join(" ")}>${title}. This figure needs JavaScript.</n-queens>`,
  };
}
