/** The checker and the editor. They are large, so the view in view/ is drawn before they load. */
export { assertTask, check, detect, init } from "./checker.js";
export * from "./course/index.js";
export { createEditor } from "./editor.js";
export { LANGUAGES, languageOfFile } from "./languages/index.js";
export { openSandbox } from "./sandbox/sandbox.js";
