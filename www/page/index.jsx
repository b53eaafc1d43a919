/** Starts the page. A view is a folder and an entry in this list. */
import { render } from "preact";
import { check } from "../../check/view/index.jsx";
import { init } from "../engine/wasm.js";
import { readAddress } from "./address.js";
import { App } from "./app.jsx";
import { compare } from "./compare/view.jsx";
import { count } from "./count/view.jsx";
import { showAlone } from "./embed.js";
import { listenForKeys } from "./keys.js";
import { learn } from "./learn/view.jsx";
import { play } from "./play/view.jsx";
import { start, state, update } from "./state.js";
import { watch } from "./watch/view.jsx";
import { worksheet } from "./worksheet/view.jsx";

/** @import { State } from "./state.js" */

const VIEWS = [watch, play, compare, count, learn, check, worksheet];

if (readAddress().embed) {
  showAlone();
} else {
  const root = /** @type {Element} */ (document.querySelector("#page"));
  /** @type {State | undefined} */
  let drawn;
  const draw = () => {
    if (drawn === state) return;
    drawn = state;
    render(<App state={state} views={VIEWS} />, root);
  };
  // Boards report while the page is being drawn, so a change is drawn just afterwards.
  start(VIEWS, () => queueMicrotask(draw));
  draw();
  listenForKeys();
  document.addEventListener(
    "fullscreenchange",
    () => document.fullscreenElement || update({ presenting: false }),
  );
  // If the solver can't load, the boards say why.
  init().then(
    () => update({ loaded: true }),
    () => {},
  );
}
