/** Learn's address, which names its contents page or a slide. */
import { BUILT_IN_IDS, lessons, slideAt } from "./lessons.js";
import { boardFromLink, boardToLink, changesBoard } from "./link.js";
import { idInAddress, idToAddress, isOwn } from "./own-lessons.js";
import { slideIndex, slideName } from "./slide-names.js";
import { inLanguage } from "./slides.js";
import { t } from "./text.js";

/** @import { Values } from "../../../element/attributes.js" */
/** @import { LearnState } from "./slides.js" */

/**
 * What an address shows of a lesson that is among the `lessons`.
 * @type {(id: string, names: Values, previous?: LearnState) => LearnState}
 */
export function stateInLesson(id, names, previous) {
  const place = { id, index: slideIndex(id, names.slide, changesBoard(names)) };
  // With no names at all, as for the tab, it opens on the contents too.
  if (names.contents !== undefined || Object.keys(names).length === 0) {
    return { ...place, language: previous?.language, showsContents: true };
  }
  const slideBoard = slideAt(place).board;
  // Without a lesson's name, any attributes were not written for this slide.
  const changes = names.lesson ? names : {};
  const language = changes.code ?? previous?.language;
  const board = slideBoard && boardFromLink(changes, inLanguage(slideBoard, place, language));
  return { ...place, board, language };
}

/** @type {(names: Values, previous?: LearnState) => { viewState: LearnState, notice?: string }} */
export function fromAddress(names, previous) {
  const id = idInAddress(names) ?? BUILT_IN_IDS[0];
  if (lessons.has(id)) return { viewState: stateInLesson(id, names, previous) };
  const contents = stateInLesson(BUILT_IN_IDS[0], {}, previous);
  if (isOwn(id)) return { viewState: { ...contents, unopened: names } };
  const notice = t("learn.unknownLesson", { ids: BUILT_IN_IDS.join(", ") });
  return { viewState: contents, notice };
}

/** @type {(viewState: LearnState) => Values} */
export function toAddress({ id, index, board, showsContents, unopened }) {
  if (unopened) return unopened;
  const { lesson, data } = idToAddress(id);
  const shown = showsContents
    ? { contents: "" }
    : board && boardToLink(board, slideAt({ id, index }).board);
  return { lesson, slide: slideName({ id, index }), ...shown, data };
}
