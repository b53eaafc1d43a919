/** The contents page, which shows the way through the lessons. */
import { Button } from "../../../ui/button.jsx";
import { onKeys } from "../../../ui/keys.js";
import { useKeys } from "../../keys.js";
import { FILE_ID, lessonOf, lessons, numberOf } from "./lessons.js";
import { chooseFile } from "./menu.jsx";
import { LessonPicture } from "./pictures.jsx";
import { openSlide } from "./slides.js";
import { PARTS } from "./syllabus.js";

/** @param {string} id */
const openLesson = (id) => openSlide({ id, index: 0 });

/** @param {{ id: string, summary: string, isCurrent: boolean }} props */
const LessonEntry = ({ id, summary, isCurrent }) => (
  <li>
    <button
      type="button"
      data-lesson={id}
      aria-current={isCurrent ? "step" : undefined}
      onClick={() => openLesson(id)}
    >
      <LessonPicture id={id} />
      <span>
        <span class="number">{`Lesson ${numberOf(id)}`}</span>
        <b>{lessonOf(id).title}</b>
        <span class="summary">{summary}</span>
      </span>
    </button>
  </li>
);

const ForTeachers = () => (
  <div class="for-teachers">
    <h3>Teaching this?</h3>
    <p>A clicker goes through every lesson. To adapt one, open it and save it from the menu.</p>
    <div class="row">
      <Button label="Open your lesson" onPress={chooseFile} />
      {lessons.has(FILE_ID) && (
        <Button label={`Yours: ${lessonOf(FILE_ID).title}`} onPress={() => openLesson(FILE_ID)} />
      )}
    </div>
  </div>
);

/** The `place` is the slide that was last on show, or else the first of all. @param {{ place: import("./lessons.js").Place }} props */
export function Contents({ place: { id, index } }) {
  const hasBegun = numberOf(id) !== 1 || index > 0;
  const lessonName = id === FILE_ID ? "your lesson" : `lesson ${numberOf(id)}`;
  const goOn = () => openSlide({ id, index });
  useKeys(onKeys({ PageDown: goOn }));
  return (
    <div id="contents">
      <div class="opening">
        <div>
          <h2 class="headline">Learn to backtrack.</h2>
          <p class="lede">Ten short lessons, each on a board that moves when you say so.</p>
        </div>
        <Button
          label={`${hasBegun ? "Go on" : "Start"} with ${lessonName}`}
          class="primary"
          onPress={goOn}
        />
      </div>
      {PARTS.map((part) => (
        <div key={part.title} class="part">
          <h3>
            {part.title} <small>{part.note}</small>
          </h3>
          <ol>
            {Object.entries(part.summaries).map(([each, summary]) => (
              <LessonEntry
                key={each}
                id={each}
                summary={summary}
                isCurrent={hasBegun && each === id}
              />
            ))}
          </ol>
          {part === PARTS.at(-1) && <ForTeachers />}
        </div>
      ))}
    </div>
  );
}
