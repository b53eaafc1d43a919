/** A pruned tree, laid over the full one. */
import { useMemo } from "preact/hooks";
import { edgeTo, layOutTree } from "../../ui/tree-layout.js";
import { MARKS } from "../../ui/tree-drawing.jsx";
import { useSize } from "../../ui/widgets.jsx";
import { figure } from "../../i18n/translator.js";
import { sourceOf } from "../export/steps.js";

/** @import { Spot } from "../../ui/tree-layout.js" */
/** @import { Settings } from "../../element/attributes.js" */

/** @type {(spot: Spot) => Spot[]} */
const leavesOf = (spot) => (spot.children[0] ? spot.children.flatMap(leavesOf) : [spot]);

/**
 * A node that both trees have goes where the full tree has it. Another order of lines makes nodes
 * that it lacks, and those spread out under the last node that the two share.
 * @type {(spot: Spot, full: Map<string, Spot>, span: number[], levels: number[]) => void}
 */
function align(spot, full, span, levels) {
  const twin = full.get(spot.key);
  const under = twin && leavesOf(twin);
  const [left, right] = under ? [under[0].x, under[under.length - 1].x] : span;
  [spot.x, spot.y] = [twin?.x ?? (left + right) / 2, levels[spot.path.length] ?? spot.y];
  const share = (right - left) / leavesOf(spot).length;
  let from = left;
  for (const child of spot.children) {
    const to = from + share * leavesOf(child).length;
    align(child, full, [from, to], levels);
    from = to;
  }
}

/**
 * Nothing, where the full tree is too large to draw.
 * @type {(settings: Settings, width: number, height: number) => Spot[][] | undefined}
 */
function trees(settings, width, height) {
  const frames = /** @type {const} */ (["backtracking", settings.algorithm]).map((algorithm) => {
    const source = sourceOf({
      ...(algorithm === "backtracking"
        ? { ...settings, lines: "in-order", squares: "in-order" }
        : settings),
      algorithm,
    });
    const frame = source.frame({ tree: true });
    source.free();
    return frame;
  });
  if (!frames.every(({ tree }) => tree?.whole)) return undefined;
  const [full, pruned] = frames.map((frame) => layOutTree(frame, width, height).spots);
  const levels = [...new Set(full.map(({ y }) => y))];
  align(pruned[0], new Map(full.map((spot) => [spot.key, spot])), [], levels);
  return [full, pruned];
}

/** @param {{ settings: Settings, ready?: boolean, children: import("preact").ComponentChildren }} props */
export function Overlay({ settings, ready, children }) {
  const [box, width, height] = useSize();
  const { n, order, pins, blocked, algorithm, lines, squares } = settings;
  const drawing = useMemo(() => {
    const [full, pruned] = (ready && width && trees(settings, width, height)) || [];
    if (!full) return <p class="hint">The whole trees are drawn for boards up to 8×8.</p>;
    const shared = new Set(pruned.map(({ key }) => key));
    const solutions = pruned.filter(({ leaf }) => leaf === "solution");
    const [all, kept] = [full, pruned].map(({ length }) => figure(length));
    return (
      <>
        <svg
          role="img"
          aria-label={`A tree of ${kept} nodes over the full tree of ${all}`}
          viewBox={`0 0 ${width} ${Math.max(...full.map(({ y }) => y)) + 8}`}
        >
          <path
            class="cut"
            d={full
              .filter(({ key }) => !shared.has(key))
              .map(edgeTo)
              .join("")}
          />
          <path class="kept" d={pruned.map(edgeTo).join("")} />
          <path class="found" d={solutions.map(({ x, y }) => MARKS.solution(x, y, 2.4)).join("")} />
        </svg>
        <p class="hint">
          <b class="kept">{`${kept} nodes`}</b>
          <b class="cut">{`of ${all}; red is skipped`}</b>
        </p>
      </>
    );
  }, [ready, width, height, n, order, pins, blocked, algorithm, lines, squares]);
  return (
    <div class="overlay">
      {children}
      <div ref={box}>{drawing}</div>
    </div>
  );
}
