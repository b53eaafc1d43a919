/** What a reader can do to a board: ui/view.d.ts lists it. All but moves set its attributes. */
import { hintFor } from "../../engine/hint.js";
import { allSquares, hasSquare, sameSquare, withoutSquare } from "../../engine/squares.js";
import { attributeText } from "../attributes.js";
import { runTrials } from "./trials.js";

/** @import { Square } from "../../../types/index.js" */
/** @import { Setup } from "../../engine/setup.js" */
/** @import { Actions } from "../../ui/view.js" */
/** @import { Player } from "./player.js" */
/** @import { BoardStore } from "./store.js" */

/**
 * Moves the search, which first takes away the counts that were shown in its place, and
 * ends any walk through the step's removals.
 * @type {<T>(store: BoardStore, use: (player: Player) => T) => Promise<Awaited<T> | undefined>}
 */
export const moveSearch = (store, use) =>
  store.move((player) => {
    store.removeAttribute("counts");
    store.removeAttribute("removal");
    return use(player);
  });

/** @type {(list: Square[], square: Square) => Square[]} */
const toggled = (list, square) =>
  hasSquare(list, square) ? withoutSquare(list, square) : [...list, square];

/** @type {(list: Square[], from: Square, to: Square) => Square[]} */
const moved = (list, from, to) => list.map((each) => (sameSquare(each, from) ? to : each));

/** The coordinate that is the same all along a line. @param {Pick<Setup, "order">} setup */
const lineKey = ({ order }) => (order === "rows" ? "row" : "col");

/** Blocks a square, or frees it. @type {(store: BoardStore, setup: Setup, square: Square) => void} */
function toggleBlock(store, setup, square) {
  const { n, pins, blocked, start } = setup;
  const lists = { pins: withoutSquare(pins, square), blocked: toggled(blocked, square) };
  if (!hasSquare(start, square)) return store.edit(lists);
  // A local search needs a queen in each line, so the one that stood there steps aside.
  const key = lineKey(setup);
  const refuge = allSquares(n).find(
    (other) => other[key] === square[key] && !hasSquare(lists.blocked, other),
  );
  store.edit({ ...lists, start: moved(start, square, refuge ?? square) });
}

/**
 * A local search's board, with one queen moved along its line, becomes the start.
 * @type {(store: BoardStore, player: Player, to: Square) => void}
 */
function moveQueen(store, player, to) {
  const frame = player.source.frame();
  const key = lineKey(frame);
  const queen = frame.path.find((each) => each[key] === to[key]);
  if (queen && !sameSquare(queen, to)) store.edit({ start: moved(frame.queens, queen, to) });
}

/** @type {(store: BoardStore, square: Square, blocks: boolean) => void} */
function editSquare(store, square, blocks) {
  const { setup, player } = store;
  if (!setup || !player) return;
  const movesQueens = player.firstFrame.kind === "local" && !hasSquare(setup.pins, square);
  if (blocks) toggleBlock(store, setup, square);
  else if (hasSquare(setup.blocked, square)) store.actions.point({ refused: square });
  else if (movesQueens) moveQueen(store, player, square);
  else store.edit({ pins: toggled(setup.pins, square) });
}

/** Shows the last board of a puzzle's history. @param {BoardStore} store */
function showPuzzle(store) {
  store.edit({ start: store.puzzleHistory?.queens });
  if (store.player?.firstFrame.solved) store.player.noteSolution();
}

/**
 * In a puzzle: sets a queen down or takes one away, or moves the one that is `held`.
 * @type {(store: BoardStore, square: Square, held?: Square) => void}
 */
function playSquare(store, square, held) {
  const { setup, puzzleHistory: history } = store;
  if (!setup || !history) return;
  if (hasSquare([...setup.pins, ...setup.blocked], square)) {
    return store.actions.point({ refused: square });
  }
  const isTaken = hasSquare(history.queens, square);
  if (isTaken && held) return;
  const others = withoutSquare(history.queens, held ?? square);
  history.push(isTaken ? others : [...others, square]);
  showPuzzle(store);
}

/** Asking again where to look gives the square away. @param {BoardStore} store */
async function giveHint({ setup, puzzleHistory: history, interaction, host }) {
  if (!setup || !history) return;
  if (interaction.hint && interaction.hint.key !== "cannotTell") interaction.isHintRepeated = true;
  else {
    interaction.hint = { key: "thinking" };
    host.requestDraw(true);
    interaction.hint = await hintFor({ ...setup, start: history.queens }, interaction.signal);
  }
  interaction.pointed = {};
  host.requestDraw(true);
}

/** @type {(store: BoardStore) => Actions} */
export function createActions(store) {
  const { host, settings } = store;
  /** Tells listeners of a chosen square. False if one cancels the choice. @param {Square} square */
  const announce = (square) => host.emit("square", { ...square }, true);

  /** @type {Actions} */
  const actions = {
    go: (destination) => moveSearch(store, (player) => player.goInRange(destination)),
    step: (direction) => moveSearch(store, (player) => player.step(direction)),
    toggle: () => moveSearch(store, (player) => player.toggle()),
    guess: (square) =>
      moveSearch(store, () => {
        store.interaction.quiz?.guess(square);
        host.requestDraw(true);
      }),
    set(name, value) {
      if (name === "counts") store.player?.pause();
      if (["tab", "grouped", "rejected"].includes(name)) store.interaction.pointed = {};
      host.setAttribute(name, attributeText(name, value));
    },
    edit: (lists) => store.edit(lists),
    choose(square, blocks = store.tool === "block") {
      if (!announce(square)) return;
      if (store.interaction.quiz) actions.guess(square);
      else if (store.puzzleHistory) playSquare(store, square);
      else if (settings.editable) editSquare(store, square, blocks);
    },
    drop(held, square) {
      actions.point({});
      const key = lineKey(settings);
      if (!store.puzzleHistory) actions.choose({ ...square, [key]: held[key] });
      else if (announce(square)) playSquare(store, square, held);
    },
    switchTool() {
      store.tool = store.tool === "pin" ? "block" : "pin";
      actions.point({});
    },
    point(pointed) {
      const { interaction } = store;
      interaction.pointed = { page: interaction.pointed.page, ...pointed };
      host.requestDraw(true);
      // The next key may come before the next frame, and goes on from what is drawn.
      queueMicrotask(() => host.drawIfRequested());
    },
    showRemoval(removal) {
      store.player?.pause();
      actions.set("removal", removal || null);
      actions.point({});
    },
    countAnyway: () => store.interaction.counts?.countAnyway(),
    reseed() {
      actions.set("seed", settings.seed + 1);
      // A given first board stays, and the seed only breaks its ties.
      store.edit({});
    },
    runTrials() {
      const { setup, interaction } = store;
      if (!setup || interaction.trials) return;
      runTrials(setup, interaction.signal, (text) => {
        interaction.trials = text;
        host.requestDraw(true);
      });
    },
    undo() {
      if (!store.puzzleHistory?.canUndo) return;
      store.puzzleHistory.undo();
      showPuzzle(store);
    },
    reset() {
      store.puzzleHistory?.push([]);
      showPuzzle(store);
    },
    hint: () => giveHint(store),
  };
  return actions;
}
