/** As ../internal.js, for the race. The page loads it only with Compare. */
import "./define.js";

export { pressRaceKey } from "../keys.js";
export { internalsOfRace } from "./element.js";
