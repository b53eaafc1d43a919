/** Steps as an animated GIF: the board, with its sentence underneath. */
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { render } from "preact";
import { readMarks } from "../../engine/marks.js";
import { namesFor } from "../../i18n/names.js";
import { sentence } from "../../i18n/sentences.js";
import { Board } from "../../ui/board.jsx";
import { VIVID_SPEED } from "../../ui/pace.js";
import { paint, standalone } from "../../ui/picture.js";
import { SIDE } from "../../ui/shapes.js";
import { linesOf } from "./caption.js";
import { t } from "./text.js";

/** In steps a second. A GIF is never faint or blurred, so it is no faster than is safe to draw in full. */
export const MAX_GIF_SPEED = VIVID_SPEED;
export const MAX_SECONDS_PER_STEP = 10;
/** The least time for which a solution, and the last step, are shown. */
const PAUSE_MS = 1500;

// In pixels. The board is as high as it is wide, and the caption has the rest.
const WIDTH = 480;
const HEIGHT = 568;
const CAPTION = { left: 24, width: 444, height: 76, fontSize: 17, smallestFontSize: 9 };
/** As a multiple of the font's size. */
const LINE_HEIGHT = 1.35;

/** The palette's last entry is transparent, for pixels that the frame before has drawn already. */
const TRANSPARENT_INDEX = 127;
/** GIF's code for leaving a frame in place under the next. */
const DO_NOT_DISPOSE = 1;

/** @type {(context: CanvasRenderingContext2D, text: string) => void} */
function paintCaption(context, text) {
  const { color, fontFamily } = getComputedStyle(document.body);
  context.fillStyle = color;
  const fits = (/** @type {string} */ line) => context.measureText(line).width <= CAPTION.width;
  // A sentence that is too long for its room is set smaller.
  for (let size = CAPTION.fontSize; ; size--) {
    context.font = `${size}px ${fontFamily}`;
    const lines = linesOf(text, fits);
    const lineHeight = Math.round(size * LINE_HEIGHT);
    if (lines.length * lineHeight > CAPTION.height && size > CAPTION.smallestFontSize) continue;
    for (const [at, line] of lines.entries()) {
      context.fillText(line, CAPTION.left, WIDTH + (at + 1) * lineHeight);
    }
    return;
  }
}

/** Returns the pixels. @type {(context: CanvasRenderingContext2D, board: SVGSVGElement, caption: string) => Uint8ClampedArray} */
function paintFrame(context, board, caption) {
  context.fillStyle = getComputedStyle(document.documentElement).backgroundColor;
  context.fillRect(0, 0, WIDTH, HEIGHT);
  paintCaption(context, caption);
  context.scale(WIDTH / SIDE, WIDTH / SIDE);
  paint(context, standalone(board));
  context.resetTransform();
  return context.getImageData(0, 0, WIDTH, HEIGHT).data;
}

/** Makes a GIF that stores, of each frame, only the pixels that have changed. */
function createGif() {
  const encoder = GIFEncoder();
  /** @type {Uint32Array | undefined} */
  let previousPixels;
  return {
    /** @type {(rgba: Uint8ClampedArray, delay: number) => void} */
    addFrame(rgba, delay) {
      const palette = quantize(rgba, TRANSPARENT_INDEX);
      const indices = applyPalette(rgba, palette);
      // Each frame has its own palette, so the same pixel may get another colour. Comparing the
      // colours that are shown keeps a mark that has gone from leaving a trace.
      const colours = palette.map(([red, green, blue]) => (red << 16) | (green << 8) | blue);
      const pixels = Uint32Array.from(indices, (index) => colours[index]);
      previousPixels?.forEach((pixel, index) => {
        if (pixel === pixels[index]) indices[index] = TRANSPARENT_INDEX;
      });
      while (palette.length <= TRANSPARENT_INDEX) palette.push([0, 0, 0]);
      encoder.writeFrame(indices, WIDTH, HEIGHT, {
        palette,
        delay,
        transparent: !!previousPixels,
        transparentIndex: TRANSPARENT_INDEX,
        dispose: DO_NOT_DISPOSE,
      });
      previousPixels = pixels;
    },
    finish() {
      encoder.finish();
      return new Blob([encoder.bytes()], { type: "image/gif" });
    },
  };
}

/** @type {import("./dialog.jsx").StepWriter} */
export async function writeGif(frames, settings, range) {
  const { n, labels, speed, costs } = settings;
  const marks = readMarks(settings.marks, n);
  const stepMs = 1000 * Math.min(1 / Math.min(speed, MAX_GIF_SPEED), MAX_SECONDS_PER_STEP);
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const context = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  const gif = createGif();
  // A board takes its colours from the page's styles, so it is drawn in the page, out of sight.
  const container = Object.assign(document.createElement("div"), { className: "unseen" });
  document.body.append(container);
  try {
    for await (const frame of frames) {
      const names = namesFor(frame, labels, t);
      render(<Board frame={frame} names={names} showsCosts={costs} marks={marks} />, container);
      const board = /** @type {SVGSVGElement} */ (container.firstChild);
      const pauses = frame.step === range.to || frame.event?.type === "solution";
      const delay = pauses ? Math.max(PAUSE_MS, stepMs) : stepMs;
      gif.addFrame(paintFrame(context, board, sentence(frame, names)), delay);
    }
  } finally {
    container.remove();
  }
  return gif.finish();
}
