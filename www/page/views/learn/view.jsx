/** Learn's address, which names its contents page or a slide. */
import "./styles/index.css";
import { Contents } from "./contents.jsx";
import { BUILT_IN_IDS, FILE_ID, lessons, slideAt } from "./lessons.js";
import { boardFromLink, boardToLink, changesBoard } from "./link.js";
import { FileInput, TeacherMenuItems } from "./menu.jsx";
import { Slide } from "./slide.jsx";
import { slideIndex, slideName } from "./slide-names.js";
import { inLanguage } from "./slides.js";

/** @import { LearnState } from "./slides.js" */

/** @param {import("../view.js").ViewProps<LearnState>} props */
const View = ({ state, viewState }) => (
  <>
    {viewState.showsContents ? (
      <Contents place={viewState} />
    ) : (
      <Slide state={state} viewState={viewState} />
    )}
    <FileInput />
  </>
);

/** @type {import("../view.js").PageView<LearnState>} */
export default {
  fromAddress(names, previous) {
    const id = names.lesson?.trim().toLowerCase() ?? BUILT_IN_IDS[0];
    if (!lessons.has(id)) {
      const notice = `A link can lead to these lessons: ${BUILT_IN_IDS.join(", ")}. Open any other from its file.`;
      return { ...this.fromAddress({}, previous), notice };
    }
    const place = { id, index: slideIndex(id, names.slide, changesBoard(names)) };
    // With no names at all, as for the tab, it opens on the contents too.
    if (names.contents !== undefined || Object.keys(names).length === 0) {
      return { viewState: { ...place, language: previous?.language, showsContents: true } };
    }
    const slideBoard = slideAt(place).board;
    // Without a lesson's name, any attributes were not written for this slide.
    const changes = names.lesson ? names : {};
    const language = changes.code ?? previous?.language;
    const board = slideBoard && boardFromLink(changes, inLanguage(slideBoard, place, language));
    return { viewState: { ...place, board, language } };
  },
  toAddress({ id, index, board, showsContents }) {
    return {
      lesson: id,
      slide: slideName({ id, index }),
      ...(showsContents
        ? { contents: "" }
        : board && boardToLink(board, slideAt({ id, index }).board)),
    };
  },
  board: ({ board, showsContents }) => (showsContents ? undefined : board),
  whyNoLink: ({ id }) =>
    id === FILE_ID ? "No link leads to a lesson from a file: send the file." : undefined,
  View,
  TeacherMenuItems,
};
