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

/** The value of `lesson` that opens the contents page. */
const CONTENTS = "contents";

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
    // The tab opens on the contents, but the link `view=learn` leads to the first slide.
    const id = names.lesson?.trim().toLowerCase() ?? (names.view ? BUILT_IN_IDS[0] : CONTENTS);
    if (id === CONTENTS) {
      return { viewState: { id: BUILT_IN_IDS[0], index: 0, ...previous, showsContents: true } };
    }
    if (!lessons.has(id)) {
      const notice = `A link can lead to these lessons: ${BUILT_IN_IDS.join(", ")}. Open any other from its file.`;
      return { ...this.fromAddress({}, previous), notice };
    }
    const place = { id, index: slideIndex(id, names.slide, changesBoard(names)) };
    const slideBoard = slideAt(place).board;
    // Without a lesson's name, any attributes were not written for this slide.
    const changes = names.lesson ? names : {};
    const language = changes.code ?? previous?.language;
    const board = slideBoard && boardFromLink(changes, inLanguage(slideBoard, place, language));
    return { viewState: { ...place, board, language } };
  },
  toAddress({ id, index, board, showsContents }) {
    if (showsContents) return { lesson: CONTENTS };
    return {
      lesson: id,
      slide: slideName({ id, index }),
      ...(board && boardToLink(board, slideAt({ id, index }).board)),
    };
  },
  board: ({ board, showsContents }) => (showsContents ? undefined : board),
  whyNoLink: ({ id, showsContents }) =>
    id === FILE_ID && !showsContents
      ? "No link leads to a lesson from a file: send the file."
      : undefined,
  View,
  TeacherMenuItems,
};
