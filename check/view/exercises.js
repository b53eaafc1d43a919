/** The names of the exercises. Each is one bug in one language, with its text in ../exercises. */

/** @typedef {{ bug: string, language: string }} Exercise */

/** The bugs in order, each with the language that its name alone stands for. @type {Record<string, string>} */
const DEFAULT_LANGUAGES = {
  diagonal: "python",
  undo: "python",
  return: "javascript",
  copy: "javascript",
  bounds: "python",
};

export const BUGS = Object.keys(DEFAULT_LANGUAGES);
export const EXERCISE_LANGUAGES = ["python", "javascript", "java", "cpp"];

/** Each exercise by every name that a link may give it, such as `undo` and `undo-java`. @type {Map<string, Exercise>} */
export const EXERCISES = new Map();
for (const bug of BUGS) {
  EXERCISES.set(bug, { bug, language: DEFAULT_LANGUAGES[bug] });
  for (const language of EXERCISE_LANGUAGES) EXERCISES.set(`${bug}-${language}`, { bug, language });
}

/** The one name that an exercise's drafts are kept under. @type {(bug: string, language?: string) => string} */
export const exerciseId = (bug, language = DEFAULT_LANGUAGES[bug]) =>
  language === DEFAULT_LANGUAGES[bug] ? bug : `${bug}-${language}`;

/** `undo` for `undo-python`. Any other name stays as it is. @param {string} name */
export function shortestName(name) {
  const exercise = EXERCISES.get(name);
  return exercise ? exerciseId(exercise.bug, exercise.language) : name;
}
