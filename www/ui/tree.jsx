/** The tree panel: pointing at a node previews its board, and choosing it goes there. */
import { useLayoutEffect, useMemo } from "preact/hooks";
import { capital } from "../i18n/translator.js";
import { Button } from "./button.jsx";
import { scrollToShow, useSize } from "./dom.js";
import { onKeys } from "./keys.js";
import { outlineOf, TreeDrawing } from "./tree-drawing.jsx";
import { layOutTree } from "./tree-layout.js";
import { currentPath, describeNode, keyOf, kindOf } from "./tree-nodes.js";
import { NODE_SHAPES } from "./tree-shapes.js";

/** @import { Layout, PlacedNode } from "./tree-layout.js" */
/** @import { View } from "./view.js" */

/** How far from a node, in pixels, the pointer still picks it. */
const REACH = 26;

/** @param {{ kind: keyof typeof NODE_SHAPES, label: string }} props */
const LegendItem = ({ kind, label }) => (
  <span>
    <svg class="tree-drawing" viewBox="0 0 16 16" aria-hidden="true">
      <path class={kind} d={NODE_SHAPES[kind](8, 8, 4.4)} />
    </svg>
    {label}
  </span>
);

/** What the signs mean, or else the node that is pointed at, in words. @param {View & { layout: Layout, node?: PlacedNode }} props */
function Legend({ t, frame, names, layout, node }) {
  const hasRejected = layout.isNumbered && frame.features?.rejects;
  return (
    // The key stays, unseen, so that the tree keeps its height while a node is described.
    <div class="legend" aria-hidden="true" data-describing={!!node || null}>
      <LegendItem kind="path" label={t("keyPath")} />
      <LegendItem kind="dead" label={t(hasRejected ? "keyRejected" : "keyDead")} />
      <LegendItem kind="solution" label={t("keySolution")} />
      {!frame.tree?.whole && <LegendItem kind="folded" label={t("keyFolded")} />}
      {node && <p key={node.key}>{capital(describeNode(node, kindOf(node, frame), names))}</p>}
    </div>
  );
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

/** @type {(scroller: Element | null, node: PlacedNode) => void} */
function scrollToNode(scroller, { key, x }) {
  if (!scroller) return;
  scrollToShow(scroller, scroller.querySelector(`[id="${key}"]`));
  const margin = scroller.clientWidth / 8;
  const leastScroll = x + margin - scroller.clientWidth;
  scroller.scrollLeft = Math.max(leastScroll, Math.min(scroller.scrollLeft, x - margin));
}

/** @param {View} view */
export const TreeTools = ({ t, frame, settings, playback, actions }) => (
  <>
    {frame.kind === "search" && (
      <Button
        class="main-tool"
        icon="numbers"
        label={t("numberTries")}
        name={t("numberTries")}
        title={t("numberTriesMeaning")}
        pressed={settings.rejected}
        onPress={() => actions.set("rejected", !settings.rejected)}
      />
    )}
    <Button
      icon="deadEnd"
      label={t("nextDeadEnd")}
      name={t("nextDeadEnd")}
      disabled={playback.atEnd}
      onPress={() => actions.go("dead-end")}
    />
    <Button
      icon="skip"
      label={t("skipSubtree")}
      name={t("skipSubtree")}
      disabled={playback.atEnd}
      onPress={() => actions.go("past-subtree")}
    />
  </>
);

/** @param {View} view */
export function TreePanel(view) {
  const { t, frame, names, pointed, actions } = view;
  const { ref, width, height } = useSize();
  const layout = useMemo(
    () => layOutTree(frame, width, height, names),
    [frame.tree, width, height, names.labels, t],
  );
  const nodesByKey = useMemo(() => new Map(layout.nodes.map((node) => [node.key, node])), [layout]);
  const pointedNode = pointed.node && nodesByKey.get(keyOf(pointed.node));
  const active = pointedNode ?? nodesByKey.get(keyOf(currentPath(frame)));
  const overflows = layout.width > width || layout.height > height;
  useLayoutEffect(() => {
    // Scrolling under a mouse would change the node that it points at.
    if (pointedNode && !ref.current?.matches(":focus-visible")) return;
    if (active && overflows) scrollToNode(ref.current, active);
  }, [frame.step, width, height, layout.isNumbered, pointedNode?.key]);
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
    const { nodes } = active.level;
    pointAt(nodes[nodes.indexOf(active) + by] ?? active);
  };
  const pointDown = () => {
    const towardCurrent = keyOf(currentPath(frame).slice(0, active.path.length + 1));
    const child = active.children.find(({ key }) => key === towardCurrent);
    pointAt(child ?? active.children[0] ?? active);
  };
  const keys = {
    ArrowUp: () => pointAt(active.parentNode ?? active),
    ArrowDown: pointDown,
    ArrowLeft: () => pointAlongLevel(-1),
    ArrowRight: () => pointAlongLevel(1),
    Home: () => pointAt(layout.nodes[0]),
    End: () => pointAt(layout.nodes.at(-1)),
    Enter: () => goTo(active),
    " ": () => goTo(active),
  };
  return (
    <>
      <div
        ref={ref}
        class={frame.tree?.whole ? "scroller" : "scroller growing"}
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
          {width > 0 && <TreeDrawing layout={layout} frame={frame} names={names} active={active} />}
          {pointedNode && <path class="cursor" d={outlineOf(pointedNode, layout, 4)} />}
        </svg>
      </div>
      <Legend {...view} layout={layout} node={pointedNode} />
    </>
  );
}
