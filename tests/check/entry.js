// What the tests take from Check's source. headless.js bundles it.
export { check, detect, init } from "../../check/checker.js";
export { languageWithId } from "../../check/languages/index.js";
export { ENVIRONMENT, interpreter } from "../../check/languages/python/interpreter.js";
export { cellsOf, verdictOf } from "../../check/view/sentences.js";
