/** Starts the page. */
import "./styles/index.css";
import { render } from "preact";
import { loadSolver, onSolverLoad } from "../engine/solver.js";
import { readAddress } from "./address.js";
import { App } from "./app.jsx";
import { showEmbedded } from "./embed.js";
import { listenForKeys } from "./keys.js";
import { startLanguage } from "./language/follow.js";
import { startNavigation } from "./navigation.js";
import { saveWhenSettled } from "./offline/start.js";
import { state, subscribe, update } from "./state.js";
import { VIEWS } from "./views/index.js";

/** @type {import("./state.js").State | undefined} */
let drawnState;

function draw() {
  if (drawnState === state) return;
  drawnState = state;
  render(<App state={state} />, /** @type {Element} */ (document.querySelector("#page")));
}

/** @param {string} [lang] */
async function startPage(lang) {
  // Boards report while the page is being drawn, so a change is drawn just afterwards.
  subscribe(() => queueMicrotask(draw));
  document.addEventListener("fullscreenchange", () => {
    if (document.fullscreenElement || !state.isPresenting) return;
    // The browser has taken an Esc for itself. If a dialog is open, it was meant for that.
    update(state.dialog ? { dialog: undefined } : { isPresenting: false });
  });
  onSolverLoad(() => update({ isSolverReady: true }));
  // If the solver can't load, the boards say why.
  loadSolver().catch(() => {});
  await startLanguage(lang);
  startNavigation(VIEWS);
  listenForKeys();
  saveWhenSettled();
}

const { isEmbed, names } = readAddress();
if (isEmbed) showEmbedded();
else startPage(names.lang);
