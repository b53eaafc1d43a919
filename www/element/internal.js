/** Defines the element, and gives this project's own page what is beyond its public interface. */
import "./define.js";

export { storeOf } from "./element.js";
export { pressKey } from "./keys.js";
export { labelsInForce } from "./store/view.js";
