/** The tree, or a local search's plot, for export. */
import { render } from "preact";
import { standalone } from "./picture.js";
import { PlotPicture } from "./plot.jsx";
import { box } from "./shapes.js";
import { TreeDrawing } from "./tree-drawing.jsx";
import { DENSE_ABOVE, layOutTree } from "./tree-layout.js";

const PADDING = 16;

/**
 * A drawing that needs no style sheet, at a size of its own.
 * @param {Element} figure It is drawn in here for a moment, to take its colours.
 * @param {import("../engine/sources/source.js").Frame} frame
 * @param {import("../i18n/names.js").Names} names
 */
export function treePicture(figure, frame, names) {
  const { t } = names;
  const { n, step, tree, local } = frame;
  const isDense = tree && tree.nodes.length > DENSE_ABOVE;
  const layout = layOutTree(frame, isDense ? 1600 : 960, 640, names);
  const width = layout.width + 2 * PADDING;
  const height = layout.height + 2 * PADDING;
  const title = t(local ? "plotPicture" : "treePicture", { board: t("board", { count: n }), step });
  const container = figure.appendChild(document.createElement("div"));
  container.className = "unseen";
  render(
    <svg viewBox={`0 0 ${width} ${height}`} data-title={title} aria-hidden="true">
      <path class="paper" d={box(0, 0, width, height)} />
      <g transform={`matrix(1 0 0 1 ${PADDING} ${PADDING})`}>
        {local ? (
          <PlotPicture
            t={t}
            frame={frame}
            local={local}
            width={layout.width}
            height={layout.height}
          />
        ) : (
          <TreeDrawing layout={layout} frame={frame} names={names} />
        )}
      </g>
    </svg>,
    container,
  );
  const picture = standalone(/** @type {SVGSVGElement} */ (container.firstChild));
  container.remove();
  return picture;
}
