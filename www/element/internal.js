/** Defines the element, and gives this project's own page what is beyond its public interface. */
import "./index.js";

export { storeOf } from "./element.js";
export { pressKey, pressRaceKey } from "./keys.js";
export { internalsOfRace } from "./race/element.js";
export { labelsInForce } from "./store/view.js";
