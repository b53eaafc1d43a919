/** Learn, which shows its contents page or a slide. */
import "./styles/index.css";
import { fromAddress, toAddress } from "./address.js";
import { Contents } from "./contents.jsx";
import { isBuiltIn, lessonOf } from "./lessons.js";
import { FileInput, TeacherMenuItems } from "./menu.jsx";
import { FILE_ID } from "./own-lessons.js";
import { Slide } from "./slide.jsx";
import { t } from "./text.js";
import { Unopened } from "./unopened.jsx";

/** @import { LearnState } from "./slides.js" */
/** @typedef {import("../view.js").ViewProps<LearnState>} Props */

/** @param {Props} props */
function Screen({ state, viewState }) {
  if (viewState.unopened) return <Unopened names={viewState.unopened} />;
  if (viewState.showsContents) return <Contents place={viewState} />;
  return <Slide state={state} viewState={viewState} />;
}

/** @param {Props} props */
const View = (props) => (
  <>
    <Screen {...props} />
    <FileInput />
  </>
);

/** @type {import("../view.js").PageView<LearnState>} */
export default {
  fromAddress,
  toAddress,
  board: ({ board, showsContents }) => (showsContents ? undefined : board),
  lang: ({ id, showsContents }) => (showsContents || isBuiltIn(id) ? undefined : lessonOf(id).lang),
  whyNoLink: ({ id }) => (id === FILE_ID ? t("learn.tooLongToSend") : undefined),
  View,
  TeacherMenuItems,
};
