/** dist/check.js: all of Check that the page loads on demand. Its view is in view/. */
export { check, detect, EXERCISES, init } from "./checker.js";
export { createEditor } from "./editor.js";
export { LANGUAGES } from "./languages/index.js";
export { openSandbox } from "./sandbox/sandbox.js";
