/**
 * The board or the tree as a file. The drawing is copied with its computed colours, so a
 * file stands alone and follows any theme.
 */

const PNG_SCALE = 2;

const STYLES = [
  "fill",
  "stroke",
  "stroke-width",
  "stroke-linecap",
  "stroke-linejoin",
  "stroke-dasharray",
  "stroke-opacity",
  "opacity",
];
const TEXT_STYLES = ["fill", "font-family", "font-size", "font-weight", "text-anchor"];

/** XML can't hold these characters, even escaped: most control characters, and half a surrogate pair. */
const NOT_XML = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

const xmlText = (/** @type {string} */ text) => text.replace(NOT_XML, " ");

/** @type {(tag: string, attributes: unknown[][], children: (Node | string)[]) => Element} */
function svgElement(tag, attributes, children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of attributes) if (value) node.setAttribute(`${name}`, `${value}`);
  node.append(...children);
  return node;
}

/** Nothing, for what is empty or unseen. @type {(node: Element) => Element | []} */
function copyWithStyles(node) {
  const tag = node.localName;
  const style = getComputedStyle(node);
  if (!node.firstChild && !node.getAttribute("d")) return [];
  if (style.opacity === "0" || style.display === "none") return [];
  const own = ["d", "transform", "x", "y"].map((name) => [name, node.getAttribute(name)]);
  if (tag === "g") return svgElement(tag, own, [...node.children].flatMap(copyWithStyles));
  const styles = (tag === "text" ? TEXT_STYLES : STYLES).map((name) => [
    name,
    style.getPropertyValue(name).replaceAll("px", ""),
  ]);
  return svgElement(tag, [...own, ...styles], [xmlText(node.textContent)]);
}

/**
 * A copy of a drawing that needs no style sheet, with its animations at their ends.
 * @param {SVGSVGElement} board
 */
export function standalone(board) {
  for (const animation of board.getAnimations({ subtree: true })) animation.finish();
  const { width, height } = board.viewBox.baseVal;
  const frame = { viewBox: `0 0 ${width} ${height}`, width, height, role: "img" };
  const title = svgElement("title", [], [xmlText(board.dataset.title ?? "")]);
  return svgElement("svg", Object.entries(frame), [
    title,
    ...[...board.children].flatMap(copyWithStyles),
  ]);
}

/**
 * Paints a standalone drawing. Loading it as an image would be shorter, but a strict
 * Content Security Policy forbids that.
 * @param {CanvasRenderingContext2D} context
 * @param {Element} node
 */
export function paint(context, node) {
  const get = (/** @type {string} */ name) => node.getAttribute(name) ?? "";
  context.save();
  // Drawings use no transform but `matrix(…)`.
  const [a, b, c, d, e, f] = get("transform").slice(7, -1).split(" ").map(Number);
  if (a || b) context.transform(a, b, c, d, e, f);
  context.fillStyle = get("fill");
  if (node.localName === "text") {
    context.font = `${get("font-weight")} ${get("font-size")}px ${get("font-family")}`;
    context.textAlign = "center";
    context.fillText(node.textContent ?? "", +get("x"), +get("y"));
  } else if (node.localName === "path") {
    const path = new Path2D(get("d"));
    context.globalAlpha = +get("opacity");
    if (get("fill") !== "none") context.fill(path);
    context.globalAlpha *= +get("stroke-opacity");
    context.strokeStyle = get("stroke");
    context.lineWidth = +get("stroke-width");
    context.lineCap = /** @type {CanvasLineCap} */ (get("stroke-linecap"));
    context.lineJoin = /** @type {CanvasLineJoin} */ (get("stroke-linejoin"));
    context.setLineDash(get("stroke-dasharray").split(",").map(Number).filter(Boolean));
    if (get("stroke") !== "none") context.stroke(path);
  }
  for (const child of node.children) paint(context, child);
  context.restore();
}

/** @type {(drawing: Element, format: "svg" | "png", t: import("../i18n/translator.js").Translator) => Promise<Blob>} */
export async function exportPicture(drawing, format, t) {
  if (format === "svg") {
    return new Blob([new XMLSerializer().serializeToString(drawing)], { type: "image/svg+xml" });
  }
  const canvas = document.createElement("canvas");
  canvas.width = Number(drawing.getAttribute("width")) * PNG_SCALE;
  canvas.height = Number(drawing.getAttribute("height")) * PNG_SCALE;
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.scale(PNG_SCALE, PNG_SCALE);
  paint(context, drawing);
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error(t("noPng")))));
  });
}
