/** Choosing an exercise: its bug in the list above the box, and its language in a row of tabs. */
import { hasFolder } from "../../www/page/parts.js";
import { navigate } from "../../www/page/state.js";
import { Button } from "../../www/ui/button.jsx";
import { BUGS, EXERCISE_LANGUAGES, EXERCISES, exerciseId } from "./exercises.js";
import { changesToShow } from "./state.js";
import { translate } from "./strings.js";

/** @import { CheckState } from "./state.js" */

/** The id of each bug, in the language of the last exercise. @param {CheckState} viewState */
export function listedExercises({ exerciseLanguage }) {
  // The one-file page can't run Python.
  const language = exerciseLanguage ?? (hasFolder ? undefined : "javascript");
  return BUGS.map((bug) => exerciseId(bug, language));
}

/** Undefined for an origin that is no exercise. @type {(origin: string, options?: { withLanguage: boolean }) => string | undefined} */
export function exerciseTitle(origin, options) {
  const exercise = EXERCISES.get(origin);
  if (!exercise) return undefined;
  return translate("texts.exercise", {
    count: BUGS.indexOf(exercise.bug) + 1,
    title: translate(`exercise.${exercise.bug}`),
    language: options?.withLanguage ? translate(`language.${exercise.language}`) : undefined,
  });
}

/** @param {{ viewState: CheckState }} props */
export function ExerciseLanguages({ viewState: { origin, isInLesson } }) {
  const shown = EXERCISES.get(origin);
  if (!shown) return null;
  /** @param {string} language */
  function choose(language) {
    if (language !== shown?.language && shown)
      navigate(changesToShow(exerciseId(shown.bug, language), { isInLesson }));
  }
  return (
    <div id="check-languages" class="tabs" role="group" aria-label={translate("texts.language")}>
      {EXERCISE_LANGUAGES.map((language) => (
        <Button
          key={language}
          label={translate(`language.${language}`)}
          translate={false}
          aria-current={language === shown.language || undefined}
          onPress={() => choose(language)}
        />
      ))}
    </div>
  );
}
