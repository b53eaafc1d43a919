/** The tree panel: pointing at a node previews its board, and choosing it goes there. */
import { button, consume, fill, focusFigure, html, isShortcut, reveal, set, svg } from "../dom.js";
import { capital } from "../names.js";
import { circle, cross } from "./shapes.js";
import { diamond, drawTree, nodeLabel, triangle } from "./tree-drawing.js";
import { layOutTree } from "./tree-layout.js";

/** @import { Actions, Snapshot, View } from "../snapshot.js" */
/** @import { Spot } from "./tree-layout.js" */

/** How far from a node, in pixels, the pointer still picks it. */
const REACH = 26;

/** @type {(kind: string, d: string, text: string) => HTMLElement} */
const legendItem = (kind, d, text) =>
  html("span", {}, svg("svg", { viewBox: "0 0 16 16" }, svg("path", { class: kind, d })), text);

/**
 * @param {Actions} actions
 * @returns {View}
 */
export function treePanel(actions) {
  /** @type {Spot[]} */
  let spots = [];
  /** The key of the node that is pointed at. @type {string | undefined} */
  let pointed;
  /** @type {Snapshot} */
  let shown;
  let drawnKey = "";

  const current = () => spots.findLast(({ status }) => status === "path");
  const pointedSpot = () => spots.find(({ key }) => key === pointed);

  /** @param {Spot | null} [spot] */
  function point(spot) {
    if (spot?.key === pointed) return;
    pointed = spot?.key;
    actions.point(spot && spot !== current() ? { preview: spot.path } : {});
  }

  /** @param {Spot} [spot] */
  function go(spot) {
    if (spot) actions.withPlayer((player) => player.goInRange(spot.path));
    point(null);
  }

  /** @param {MouseEvent} event */
  function nearest({ clientX, clientY }) {
    const frame = drawing.getBoundingClientRect();
    const scale = drawing.width.baseVal.value / frame.width;
    const [x, y] = [(clientX - frame.left) * scale, (clientY - frame.top) * scale];
    const distance = (/** @type {Spot} */ spot) => Math.hypot(spot.x - x, spot.y - y);
    return spots
      .filter((spot) => distance(spot) < REACH)
      .sort((a, b) => distance(a) - distance(b))[0];
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const from = pointedSpot() ?? current();
    if (!from || isShortcut(event)) return;
    const level = spots.filter(({ y }) => y === from.y);
    /** @type {Record<string, Spot | null | undefined>} */
    const moves = {
      ArrowUp: from.up,
      ArrowDown: from.children.find(({ status }) => status === "path") ?? from.children[0],
      ArrowLeft: level[level.indexOf(from) - 1],
      ArrowRight: level[level.indexOf(from) + 1],
    };
    if (Object.hasOwn(moves, event.key)) point(moves[event.key] ?? from);
    else if (event.key === "Enter" || event.key === " ") go(from);
    else return;
    consume(event);
  }

  const cursor = svg("path", { class: "cursor", "aria-hidden": "true" });
  const drawing = svg("svg");
  const scroller = html(
    "div",
    {
      class: "scroller",
      role: "tree",
      tabindex: 0,
      "aria-label": "Search tree. Arrows move, and Enter goes to a node",
      onkeydown,
      onblur: () => point(null),
      onpointermove: (/** @type {MouseEvent} */ event) => point(nearest(event)),
      onpointerleave: () => point(null),
      onclick: (/** @type {MouseEvent} */ event) => {
        go(nearest(event));
        focusFigure(scroller);
      },
    },
    set(drawing, { role: "none" }),
  );
  const caption = html("div", { class: "legend", "aria-hidden": "true" });
  /** @type {(label: string, goal: "dead-end" | "past-subtree") => HTMLElement} */
  const jump = (label, goal) =>
    button(label, () => actions.withPlayer((player) => player.goInRange(goal)), { part: "button" });
  const jumps = [jump("Next dead end", "dead-end"), jump("Skip subtree", "past-subtree")];
  const tools = html("div", { class: "tools" }, ...jumps);
  /** @type {HTMLElement[]} */
  let legend = [];

  function drawNodes() {
    const tree = shown.player.walker.tree();
    const layout = layOutTree(
      tree,
      shown.n - shown.pins.length,
      scroller.clientWidth,
      scroller.clientHeight - 1,
    );
    spots = layout.spots;
    set(drawing, { width: layout.width, height: layout.height });
    fill(drawing, [...drawTree(spots, layout.radius, shown), cursor]);
    legend = [
      legendItem("path", circle(8, 8, 4.5), "current path"),
      legendItem("dead", cross(8, 8, 4), "dead end"),
      legendItem("solution", diamond(8, 8, 6), "solution"),
      ...(tree.whole
        ? []
        : [legendItem("folded", triangle(8, 8, 5), "finished: nodes, solutions")]),
    ];
    if (tree.pending) {
      drawnKey = "";
      actions.redraw();
    }
  }

  return {
    node: html("div", { class: "tree" }, tools, scroller, caption),
    draw(snapshot) {
      shown = snapshot;
      const { step, puzzle, names, player } = snapshot;
      const size = [scroller.clientWidth, scroller.clientHeight];
      const key = JSON.stringify([step, puzzle, names.labels, size]);
      const moved = key !== drawnKey;
      drawnKey = key;
      if (moved) drawNodes();
      const spot = pointedSpot();
      const active = (spot ?? current())?.key;
      set(cursor, { d: spot ? circle(spot.x, spot.y, 11) : "" });
      set(scroller, { "aria-activedescendant": active });
      fill(caption, spot ? [capital(nodeLabel(spot, snapshot))] : legend);
      for (const node of jumps) set(node, { "aria-disabled": `${player.atEnd}` });
      const item = drawing.querySelector(`[id="${active}"]`);
      if (item && (spot ? scroller.matches(":focus-visible") : moved)) reveal(scroller, item);
    },
  };
}
