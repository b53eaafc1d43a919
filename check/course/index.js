/** The part of "Write it yourself" that loads with the checker. It needs no page. */
export { stageExample } from "built:judge";
export { stageThatFits, textForStage } from "./beginnings.js";
export { checkStage } from "./checker.js";
export { lineToWrite, solutionLines, startingText } from "./code.js";
