/** Moves between slides, and remembers what the reader did on each. */
import { SQUARE_LISTS, settingsOf } from "../../../element/attributes.js";
import { featuresOf } from "../../../engine/algorithms.js";
import { inView, navigate, state, update } from "../../state.js";
import { slideAt } from "./lessons.js";

/** @import { Values } from "../../../element/attributes.js" */
/** @import { Place } from "./lessons.js" */

/**
 * The `board` is the slide's, as the reader has changed it. The `language` is the one that they
 * last chose for code. Behind the contents page, the place is where they left off. `unopened` is
 * an address whose lesson has yet to be read from it.
 * @typedef {Place & { board?: Values, language?: string, showsContents?: boolean, unopened?: Values }} LearnState
 */

/** Each slide's board as it was last seen. @type {WeakMap<import("./format.js").Slide, Values>} */
const lastBoards = new WeakMap();

const current = () => /** @type {LearnState} */ (state.viewStates.learn);

/**
 * A slide's code is in the reader's language, unless its author chose a language or pseudocode.
 * @type {(board: Values, place: Place, language?: string) => Values}
 */
export function inLanguage(board, place, language) {
  const slideBoard = slideAt(place).board ?? {};
  const settings = settingsOf(slideBoard);
  const isPseudocode = featuresOf(settings).looksAhead && !settings.fast;
  const followsReader = settings.panels.includes("code") && !slideBoard.code && !isPseudocode;
  return followsReader ? { ...board, code: language } : board;
}

/** @type {(place: Place, board?: Values) => void} */
function show(place, board) {
  const shownBoard = board && inLanguage(board, place, current().language);
  const fields = { ...place, board: shownBoard, showsContents: false, unopened: undefined };
  navigate(inView("learn", fields));
}

export const openContents = () =>
  navigate(inView("learn", { showsContents: true, unopened: undefined }));

/** Opens a slide at its first step. Queens and blocks that the reader put there stay. @param {Place} place */
export function openSlide(place) {
  const slide = slideAt(place);
  const lastBoard = lastBoards.get(slide);
  if (!lastBoard) return show(place, slide.board);
  const squares = Object.fromEntries(SQUARE_LISTS.map((name) => [name, lastBoard[name]]));
  show(place, { ...slide.board, ...squares });
}

/** For a clicker's Back: opens a slide as it was left, or else at its last step. @param {Place} place */
export function returnToSlide(place) {
  const slide = slideAt(place);
  const atLastStep = slide.board?.to ? { ...slide.board, step: slide.board.to } : slide.board;
  show(place, lastBoards.get(slide) ?? atLastStep);
}

/** @param {LearnState} viewState */
export function rememberBoard(viewState) {
  if (viewState.board) lastBoards.set(slideAt(viewState), viewState.board);
}

/** @type {(board: Values, isNewSearch: boolean) => void} */
export function onBoardChange(board, isNewSearch) {
  const before = current();
  const hasNewLanguage = settingsOf(board).code !== settingsOf(before.board ?? {}).code;
  const language = hasNewLanguage ? board.code : before.language;
  const changes = inView("learn", { board, language });
  if (isNewSearch) navigate(changes);
  else update(changes);
}
