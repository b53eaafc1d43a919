/**
 * The board as a file. The drawing on screen is copied with its computed colours, so a
 * file stands alone and follows any theme.
 */
import { fill, set, svg } from "./dom.js";
import { SIDE } from "./views/shapes.js";

const PNG_SIDE = 1280;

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

/**
 * @param {Element} node A `g`, `path` or `text`.
 * @returns {SVGElement | null}
 */
function copy(node) {
  const style = getComputedStyle(node);
  const tag = /** @type {"g" | "path" | "text"} */ (node.localName);
  const clone = svg(tag);
  for (const name of ["d", "transform", "x", "y"]) {
    set(clone, { [name]: node.getAttribute(name) });
  }
  if (tag === "g") return node.firstChild ? fill(clone, [...node.children].map(copy)) : null;
  for (const name of tag === "text" ? TEXT_STYLES : STYLES) {
    set(clone, { [name]: style.getPropertyValue(name).replaceAll("px", "") });
  }
  return tag === "text" || node.getAttribute("d") ? fill(clone, [node.textContent]) : null;
}

/**
 * A copy of the board that needs no style sheet, with its animations at their ends.
 * @param {SVGSVGElement} picture
 */
export function standalone(picture) {
  for (const animation of picture.getAnimations({ subtree: true })) animation.finish();
  return svg(
    "svg",
    { viewBox: `0 0 ${SIDE} ${SIDE}`, width: SIDE, height: SIDE, role: "img" },
    svg("title", {}, picture.dataset.title),
    ...[...picture.children].map(copy),
  );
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
  pen.transform(...matrixOf(get("transform")));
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

/**
 * The board uses no transform but `matrix(…)`.
 * @param {string} transform
 */
function matrixOf(transform) {
  const numbers = transform ? transform.slice(7, -1).split(" ").map(Number) : [1, 0, 0, 1, 0, 0];
  return /** @type {[number, number, number, number, number, number]} */ (numbers);
}

/**
 * @param {SVGSVGElement} picture
 * @param {"svg" | "png"} format
 * @returns {Promise<Blob>}
 */
export async function exportBoard(picture, format) {
  const drawing = standalone(picture);
  if (format === "svg") {
    return new Blob([new XMLSerializer().serializeToString(drawing)], { type: "image/svg+xml" });
  }
  const canvas = set(document.createElement("canvas"), { width: PNG_SIDE, height: PNG_SIDE });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(PNG_SIDE / SIDE, PNG_SIDE / SIDE);
  paint(pen, drawing);
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The PNG couldn't be made"))));
  });
}
