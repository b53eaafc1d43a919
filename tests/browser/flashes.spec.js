// WCAG 2.3.1, measured from filmed frames. A real display's own timing is left out.
import { FRAME_MS, film, SHRINK, stopClock } from "./film.js";
import { expect, menu, SCRIPT, stepOf, test } from "./fixtures.js";
import { exportedGif, luminance } from "./pixels.js";

const SCREEN = { width: 1024, height: 768 };
/** No more than a quarter of any such field may flash more than three times in a second. */
const FIELD = { width: 341, height: 256 };
const ALLOWED_AREA = (FIELD.width * FIELD.height) / 4;
/** A busy machine shows a frame late, and so crowds a little more than a second into one. */
const CROWDED_SECOND_MS = 1160;

/** For each pixel, whether it flashes more than three times in some span of `millis`. */
function flashing(frames, millis) {
  const span = Math.round(millis / FRAME_MS);
  return Array.from({ length: frames[0].length / 4 }, (_, pixel) => {
    const turns = [];
    let [extreme, direction] = [luminance(frames[0], pixel * 4), 0];
    for (const [index, frame] of frames.entries()) {
      const value = luminance(frame, pixel * 4);
      const change = value - extreme;
      if (Math.sign(change) === direction) extreme = value;
      else if (Math.abs(change) >= 0.1 && Math.min(value, extreme) < 0.8) {
        [extreme, direction] = [value, Math.sign(change)];
        turns.push(index);
      }
    }
    return turns.some((turn, index) => turns[index + 6] - turn < span);
  });
}

/** The largest area of `pixels` that a field can hold, in CSS pixels. */
function worstArea(pixels, field) {
  const [columns, rows, across, down] = [SCREEN, field]
    .flatMap(({ width, height }) => [width, height])
    .map((length) => Math.ceil(length / SHRINK));
  // sums[y][x] counts the pixels above row y and left of column x.
  const sums = [Array(columns + 1).fill(0)];
  for (let y = 0; y < rows; y++) {
    const [above, next] = [sums[y], [0]];
    for (let x = 0; x < columns; x++)
      next.push(next[x] + above[x + 1] - above[x] + pixels[y * columns + x]);
    sums.push(next);
  }
  let most = 0;
  for (let y = 0; y + down <= rows; y++) {
    const [top, bottom] = [sums[y], sums[y + down]];
    for (let x = 0; x + across <= columns; x++)
      most = Math.max(most, bottom[x + across] - bottom[x] - top[x + across] + top[x]);
  }
  return most * SHRINK ** 2;
}

const figure = (attributes) =>
  `${SCRIPT}<n-queens ${attributes} panels="" style="--nqueens-board-size: 740px"></n-queens>`;

test.use({ viewport: SCREEN });

test("the measure sees a strobe at its true size, and passes a slow blink", async ({
  page,
  site,
}) => {
  const blink = (left, seconds) =>
    `<div style="position: fixed; left: ${left}px; top: 0; width: 400px; height: 100px; animation: a ${seconds}s steps(2, jump-none) infinite"></div>`;
  const style = "<style>@keyframes a { from { background: #fff } to { background: #000 } }</style>";
  await stopClock(page);
  await page.goto(site.add(style + blink(0, 0.2) + blink(600, 0.5)));
  const pixels = flashing(await film(page, 2), CROWDED_SECOND_MS);
  expect([worstArea(pixels, SCREEN), worstArea(pixels, FIELD)]).toEqual([400 * 100, 344 * 100]);
});

/** These stay within the allowed area even on the whole screen, which is stricter than a field. */
const WHOLE_SCREEN = [
  "n=4 speed=4",
  "n=4 speed=5",
  "n=4 speed=6",
  "n=5 speed=16",
  "n=5 speed=16 theme=dark",
  "n=8 speed=16",
  "n=6 speed=32 theme=dark",
  "n=8 speed=250",
  "n=32 speed=max",
  "n=4 speed=max theme=dark",
].map((attributes) => `${attributes} algorithm=bitmask`);
/** With pins that leave no solution, the few queens that can move never settle. */
const STUCK = "algorithm=hill-climbing seed=2 sideways=100 restarts=50";
/** The worst cases on either side of each limit in www/ui/pace.js. */
const AT_THE_LIMITS = [
  "n=3 speed=4 algorithm=bitmask",
  "n=6 speed=4 algorithm=arc-consistency",
  "n=3 speed=5 algorithm=bitmask",
  "n=3 speed=6 algorithm=bitmask",
  // A search that rejects squares stays vivid up to 2.5 × (n + 2) steps a second.
  "n=3 speed=12.5",
  "n=4 speed=15 theme=dark",
  "n=5 speed=16",
  "n=6 speed=5 algorithm=arc-consistency",
  "n=5 speed=16 algorithm=arc-consistency",
  "n=3 speed=5 algorithm=brute-force",
  "n=4 speed=16 algorithm=brute-force",
  "n=4 speed=6 algorithm=permutations",
  "n=2 speed=5 algorithm=min-conflicts",
  "n=3 speed=2 algorithm=min-conflicts",
  "n=3 speed=6 algorithm=hill-climbing",
  "n=3 speed=16 algorithm=hill-climbing",
  "n=4 speed=4 algorithm=min-conflicts seed=3 costs",
  `n=6 speed=2 ${STUCK} pins="a1 b3 c5"`,
  `n=8 speed=4 ${STUCK} pins="a1 b3 c5 d2 e4" costs`,
  `n=8 speed=5 ${STUCK} pins="a1 b3 c5 d2 e4"`,
  `n=8 speed=16 ${STUCK} pins="a1 b3 c5 d2 e4"`,
  `n=12 speed=16 ${STUCK} pins="a1 b3 c5 d2 e4 f9 g11 j6"`,
];

for (const attributes of [...WHOLE_SCREEN, ...AT_THE_LIMITS]) {
  test(`play doesn't flash: ${attributes}`, async ({ page, host }) => {
    await stopClock(page);
    const board = await host(figure(`${attributes} autoplay loop`));
    const frames = await film(page, 1);
    expect(await stepOf(board), "it plays").toBeGreaterThan(0);
    frames.push(...(await film(page, 3)));
    const area = worstArea(flashing(frames, CROWDED_SECOND_MS), FIELD);
    expect(area).toBeLessThan(ALLOWED_AREA);
    if (WHOLE_SCREEN.includes(attributes))
      expect(worstArea(flashing(frames, 1000), SCREEN)).toBeLessThan(ALLOWED_AREA);
  });
}

for (const [attributes, gapMs] of [
  ["n=8", 250],
  ["n=3 algorithm=min-conflicts", 500],
]) {
  test(`a held key steps no faster than is safe: ${attributes}`, async ({ page, host }) => {
    const board = await host(figure(attributes));
    await board.getByRole("button", { name: "Play", exact: true }).focus();
    const session = await page.context().newCDPSession(page);
    const [key, start] = [{ type: "rawKeyDown", key: "ArrowRight" }, Date.now()];
    // Each press carries its own time: a repeat every 30 ms, for just under three gaps.
    for (let held = 0; held < 2.9 * gapMs; held += 30) {
      const when = { autoRepeat: held > 0, timestamp: (start + held) / 1000 };
      await session.send("Input.dispatchKeyEvent", { ...key, ...when });
    }
    await expect.poll(() => stepOf(board)).toBe(3);
  });
}

test("a GIF of fast play runs at five steps a second", async ({ page, open }) => {
  await open("#n=4&step=8&speed=16");
  await menu(page, "Export");
  const gif = await exportedGif(page);
  expect(gif.frameInfo(0).delay).toBe(20);
});
