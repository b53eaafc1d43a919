// What the store's tests need, as one bundle, so that all of it shares one solver.
export { defaultRaceSettings } from "../../www/element/race/attributes.js";
export { Race } from "../../www/element/race/race.js";
export { BoardStore } from "../../www/element/store/store.js";
export { attributesOnShow, viewOf } from "../../www/element/store/view.js";
export { readSquares } from "../../www/engine/board.js";
export { openGauge } from "../../www/engine/gauge.js";
export { laneStatus, raceVerdict } from "../../www/i18n/race.js";
export { createTranslator, english } from "../../www/i18n/translator.js";
export { explanationText } from "../../www/ui/narration.jsx";
export { labelWidth, layOutTree } from "../../www/ui/tree-layout.js";
export { currentPath, describeNode, keyOf, kindOf } from "../../www/ui/tree-nodes.js";
