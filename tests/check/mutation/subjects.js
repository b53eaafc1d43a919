// The right programs that the mutation test breaks. truth.js says what a subject is.
import { readFileSync } from "node:fs";
import { PROGRAMS } from "../programs.js";
import { languageOf } from "../real/index.js";

/** Those of a folder that has a subjects.json, or else those of the corpus. */
export function subjectsIn(folder) {
  const sourceOf = (file) =>
    folder
      ? readFileSync(`${folder}/${file}`, "utf8").replace(/^\uFEFF|\r/g, "")
      : PROGRAMS.find((program) => program.file === file).source;
  const subjects = JSON.parse(
    readFileSync(`${folder ?? "tests/check/data"}/subjects.json`, "utf8"),
  );
  return subjects.map((subject) => ({
    ...subject,
    language: languageOf(subject.file),
    source: sourceOf(subject.file),
  }));
}
