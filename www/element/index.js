/** Defines `<n-queens>` and `<n-queens-race>`. Harmless on a server, and when it is loaded twice. */
import "./define.js";
import "./race/define.js";
