/** The contents page, which shows the way through the lessons. */
import { Button } from "../../../ui/button.jsx";
import { onKeys } from "../../../ui/keys.js";
import { useKeys } from "../../keys.js";
import { isBuiltIn, lessonOf, numberOf } from "./lessons.js";
import { chooseFile } from "./menu.jsx";
import { addFileLesson, fileLesson, receivedId } from "./own-lessons.js";
import { LessonPicture } from "./pictures.jsx";
import { openSlide } from "./slides.js";
import { PARTS } from "./syllabus.js";
import { t } from "./text.js";
import { shownLesson } from "./translation.js";

/** @param {string} id */
const openLesson = (id) => openSlide({ id, index: 0 });

/** @param {{ id: (typeof PARTS)[number]["ids"][number], isCurrent: boolean }} props */
const LessonEntry = ({ id, isCurrent }) => (
  <li>
    <button
      type="button"
      data-lesson={id}
      aria-current={isCurrent ? "step" : undefined}
      onClick={() => openLesson(id)}
    >
      <LessonPicture id={id} />
      <span>
        <span class="number">{t("learn.number", { number: numberOf(id) })}</span>
        <b lang={shownLesson(id).lang}>{shownLesson(id).title}</b>
        <span class="summary">{t(`learn.about.${id}`)}</span>
      </span>
    </button>
  </li>
);

/** @param {{ id: string }} props */
const ReceivedLesson = ({ id }) => (
  <Button
    label={t("learn.fromLink", { title: lessonOf(id).title })}
    onPress={() => openLesson(id)}
  />
);

const ForTeachers = () => (
  <div class="for-teachers">
    <h3>{t("learn.teaching")}</h3>
    <p>{t("learn.teachingNote")}</p>
    <div class="row">
      <Button label={t("learn.openOwn")} onPress={chooseFile} />
      {fileLesson && (
        <Button
          label={t("learn.yours", { title: fileLesson.title })}
          onPress={() => addFileLesson().then(openLesson)}
        />
      )}
      {receivedId && <ReceivedLesson id={receivedId} />}
    </div>
  </div>
);

/** @type {(id: string, hasBegun: boolean) => string} */
function goOnLabel(id, hasBegun) {
  if (!isBuiltIn(id)) return t("learn.goOnWithOwn");
  return t(hasBegun ? "learn.goOn" : "learn.start", { number: numberOf(id) });
}

/** The `place` is the slide that was last on show, or else the first of all. @param {{ place: import("./lessons.js").Place }} props */
export function Contents({ place: { id, index } }) {
  const hasBegun = numberOf(id) !== 1 || index > 0;
  const goOn = () => openSlide({ id, index });
  useKeys(onKeys({ PageDown: goOn }));
  return (
    <div id="contents">
      <div class="opening">
        <div>
          <h2 class="headline">{t("learn.headline")}</h2>
          <p class="lede">{t("learn.lede")}</p>
        </div>
        <Button label={goOnLabel(id, hasBegun)} class="primary" onPress={goOn} />
      </div>
      {PARTS.map((part) => (
        <div key={part.name} class="part">
          <h3>
            {t(`learn.part.${part.name}`)} <small>{t(`learn.note.${part.name}`)}</small>
          </h3>
          <ol>
            {part.ids.map((each) => (
              <LessonEntry key={each} id={each} isCurrent={hasBegun && each === id} />
            ))}
          </ol>
          {part === PARTS.at(-1) && <ForTeachers />}
        </div>
      ))}
    </div>
  );
}
