/** Defines `<n-queens>`. Harmless on a server, and when it is loaded twice. */
import { NQueens } from "./element.js";

if (globalThis.customElements && !customElements.get("n-queens")) {
  customElements.define("n-queens", NQueens);
}
