/** Gathers all that the figure is drawn from. */
import { PAGE } from "../draw/gallery.jsx";
import { namesFor } from "../text/names.js";

/** @import { View } from "../draw/view.js" */

const TWO_UP_WIDTH = 900;

/** Stands in until the solver has loaded, so that the figure has its full size from the start. */
const BLANK = JSON.parse(`{"n":1,"step":0,"furthest":0,"line":null,"stats":{},"files":[""],
  "attacked":[],"pins":[],"path":[],"queens":[],"tried":[],"threats":[],"conflicts":[],"marks":[]}`);

/**
 * One panel shows at a time, or two where there is room. With no `width`, none is filled in.
 * @param {import("./controller.js").Controller} controller
 * @param {number} [width] Of the panels.
 * @returns {View}
 */
export function viewOf({ player, settings, act, presenter: { reading } }, width) {
  const { pointed, counts, quiz } = reading;
  const offers = player?.source.offers ?? ["tree", "code", "solutions"];
  const tabs = [...new Set(settings.panels)].filter((name) => offers.includes(name));
  const chosen = tabs.find((name) => name === settings.tab) ?? tabs[0];
  const pair = chosen === tabs[0] ? tabs.slice(0, 2) : [tabs[0], chosen];
  const shown = pair.filter((name) => name === chosen || Number(width) >= TWO_UP_WIDTH);
  const wants = (/** @type {any} */ name) => width !== undefined && shown.includes(name);

  const found = player?.countFound() ?? 0;
  const page = { count: found, grouped: settings.grouped, start: (pointed.page ?? 0) * PAGE };
  const frame =
    player?.source.frame({
      tree: wants("tree"),
      code: wants("code") && settings.code,
      cell: pointed.cell,
      solutions: wants("solutions") && { ...page, length: PAGE },
    }) ?? BLANK;
  return {
    ...{ frame, settings, found, pointed, act, first: player?.first ?? BLANK },
    names: namesFor(frame, settings.labels),
    playback: player?.playback ?? { pace: 0 },
    panels: { tabs, chosen, shown },
    counts: counts?.shown,
    quiz: settings.predict ? (quiz?.at(frame) ?? { asking: true }) : undefined,
  };
}
