/**
 * The board or the tree as a file. The drawing is copied with its computed colours, so a
 * file stands alone and follows any theme.
 */
import { say } from "../i18n/translator.js";

const PNG_SCALE = 2;

const STYLES = [
  "fill",
  "stroke",
  "stroke-width",
  "stroke-linecap",
  "stroke-linejoin",
  "stroke-dasharray",
  "opacity",
];
const TEXT_STYLES = ["fill", "font-family", "font-size", "font-weight", "text-anchor"];

/** @type {(tag: string, attributes: unknown[][], children: (Node | string)[]) => Element} */
function make(tag, attributes, children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of attributes) if (value) node.setAttribute(`${name}`, `${value}`);
  node.append(...children);
  return node;
}

/** Nothing, for an empty `g` or `path`. @type {(node: Element) => Element | []} */
function copy(node) {
  const [tag, style] = [node.localName, getComputedStyle(node)];
  if (!node.firstChild && !node.getAttribute("d")) return [];
  const own = ["d", "transform", "x", "y"].map((name) => [name, node.getAttribute(name)]);
  if (tag === "g") return make(tag, own, [...node.children].flatMap(copy));
  const styles = (tag === "text" ? TEXT_STYLES : STYLES).map((name) => [
    name,
    style.getPropertyValue(name).replaceAll("px", ""),
  ]);
  return make(tag, [...own, ...styles], [node.textContent]);
}

/**
 * A copy of a drawing that needs no style sheet, with its animations at their ends.
 * @param {SVGSVGElement} board
 */
export function standalone(board) {
  for (const animation of board.getAnimations({ subtree: true })) animation.finish();
  const { width, height } = board.viewBox.baseVal;
  const frame = { viewBox: `0 0 ${width} ${height}`, width, height, role: "img" };
  const title = make("title", [], [`${board.dataset.title}`]);
  return make("svg", Object.entries(frame), [title, ...[...board.children].flatMap(copy)]);
}

/**
 * Paints a standalone drawing. Loading it as an image would be shorter, but a strict
 * Content Security Policy forbids that.
 * @param {CanvasRenderingContext2D} pen
 * @param {Element} node
 */
export function paint(pen, node) {
  const get = (/** @type {string} */ name) => node.getAttribute(name) ?? "";
  pen.save();
  // Drawings use no transform but `matrix(…)`.
  const [a, b, c, d, e, f] = get("transform").slice(7, -1).split(" ").map(Number);
  if (a || b) pen.transform(a, b, c, d, e, f);
  pen.fillStyle = get("fill");
  if (node.localName === "text") {
    pen.font = `${get("font-weight")} ${get("font-size")}px ${get("font-family")}`;
    pen.textAlign = "center";
    pen.fillText(node.textContent ?? "", +get("x"), +get("y"));
  } else if (node.localName === "path") {
    const path = new Path2D(get("d"));
    pen.globalAlpha = +get("opacity");
    if (get("fill") !== "none") pen.fill(path);
    pen.strokeStyle = get("stroke");
    pen.lineWidth = +get("stroke-width");
    pen.lineCap = /** @type {CanvasLineCap} */ (get("stroke-linecap"));
    pen.lineJoin = /** @type {CanvasLineJoin} */ (get("stroke-linejoin"));
    pen.setLineDash(get("stroke-dasharray").split(",").map(Number).filter(Boolean));
    if (get("stroke") !== "none") pen.stroke(path);
  }
  for (const child of node.children) paint(pen, child);
  pen.restore();
}

/** @type {(drawing: Element, format: "svg" | "png") => Promise<Blob>} */
export async function exportPicture(drawing, format) {
  if (format === "svg") {
    return new Blob([new XMLSerializer().serializeToString(drawing)], { type: "image/svg+xml" });
  }
  const [width, height] = ["width", "height"].map(
    (side) => Number(drawing.getAttribute(side)) * PNG_SCALE,
  );
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(PNG_SCALE, PNG_SCALE);
  paint(pen, drawing);
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error(say("noPng")))));
  });
}
