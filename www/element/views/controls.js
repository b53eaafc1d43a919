/** The buttons that move the search. */
import { button, html, set, setText } from "../dom.js";
import { ICONS, icon } from "./icons.js";
import { speedSlider } from "./speed.js";
import { timeline } from "./timeline.js";

/** @import { Player } from "../player.js" */
/** @import { Actions, View } from "../snapshot.js" */

/**
 * @param {Actions} actions
 * @param {keyof typeof ICONS} name
 * @param {string} label
 * @param {(player: Player) => unknown} act
 */
function control(actions, name, label, act) {
  const content = [icon(ICONS[name]), html("span", {}, label)];
  const attributes = { class: name, part: "button", "aria-label": label, title: label };
  return button(content, () => actions.withPlayer(act), attributes);
}

/**
 * @param {Actions} actions
 * @returns {View}
 */
function playButton(actions) {
  const node = control(actions, "play", "Play", (player) => player.toggle());
  return {
    node,
    draw({ player }) {
      const busy = player.playing || player.trip !== null;
      const label = busy ? "Pause" : "Play";
      set(node, { "aria-label": label, title: label });
      set(/** @type {Element} */ (node.querySelector("path")), {
        d: busy ? ICONS.pause : ICONS.play,
      });
      setText(/** @type {Node} */ (node.lastChild), label);
    },
  };
}

/**
 * Whatever plays by itself can be paused, also with `controls="none"`.
 * @param {Actions} actions
 * @returns {View}
 */
export function cornerButton(actions) {
  const { node, draw } = playButton(actions);
  set(node, { class: "corner", hidden: true });
  let hasPlayed = false;
  return {
    node,
    draw(snapshot) {
      const { settings, player } = snapshot;
      hasPlayed ||= player.playing;
      node.hidden = settings.controls !== "none" || !(settings.autoplay || hasPlayed);
      draw(snapshot);
    },
  };
}

/**
 * @param {Actions} actions
 * @returns {View}
 */
export function controls(actions) {
  const restart = control(actions, "restart", "Restart", (player) => player.goInRange(0));
  const back = control(actions, "back", "Step back", (player) => player.step(-1));
  const step = control(actions, "step", "Step", (player) => player.step(1));
  const solution = control(actions, "solution", "Next solution", (p) => p.goInRange("solution"));
  const views = [playButton(actions), speedSlider(actions), timeline(actions)];
  const [play, speed, time] = views.map((view) => view.node);
  const buttons = html("div", { class: "buttons" }, restart, back, play, step, solution);
  return {
    node: html("div", { class: "controls", part: "controls" }, buttons, speed, time),
    draw(snapshot) {
      const { atStart, atEnd } = snapshot.player;
      // Not `disabled`, which would drop the focus at the end of the range.
      for (const node of [restart, back]) set(node, { "aria-disabled": `${atStart}` });
      for (const node of [step, solution]) set(node, { "aria-disabled": `${atEnd}` });
      for (const view of views) view.draw(snapshot);
    },
  };
}
