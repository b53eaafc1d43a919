/** Full screen, with the board and its sentence as large as they go. */
import { onClick } from "./ui.js";

/** @param {import("./app.js").App} app */
export function presentMode(app) {
  const root = document.documentElement;
  const on = () => root.classList.contains("presenting");

  function exit() {
    root.classList.remove("presenting");
    if (document.fullscreenElement) document.exitFullscreen();
  }

  onClick("present", () => {
    if (app.view === "worksheet") app.show("watch");
    root.classList.add("presenting");
    // Where full screen is refused, as on an iPhone, the window does instead.
    root.requestFullscreen?.().catch(() => {});
  });
  onClick("present-exit", exit);
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || exit());
  return { on, exit };
}
