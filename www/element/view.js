/** Gathers all that the figure is drawn from. */
import { PAGE } from "../ui/gallery.jsx";
import { adviceOf } from "../ui/puzzle.jsx";
import { removalsOf } from "../ui/removals.js";
import { isStill } from "../engine/setup.js";
import { namesFor } from "../i18n/names.js";

/** @import { View } from "../ui/view.js" */

const BOTH_WIDTH = 700;

/** Stands in until the solver has loaded, so that the figure has its full size from the start. */
const BLANK = JSON.parse(`{"n":1,"step":0,"furthest":0,"line":null,"stats":{},"files":[""],
  "attacked":[],"pins":[],"blocked":[],"path":[],"queens":[],"tried":[],"threats":[],"conflicts":[],"marks":[]}`);

/** A diagram and a puzzle have no use for most settings, and a quiz needs its board. @type {(settings: View["settings"]) => View["settings"]} */
function inForce(settings) {
  if (!isStill(settings)) return settings.predict ? { ...settings, board: "auto" } : settings;
  const plays = settings.mode === "puzzle";
  return {
    ...settings,
    panels: settings.panels.filter((name) => plays && name === "explain"),
    controls: plays ? settings.controls : "none",
    editable: plays || settings.editable,
    board: "auto",
    predict: false,
  };
}

/**
 * With no `width`, no panel is filled in.
 * @param {import("./store.js").Controller} controller
 * @param {number} [width] Of the panels.
 * @returns {View}
 */
export function viewOf(
  { host, player, wishes, act, game, presenter: { reading, blocking } },
  width,
) {
  const settings = inForce(wishes.settings);
  const { pointed, counts, quiz, trials } = reading;
  const offers = player?.source.offers ?? ["tree", "code", "solutions"];
  // The domains are the code's data, so they come with it.
  const asked = new Set([...settings.panels, settings.panels.includes("code") ? "domains" : ""]);
  const tabs = [...asked].filter((name) => offers.includes(name));
  // With room, the code or the domains have the tree beside them, and that is how a figure opens.
  const paired =
    Number(width) >= BOTH_WIDTH && tabs.includes("tree")
      ? tabs.filter((name) => /code|domains/.test(name))
      : [];
  const chosen =
    tabs.find((name) => name === settings.tab) ?? ((tabs[0] === "tree" && paired[0]) || tabs[0]);
  const shown = paired.includes(chosen) ? [chosen, "tree"] : tabs.filter((name) => name === chosen);
  const wants = (/** @type {string} */ name) => width !== undefined && shown.includes(name);

  const found = player?.countFound() ?? 0;
  const page = { count: found, grouped: settings.grouped, start: (pointed.page ?? 0) * PAGE };
  const frame =
    player?.source.frame({
      tree: wants("tree"),
      code: wants("code") && {
        language: settings.code,
        fast: settings.fast || host.hasAttribute("code"),
        first: settings.finds === "first",
      },
      cell: pointed.cell,
      solutions: wants("solutions") && { ...page, length: PAGE },
    }) ?? BLANK;
  const names = namesFor(frame, settings.labels);
  const asks = quiz?.at(frame) ?? (settings.predict && !player ? { asking: true } : undefined);
  const explained = asks
    ? asks.last?.verdict.outcome === "removed" && asks.last.guess
    : pointed.square;
  return {
    ...{
      frame,
      names,
      settings,
      found,
      pointed,
      blocking,
      trials: trials?.(),
      game,
      act,
      first: player?.first ?? BLANK,
    },
    marks: wishes.marks,
    advice: game && adviceOf({ frame, names, pointed }, reading),
    removals: removalsOf(frame, names, player?.playing ? 0 : settings.removal, explained || null),
    playback: player?.playback ?? { pace: 0 },
    panels: { tabs, chosen, shown },
    counts: counts?.shown,
    quiz: asks,
  };
}
