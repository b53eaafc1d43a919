/** The tree panel: pointing at a node previews its board, and choosing it goes there. */
import { useLayoutEffect, useMemo } from "preact/hooks";
import { capital } from "../i18n/translator.js";
import { Button } from "./button.jsx";
import { scrollToShow, useSize } from "./dom.js";
import { onKeys } from "./keys.js";
import { circle } from "./shapes.js";
import { NODE_SHAPES, nodeLabel, TreeDrawing } from "./tree-drawing.jsx";
import { keyOf, layOutTree, statusAt } from "./tree-layout.js";

/** @import { Square } from "../../types/index.js" */
/** @import { Layout, PlacedNode } from "./tree-layout.js" */

/** How far from a node, in pixels, the pointer still picks it. */
const REACH = 26;

/** @param {{ kind: keyof typeof NODE_SHAPES, label: string }} props */
const LegendItem = ({ kind, label }) => (
  <span>
    <svg viewBox="0 0 16 16" aria-hidden="true">
      <path class={kind} d={NODE_SHAPES[kind](8, 8, 4.6)} />
    </svg>
    {label}
  </span>
);

/** @type {(layout: Layout, path: Square[]) => PlacedNode | undefined} */
function nodeAt({ nodes }, path) {
  const key = keyOf(path);
  return nodes.find((node) => node.key === key);
}

/** @type {(layout: Layout, event: import("preact").TargetedMouseEvent<Element>) => PlacedNode | undefined} */
function nodeUnderPointer({ nodes, width, boardSide }, { clientX, clientY, currentTarget }) {
  // The page may be scaled, so the box on screen need not be `width` wide.
  const box = currentTarget.children[0].getBoundingClientRect();
  const x = ((clientX - box.left) * width) / box.width;
  const y = ((clientY - box.top) * width) / box.width;
  const distanceTo = (/** @type {PlacedNode} */ node) => Math.hypot(node.x - x, node.y - y);
  return nodes
    .filter((node) => distanceTo(node) < Math.max(REACH, boardSide * 0.7))
    .sort((a, b) => distanceTo(a) - distanceTo(b))[0];
}

/** @param {import("./view.js").View} view */
export function TreePanel({ t, frame, names, playback, pointed, actions }) {
  const { ref, width, height } = useSize();
  const layout = useMemo(() => layOutTree(frame, width, height), [frame.tree, width, height]);
  const pointedNode = pointed.node && nodeAt(layout, pointed.node);
  const active = pointedNode ?? nodeAt(layout, frame.path);
  useLayoutEffect(() => {
    const scroller = ref.current;
    // Scrolling under a mouse would change the node that it points at.
    if (pointedNode && !scroller?.matches(":focus-visible")) return;
    scrollToShow(scroller, scroller?.querySelector(`[id="${active?.key}"]`));
  }, [frame.step, width, height, pointedNode?.key]);
  if (!active) return null;

  /** @param {PlacedNode} [node] */
  function pointAt(node) {
    if (node?.key !== pointedNode?.key) actions.point({ node: node?.path });
  }
  /** @param {PlacedNode} [node] */
  function goTo(node) {
    if (node) actions.go(node.path);
    pointAt();
  }
  /** @param {number} by */
  const pointAlongLevel = (by) => {
    const level = layout.nodes.filter(({ y }) => y === active.y);
    pointAt(level[level.indexOf(active) + by] ?? active);
  };
  const childOnPath = active.children.find((child) => statusAt(child, frame.step) === "path");
  const keys = {
    ArrowUp: () => pointAt(active.parentNode ?? active),
    ArrowDown: () => pointAt(childOnPath ?? active.children[0] ?? active),
    ArrowLeft: () => pointAlongLevel(-1),
    ArrowRight: () => pointAlongLevel(1),
    Home: () => pointAt(layout.nodes[0]),
    End: () => pointAt(layout.nodes.at(-1)),
    Enter: () => goTo(active),
    " ": () => goTo(active),
  };
  const cursorRadius = Math.max(11, layout.boardSide * 0.75);
  return (
    <>
      <div class="tools">
        <Button
          label={t("nextDeadEnd")}
          disabled={playback.atEnd}
          onPress={() => actions.go("dead-end")}
        />
        <Button
          label={t("skipSubtree")}
          disabled={playback.atEnd}
          onPress={() => actions.go("past-subtree")}
        />
      </div>
      <div
        ref={ref}
        class="scroller"
        role="tree"
        tabIndex={0}
        aria-label={t("treeHelp")}
        aria-orientation="horizontal"
        aria-activedescendant={active.key}
        onKeyDown={onKeys(keys)}
        onBlur={() => pointAt()}
        onPointerLeave={() => pointAt()}
        onPointerMove={(event) => pointAt(nodeUnderPointer(layout, event))}
        onClick={(event) => goTo(nodeUnderPointer(layout, event))}
      >
        <svg
          role="none"
          class="nodes"
          width={layout.width}
          height={layout.height}
          viewBox={`0 0 ${layout.width} ${layout.height}`}
        >
          <TreeDrawing layout={layout} frame={frame} names={names} active={active} />
          {pointedNode && (
            <path class="cursor" d={circle(pointedNode.x, pointedNode.y, cursorRadius)} />
          )}
        </svg>
      </div>
      <div key={pointedNode?.key} class="legend" aria-hidden="true">
        {pointedNode ? (
          capital(nodeLabel(pointedNode, frame, names))
        ) : (
          <>
            <LegendItem kind="path" label={t("keyPath")} />
            {!layout.isDense && <LegendItem kind="dead" label={t("keyDead")} />}
            <LegendItem kind="solution" label={t("keySolution")} />
            {!frame.tree?.whole && <LegendItem kind="folded" label={t("keyFolded")} />}
          </>
        )}
      </div>
    </>
  );
}
