/** Steps as an animated GIF: the board, with its sentence underneath. */
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { render } from "preact";
import { Board } from "../../ui/board.jsx";
import { CALM_SPEED } from "../../ui/pace.js";
import { paint, standalone } from "../../ui/picture.js";
import { SIDE } from "../../ui/shapes.js";
import { readMarks } from "../../engine/marks.js";
import { namesFor } from "../../i18n/names.js";
import { sentence } from "../../i18n/sentences.js";

const [WIDTH, HEIGHT, MARGIN, LINE] = [480, 568, 24, 23];
/** A GIF is never faint or blurred, so it runs no faster than is safe to draw in full. */
const [SHORTEST_FRAME_MS, REST_MS, LONGEST_FRAME_MS] = [1000 / CALM_SPEED, 1500, 10_000];
/** The palette's last entry marks pixels that the frame before has drawn already. */
const UNCHANGED = 127;

/** @type {(pen: CanvasRenderingContext2D, text: string) => void} */
function writeCaption(pen, text) {
  const lines = [""];
  for (const word of text.split(" ")) {
    const longer = `${lines[lines.length - 1]}${word} `;
    if (pen.measureText(longer).width > WIDTH - 1.5 * MARGIN) lines.push(`${word} `);
    else lines[lines.length - 1] = longer;
  }
  for (const [index, line] of lines.entries())
    pen.fillText(line, MARGIN, WIDTH + LINE * (index + 1));
}

/** @type {import("./dialog.jsx").Writer} */
export async function gif(frames, { labels, speed, costs, marks, n }, range) {
  const drawn = readMarks(marks, n);
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const pen = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  const { color, fontFamily } = getComputedStyle(document.body);
  const { backgroundColor } = getComputedStyle(document.documentElement);
  const encoder = GIFEncoder();
  // A board takes its colours from the page's styles, so it is drawn in the page, unseen.
  const easel = document.body.appendChild(
    Object.assign(document.createElement("div"), { className: "unseen" }),
  );
  /** @type {Uint32Array | undefined} */
  let previous;
  try {
    for await (const frame of frames) {
      const names = namesFor(frame, labels);
      render(<Board frame={frame} names={names} costs={costs} marks={drawn} />, easel);
      pen.fillStyle = backgroundColor;
      pen.fillRect(0, 0, WIDTH, HEIGHT);
      pen.fillStyle = color;
      pen.font = `17px ${fontFamily}`;
      writeCaption(pen, sentence(frame, names));
      pen.scale(WIDTH / SIDE, WIDTH / SIDE);
      paint(pen, standalone(/** @type {SVGSVGElement} */ (easel.firstChild)));
      pen.resetTransform();

      const { data } = pen.getImageData(0, 0, WIDTH, HEIGHT);
      const palette = quantize(data, UNCHANGED);
      const indices = applyPalette(data, palette);
      const pixels = new Uint32Array(data.buffer);
      previous?.forEach((pixel, index) => {
        if (pixel === pixels[index]) indices[index] = UNCHANGED;
      });
      while (palette.length <= UNCHANGED) palette.push([0, 0, 0]);
      const rests = frame.step === range.to || frame.event?.type === "solution";
      const delay = Math.max(
        rests ? REST_MS : SHORTEST_FRAME_MS,
        Math.min(1000 / speed, LONGEST_FRAME_MS),
      );
      const keepBelow = { transparent: !!previous, transparentIndex: UNCHANGED, dispose: 1 };
      encoder.writeFrame(indices, WIDTH, HEIGHT, { palette, delay, ...keepBelow });
      previous = pixels;
    }
  } finally {
    easel.remove();
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: "image/gif" });
}
