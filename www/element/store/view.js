/** What is read from a store: the view to draw, and the attributes that would show it again. */
import { toChess } from "../../engine/board.js";
import { hasSquare } from "../../engine/squares.js";
import { attackingPins, namesFor } from "../../i18n/names.js";
import { removalsOf } from "../../ui/removals.js";
import { valuesOf } from "../attributes.js";
import { adviceOf } from "./advice.js";

/** @import { Extras, Frame } from "../../engine/sources/source.js" */
/** @import { View } from "../../ui/view.js" */
/** @import { Settings } from "../attributes.js" */
/** @import { BoardStore } from "./store.js" */

/** Panels that are at least this wide have room for two side by side. */
const TWO_PANELS_WIDTH = 700;

/** Stands in until the solver has loaded, so that the figure has its full size from the start. @type {Frame} */
const PLACEHOLDER = {
  kind: "search",
  n: 1,
  order: "rows",
  files: [""],
  step: 0,
  furthest: 0,
  total: null,
  done: false,
  event: null,
  stats: { tries: 0, placements: 0, backtracks: 0, solutions: 0, checks: 0 },
  solutionSteps: [],
  pins: [],
  blocked: [],
  path: [],
  queens: [],
  attacked: [],
  conflicts: [],
  threats: [],
  line: null,
  tried: [],
  exhausted: false,
  deadEnd: false,
  atLeaf: false,
  solved: false,
  lookahead: null,
};

/** A diagram and a puzzle have no use for most settings, and a quiz needs its board. @type {(store: BoardStore) => Settings} */
function settingsInForce(store) {
  const settings = store.isLane ? { ...store.settings, ...AS_A_LANE } : store.settings;
  const { mode, predict, panels } = settings;
  if (mode === "search") return predict ? { ...settings, board: "auto" } : settings;
  const common = { ...settings, board: /** @type {const} */ ("auto"), predict: false };
  if (mode === "diagram") return { ...common, panels: [], controls: "none" };
  return { ...common, panels: panels.filter((name) => name === "explain"), editable: true };
}

/** A lane is a board alone, since its race has the figures and the controls. @type {Partial<Settings>} */
const AS_A_LANE = {
  panels: [],
  controls: "none",
  board: "auto",
  autoplay: false,
  editable: false,
  predict: false,
};

/** @type {(settings: Settings, player: BoardStore["player"], width?: number) => View["panels"]} */
function arrangePanels(settings, player, width = 0) {
  const offered = player?.source.panels ?? ["tree", "code", "solutions"];
  const asked = new Set(settings.panels);
  // The domains are the code's data, so they come with it.
  if (asked.has("code")) asked.add("domains");
  const tabs = [...asked].filter((name) => offered.includes(name));
  // With room, the code or the domains have the tree beside them.
  const hasRoom = width >= TWO_PANELS_WIDTH && tabs.includes("tree");
  const besideTree = tabs.filter((name) => hasRoom && (name === "code" || name === "domains"));
  const chosen = tabs.find((name) => name === settings.tab) ?? tabs[0];
  if (!chosen) return { tabs, chosen, shown: [] };
  const isPaired = besideTree.some((name) => name === chosen);
  return { tabs, chosen, shown: isPaired ? [chosen, "tree"] : [chosen] };
}

/** The `labels`, with `auto` decided: it counts as the code does while that is on show. @param {BoardStore} store */
export function labelsInForce(store) {
  const settings = settingsInForce(store);
  if (settings.labels !== "auto") return settings.labels;
  // A quiz hides the panels.
  const showsCode = !settings.predict && arrangePanels(settings, store.player).chosen === "code";
  return showsCode ? "zero" : "one";
}

