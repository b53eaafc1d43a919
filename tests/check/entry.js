// What the tests take from Check's source. headless.js bundles it.
export { check, detect, init } from "../../check/checker.js";
export { section } from "../../check/course/code.js";
export { functionsOf } from "../../check/course/declarations.js";
export * as course from "../../check/course/index.js";
export { hintsFor, stageVerdict, withComments } from "../../check/course/view/sentences.js";
export { languageWithId } from "../../check/languages/index.js";
export { ENVIRONMENT, interpreter } from "../../check/languages/python/interpreter.js";
export { cellsOf, verdictOf } from "../../check/view/sentences.js";
export { wordedCode } from "../../check/view/worded-code.js";
export { pageLanguage } from "../../www/page/text.js";
