/** Steps as an animated GIF: the board, with its sentence underneath. */
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { html } from "../../element/dom.js";
import { paint } from "../../element/export.js";
import { sentence } from "../../element/sentences.js";
import { SIDE } from "../../element/views/shapes.js";
import { stepsOf } from "./steps.js";
import { openStudio } from "./studio.js";

export const GIF_LIMIT = 500;

const [WIDTH, HEIGHT, MARGIN, LINE] = [480, 568, 24, 23];
/** A GIF can't be blurred as fast play is, so it runs no faster than the eye follows. */
const SHORTEST_FRAME_MS = 125;
const REST_MS = 1500;
/** The palette's last entry marks pixels that the frame before has drawn already. */
const UNCHANGED = 127;

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 */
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

/** @param {import("./steps.js").Order} order */
export async function gif(order) {
  const canvas = html("canvas", { width: WIDTH, height: HEIGHT });
  const pen = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  const { color, backgroundColor, fontFamily } = getComputedStyle(document.body);
  const encoder = GIFEncoder();
  const studio = openStudio(order.settings);
  const cancel = () => studio.close();
  order.signal.addEventListener("abort", cancel);
  /** @type {Uint32Array | undefined} */
  let previous;
  try {
    for await (const step of stepsOf(order)) {
      const picture = await studio.picture(step.step);
      order.signal.throwIfAborted();
      pen.fillStyle = backgroundColor;
      pen.fillRect(0, 0, WIDTH, HEIGHT);
      pen.fillStyle = color;
      pen.font = `17px ${fontFamily}`;
      writeCaption(pen, sentence(step));
      pen.scale(WIDTH / SIDE, WIDTH / SIDE);
      paint(pen, picture);
      pen.resetTransform();

      const { data } = pen.getImageData(0, 0, WIDTH, HEIGHT);
      const palette = quantize(data, UNCHANGED);
      const indices = applyPalette(data, palette);
      const pixels = new Uint32Array(data.buffer);
      previous?.forEach((pixel, index) => {
        if (pixel === pixels[index]) indices[index] = UNCHANGED;
      });
      while (palette.length <= UNCHANGED) palette.push([0, 0, 0]);
      const rests = step.done || step.step === order.to || step.event?.type === "solution";
      const delay = Math.max(rests ? REST_MS : SHORTEST_FRAME_MS, 1000 / order.settings.speed);
      const keepBelow = { transparent: !!previous, transparentIndex: UNCHANGED, dispose: 1 };
      encoder.writeFrame(indices, WIDTH, HEIGHT, { palette, delay, ...keepBelow });
      previous = pixels;
    }
  } finally {
    studio.close();
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: "image/gif" });
}
