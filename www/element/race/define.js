/** Defines `<n-queens-race>`. It can move only the boards of its own copy of the script. */
import { isFirstCopy } from "../define.js";
import { NQueensRace } from "./element.js";

if (isFirstCopy) customElements.define("n-queens-race", NQueensRace);
