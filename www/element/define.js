/** Defines `<n-queens>`. */
import { NQueens } from "./element.js";
import { receiveLanguages } from "./language.js";

/** False on a server, and where another copy of this script came first. */
export const isFirstCopy = !!globalThis.customElements && !customElements.get("n-queens");

if (isFirstCopy) {
  receiveLanguages();
  customElements.define("n-queens", NQueens);
}
