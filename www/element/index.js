/** Defines `<n-queens>` and `<n-queens-race>`. Harmless on a server, and when it is loaded twice. */
import { NQueens } from "./element.js";
import { receiveLanguages } from "./language.js";
import { NQueensRace } from "./race/element.js";

if (globalThis.customElements && !customElements.get("n-queens")) {
  receiveLanguages();
  customElements.define("n-queens", NQueens);
  customElements.define("n-queens-race", NQueensRace);
}
