/** The tree panel: pointing at a node previews its board, and choosing it goes there. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { capital, say } from "../text/say.js";
import { circle } from "./shapes.js";
import { keyOf, layOutTree } from "./tree-layout.js";
import { MARKS, nodeLabel, TreeMarks } from "./tree-marks.jsx";
import { Button, onKeys, reveal } from "./widgets.jsx";

/** @import { Spot } from "./tree-layout.js" */

/** How far from a node, in pixels, the pointer still picks it. */
const REACH = 26;

/** @type {(kind: keyof typeof MARKS, key: import("../text/say.js").Key) => import("preact").VNode} */
const legend = (kind, key) => (
  <span>
    <svg viewBox="0 0 16 16" aria-hidden="true">
      <path class={kind} d={MARKS[kind](8, 8, 4.6)} />
    </svg>
    {say(key)}
  </span>
);

/** @type {import("./widgets.jsx").Part<import("./view.js").View>} */
export function TreePanel({ frame, names, playback, pointed: { node }, act }) {
  const scroller = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [room, setRoom] = useState([0, 0]);
  const { spots, width, height, radius } = layOutTree(frame, room[0], room[1]);
  const current = spots.findLast(({ status }) => status === "path");
  const pointed = node && spots.find(({ key }) => key === keyOf(node));
  const active = pointed ?? current;
  useLayoutEffect(() => {
    const { clientWidth = 0, clientHeight = 0 } = scroller.current ?? {};
    if (clientWidth !== room[0] || clientHeight !== room[1]) setRoom([clientWidth, clientHeight]);
  });
  useLayoutEffect(() => {
    const box = scroller.current;
    if (!pointed || box?.matches(":focus-visible"))
      reveal(box, box?.querySelector(`[id="${active?.key}"]`));
  }, [frame.step, room, pointed?.key]);
  if (!active) return null;

  const point = (/** @type {Spot | null | undefined} */ spot = null) =>
    spot?.key !== pointed?.key && act.point({ node: spot?.path });
  const go = (/** @type {Spot=} */ spot) => [spot && act.go(spot.path), point()];
  /** @param {import("preact").TargetedMouseEvent<Element>} event */
  function nearest({ clientX, clientY, currentTarget }) {
    const drawn = currentTarget.children[0].getBoundingClientRect();
    const [x, y] = [clientX - drawn.left, clientY - drawn.top].map(
      (at) => (at * width) / drawn.width,
    );
    const distance = (/** @type {Spot} */ spot) => Math.hypot(spot.x - x, spot.y - y);
    return spots
      .filter((spot) => distance(spot) < REACH)
      .sort((a, b) => distance(a) - distance(b))[0];
  }
  const level = spots.filter(({ y }) => y === active.y);
  const to = (/** @type {Spot | null=} */ spot) => () => point(spot ?? active);
  const keys = {
    ArrowUp: to(active.up),
    ArrowDown: to(active.children.find(({ status }) => status === "path") ?? active.children[0]),
    ArrowLeft: to(level[level.indexOf(active) - 1]),
    ArrowRight: to(level[level.indexOf(active) + 1]),
    Home: to(spots[0]),
    End: to(spots.at(-1)),
    Enter: () => go(active),
    " ": () => go(active),
  };
  return (
    <>
      <div class="tools">
        <Button label={say("nextDeadEnd")} off={playback.atEnd} act={() => act.go("dead-end")} />
        <Button
          label={say("skipSubtree")}
          off={playback.atEnd}
          act={() => act.go("past-subtree")}
        />
      </div>
      <div
        ref={scroller}
        class="scroller"
        role="tree"
        tabIndex={0}
        aria-label={say("treeHelp")}
        aria-orientation="horizontal"
        aria-activedescendant={active.key}
        onKeyDown={onKeys(keys)}
        onBlur={() => point()}
        onPointerLeave={() => point()}
        onPointerMove={(event) => point(nearest(event))}
        onClick={(event) => go(nearest(event))}
      >
        <svg role="none" width={width} height={height} viewBox={`0 0 ${width} ${height}`}>
          <TreeMarks spots={spots} current={current} radius={radius} names={names} />
          {pointed && <path class="cursor" d={circle(pointed.x, pointed.y, 11)} />}
        </svg>
      </div>
      <div key={pointed?.key} class="legend" aria-hidden="true">
        {pointed
          ? capital(nodeLabel(pointed, names))
          : [
              legend("path", "keyPath"),
              legend("dead", "keyDead"),
              legend("solution", "keySolution"),
              frame.tree?.whole || legend("folded", "keyFolded"),
            ]}
      </div>
    </>
  );
}