/** What the panels on show need of a frame. @type {(store: BoardStore, shown: string[], found: number) => Extras} */
function extrasFor({ settings, config, interaction: { pointed }, t }, shown, found) {
  const code = {
    language: settings.code,
    // An author who names a language wants a program, and not pseudocode.
    fast: settings.fast || config.texts.code !== undefined,
    firstOnly: settings.finds === "first",
    cell: pointed.cell,
    t,
  };
  const gallery = { count: found, grouped: settings.grouped, page: pointed.page ?? 0 };
  return {
    tree: shown.includes("tree"),
    rejected: settings.rejected,
    code: shown.includes("code") ? code : undefined,
    gallery: shown.includes("solutions") ? gallery : undefined,
  };
}

/** The square whose removal by arc consistency is being explained. @type {(quiz: View["quiz"], pointed: View["pointed"]) => import("../../../types/index.js").Square | null | undefined} */
function explainedSquare(quiz, pointed) {
  if (!quiz) return pointed.square;
  return quiz.answer?.feedback.outcome === "removed" ? quiz.answer.guess : null;
}

/**
 * @param {BoardStore} store
 * @param {number} [panelsWidth] Without it, the panels aren't filled in.
 * @returns {View}
 */
export function viewOf(store, panelsWidth) {
  const { player, interaction, t } = store;
  const { pointed } = interaction;
  const settings = settingsInForce(store);
  const panels = arrangePanels(settings, player, panelsWidth);
  const found = player?.countFound() ?? 0;
  const extras = panelsWidth === undefined ? {} : extrasFor(store, panels.shown, found);
  const frame = player?.source.frame(extras) ?? PLACEHOLDER;
  const firstFrame = player?.firstFrame ?? PLACEHOLDER;
  const quiz = !player && settings.predict ? { isAsking: true } : interaction.quiz?.at(frame);
  const names = namesFor(frame, labelsInForce(store), t);
  // In a quiz, a removal would give the next move away.
  const removal = player?.playing || quiz ? 0 : settings.removal;
  const counts = interaction.counts?.shown;
  return {
    t,
    frame,
    firstFrame,
    boardFrame: counts ? firstFrame : frame,
    names,
    settings,
    playback: player?.playback ?? { pace: 0 },
    panels,
    found,
    pointed,
    tool: store.tool,
    removals: removalsOf(frame, names, removal, explainedSquare(quiz, pointed)),
    trials: interaction.trials?.(t),
    counts,
    quiz,
    marks: store.config.marks,
    canUndo: store.puzzleHistory?.canUndo ?? false,
    advice: frame.kind === "puzzle" ? adviceOf(frame, names, interaction) : undefined,
    actions: store.actions,
  };
}

/** The message about the first two pins that attack each other, if any do. @param {BoardStore} store */
export function pinConflictOf(store) {
  const frame = store.player?.firstFrame;
  // In a diagram, and among a reader's own queens, an attack is no error.
  if (!frame || frame.kind === "diagram") return undefined;
  const conflict = frame.conflicts.find(
    ({ square, by }) => hasSquare(frame.pins, square) && hasSquare(frame.pins, by),
  );
  return conflict && attackingPins(frame, conflict, labelsInForce(store), store.t);
}

/** A race tells of its lanes' errors, and the sentence tells of attacking pins. @param {BoardStore} store */
export function errorsToShow(store) {
  if (store.isLane) return [];
  return store.settings.panels.includes("explain") ? store.problems : store.errors;
}

/** Undefined while there is nothing on show. @param {BoardStore} store */
export function attributesOnShow({ player, setup, settings }) {
  if (!player || !setup) return undefined;
  const { n } = player.firstFrame;
  const isAheadOfStep = player.found > player.source.stats().solutions;
  return valuesOf({
    ...settings,
    n,
    pins: toChess(setup.pins, setup.n),
    blocked: toChess(setup.blocked, setup.n),
    start: toChess(setup.start, setup.n),
    step: player.targetStep,
    found: isAheadOfStep ? player.found : 0,
    autoplay: settings.autoplay && player.playing && !player.byReader,
  });
}
