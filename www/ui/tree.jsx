/** The tree panel: pointing at a node previews its board, and choosing it goes there. */

import { render } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { aBoard, capital, say } from "../i18n/translator.js";
import { standalone } from "./picture.js";
import { PlotMarks } from "./plot.jsx";
import { box, circle } from "./shapes.js";
import { keyOf, layOutTree, MOST_MARKED, statusAt } from "./tree-layout.js";
import { MARKS, nodeLabel, TreeMarks } from "./tree-drawing.jsx";
import { Button, onKeys, reveal, useSize } from "./widgets.jsx";

/** @import { Spot } from "./tree-layout.js" */

/** How far from a node, in pixels, the pointer still picks it. */
const REACH = 26;

/** @type {(kind: keyof typeof MARKS, key: import("../i18n/translator.js").Key) => import("preact").VNode} */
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
  const [scroller, ...room] = useSize();
  const layout = useMemo(() => layOutTree(frame, ...room), [frame.tree, ...room]);
  const { spots, width, height } = layout;
  const [current, pointed] = [frame.path, node].map((path) => {
    const wanted = path && keyOf(path);
    return path && spots.find(({ key }) => key === wanted);
  });
  const active = pointed ?? current;
  useLayoutEffect(() => {
    const view = scroller.current;
    if (!pointed || view?.matches(":focus-visible"))
      reveal(view, view?.querySelector(`[id="${active?.key}"]`));
  }, [frame.step, ...room, pointed?.key]);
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
      .filter((spot) => distance(spot) < Math.max(REACH, layout.side * 0.7))
      .sort((a, b) => distance(a) - distance(b))[0];
  }
  const to = (/** @type {Spot | null=} */ spot) => () => point(spot ?? active);
  const along = (/** @type {number} */ by) => () => {
    const level = spots.filter(({ y }) => y === active.y);
    point(level[level.indexOf(active) + by] ?? active);
  };
  const keys = {
    ArrowUp: to(active.up),
    ArrowDown: to(
      active.children.find((spot) => statusAt(spot, frame.step) === "path") ?? active.children[0],
    ),
    ArrowLeft: along(-1),
    ArrowRight: along(1),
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
        <svg
          role="none"
          class="nodes"
          width={width}
          height={height}
          viewBox={`0 0 ${width} ${height}`}
        >
          <TreeMarks layout={layout} frame={frame} names={names} active={active} />
          {pointed && (
            <path
              class="cursor"
              d={circle(pointed.x, pointed.y, Math.max(11, layout.side * 0.75))}
            />
          )}
        </svg>
      </div>
      <div key={pointed?.key} class="legend" aria-hidden="true">
        {pointed
          ? capital(nodeLabel(pointed, frame, names))
          : [
              legend("path", "keyPath"),
              layout.dense || legend("dead", "keyDead"),
              legend("solution", "keySolution"),
              frame.tree?.whole || legend("folded", "keyFolded"),
            ]}
      </div>
    </>
  );
}

/**
 * The tree, or a local search's plot, as a drawing that needs no style sheet, at a size of its own.
 * @param {Element} home Where it is drawn for a moment, to take its colours.
 * @param {import("../engine/sources/source.js").Frame} frame
 * @param {import("../i18n/names.js").Names} names
 */
export function treePicture(home, frame, names) {
  const offered = Number(frame.tree?.nodes.length) > MOST_MARKED ? 1600 : 960;
  const layout = layOutTree(frame, offered, 640);
  const [{ width, height }, { climb }] = [layout, frame];
  const easel = home.appendChild(
    Object.assign(document.createElement("div"), { className: "unseen tree" }),
  );
  const title = say(climb ? "plotPicture" : "treePicture", {
    board: aBoard(frame.n),
    step: frame.step,
  });
  render(
    <svg
      class="nodes"
      viewBox={`0 0 ${width + 32} ${height + 32}`}
      data-title={title}
      aria-hidden="true"
    >
      <path class="paper" d={box(0, 0, width + 32, height + 32)} />
      <g transform="matrix(1 0 0 1 16 16)">
        {climb ? (
          <PlotMarks {...{ frame, climb, width, height }} />
        ) : (
          <TreeMarks layout={layout} frame={frame} names={names} />
        )}
      </g>
    </svg>,
    easel,
  );
  const picture = standalone(/** @type {SVGSVGElement} */ (easel.firstChild));
  easel.remove();
  return picture;
}
