// The figure stays legible and whole in its host's colours, widths and tools.
import { PNG } from "pngjs";
import {
  deck,
  expect,
  frames,
  lessonOf,
  menu,
  openLesson,
  press,
  ready,
  SCRIPT,
  sentenceOf,
  square,
  stepOf,
  test,
} from "./fixtures.js";
import { luminance } from "./pixels.js";

/** The contrast between the lightest and darkest pixel in the middle of something. */
async function contrastIn(page, locator) {
  const { x, y, width, height } = await locator.boundingBox();
  const clip = {
    x: x + width * 0.15,
    y: y + height * 0.15,
    width: width * 0.7,
    height: height * 0.7,
  };
  const { data } = PNG.sync.read(await page.screenshot({ clip, animations: "disabled" }));
  let [low, high] = [1, 0];
  for (let at = 0; at < data.length; at += 4) {
    const light = luminance(data, at);
    [low, high] = [Math.min(low, light), Math.max(high, light)];
  }
  return (high + 0.05) / (low + 0.05);
}

const FIGURE = '<n-queens n="5" pins="c3" step="8"></n-queens>';

async function expectLegible(page, board, note) {
  const parts = {
    sentence: sentenceOf(board).locator("span").first(),
    play: board.locator(".play"),
    pin: square(board, 2, 2),
    queen: square(board, 0, 1),
  };
  for (const [name, part] of Object.entries(parts)) {
    expect(await contrastIn(page, part), `${name}: ${note}`).toBeGreaterThan(3.5);
  }
}

for (const colorScheme of ["light", "dark"]) {
  test(`any one colour can be set alone, for a reader who prefers ${colorScheme}`, async ({
    page,
    host,
  }) => {
    await page.emulateMedia({ colorScheme });
    for (const style of [
      "--nqueens-background: transparent",
      "--nqueens-background: transparent; background: #111; color: #eee",
      "--nqueens-background: #fff8e7",
      "--nqueens-background: oklch(0.2 0.05 260)",
      "--nqueens-text: #222",
      "--nqueens-queen: #000",
      "--nqueens-light-square: #f0d9b5",
      "--nqueens-accent: #0a7",
    ]) {
      await expectLegible(
        page,
        await host(`<style>body { ${style} }</style>${SCRIPT}${FIGURE}`),
        style,
      );
    }
  });
}

test("auto follows the host's color-scheme, also when its switch is thrown", async ({
  page,
  host,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const figure = (
    await host(`<meta name="color-scheme" content="light">${SCRIPT}${FIGURE}`)
  ).locator(".figure");
  await expect(figure).toHaveCSS("color-scheme", "light");
  for (const scheme of ["dark", "light"]) {
    await page.evaluate(
      (colorScheme) => Object.assign(document.body.style, { colorScheme }),
      scheme,
    );
    await expect(figure).toHaveCSS("color-scheme", scheme);
  }
  await host(SCRIPT + FIGURE);
  await expect(figure).toHaveCSS("color-scheme", "dark");
  await page.emulateMedia({ colorScheme: "light" });
  await expect(figure).toHaveCSS("color-scheme", "light");
});

// This is the extension's own engine, run in the page rather than installed in the browser.
test("under Dark Reader, queens stay legible", async ({ page, host }) => {
  const reader = '<script src="/node_modules/darkreader/darkreader.js"></script>';
  for (const figure of [FIGURE, FIGURE.replace(">", ' theme="light">')]) {
    const board = await host(reader + SCRIPT + figure);
    await page.evaluate(() => DarkReader.enable({ brightness: 100, contrast: 100 }));
    await expect(page.locator("body")).toHaveCSS("background-color", "rgb(24, 26, 27)");
    await frames(page, 30);
    await expectLegible(page, board, figure);
  }
});

test("on paper the tree is whole", async ({ page, host }) => {
  for (const width of [600, 1000]) {
    await page.emulateMedia({ media: "screen" });
    await page.setViewportSize({ width, height: 700 });
    const board = await host(`${SCRIPT}<n-queens n="20" step="90000" panels="tree"></n-queens>`);
    await page.emulateMedia({ media: "print" });
    const [tree, figure] = await Promise.all([
      board.locator(".scroller svg").boundingBox(),
      board.boundingBox(),
    ]);
    expect(tree.y + tree.height).toBeLessThanOrEqual(figure.y + figure.height);
    expect(tree.x + tree.width).toBeLessThanOrEqual(figure.x + figure.width);
  }
});

test("a translator is kept from code and squares, and can't freeze a text", async ({
  page,
  host,
}) => {
  const board = await host(
    `${SCRIPT}<n-queens labels="chess" step="1" panels="explain stats code"></n-queens>`,
  );
  const open = await board.evaluate(({ shadowRoot }) =>
    ["pre", ".registers", ".stack", ":has(> .board)", ".explain span span"].filter(
      (selector) => shadowRoot.querySelector(selector).translate,
    ),
  );
  expect(open).toEqual([]);
  // As Chrome's translator does: each text node is swapped for an element.
  await board.evaluate(({ shadowRoot }) => {
    for (const node of shadowRoot.querySelectorAll(".explain > span, .readout, dd")) {
      node.lastChild.replaceWith(
        Object.assign(document.createElement("font"), { textContent: "?" }),
      );
    }
  });
  await press(page, "Step");
  await expect(sentenceOf(board)).toHaveText(/^Square a7 is attacked.*\.$/);
  await expect(board.locator(".timeline .readout")).toHaveText("Step 2 of 17,868");
});

test("the iframe snippet fits its frame in any column of a wide window", async ({
  page,
  site,
  open,
}) => {
  await open("#n=8");
  await menu(page, "Share");
  const snippet = await page.locator("#share-iframe").inputValue();
  for (const width of [400, 520, 660, 900]) {
    await page.goto(site.add(`<div style="width:${width}px">${snippet}</div>`));
    const board = await ready(page.frameLocator("iframe").locator("n-queens"));
    await frames(page);
    const [inner, outer] = [await board.boundingBox(), await page.locator("iframe").boundingBox()];
    expect(inner.height, `at ${width} px`).toBeLessThanOrEqual(outer.height + 1);
    expect(Math.round(inner.width)).toBe(outer.width);
    const { width: side } = await board.locator("[part=board]").boundingBox();
    expect(side, `the board at ${width} px`).toBeGreaterThan(300);
  }
});

test("in a narrow column nothing sticks out, and the height holds still", async ({ host }) => {
  for (const width of [200, 230, 260, 300, 340]) {
    const attributes = `n="12" order="columns" labels="none" editable panels="explain stats tree code solutions"`;
    const board = await host(
      `${SCRIPT}<n-queens ${attributes} style="width:${width}px"></n-queens>`,
    );
    const seen = await board.evaluate(async (element) => {
      const [heights, out] = [new Set(), new Set()];
      const { left, right } = element.getBoundingClientRect();
      for (let step = 0; step < 240; step += 1 + (step % 3)) {
        await element.seek(step);
        await new Promise(requestAnimationFrame);
        heights.add(element.offsetHeight);
        for (const node of element.shadowRoot.querySelectorAll("button, input, dt, .readout")) {
          const box = node.getBoundingClientRect();
          if (
            box.width &&
            (box.left < left || box.right > right || node.scrollWidth > node.clientWidth + 1)
          )
            out.add(node.textContent);
        }
      }
      return [heights.size, [...out]];
    });
    expect(seen, `at ${width} px`).toEqual([1, []]);
  }
});

test("in a deck that fades, autoplay waits for its slide", async ({ page, host }) => {
  const board = await host(
    deck(["One", '<n-queens autoplay speed="30"></n-queens>'], { transition: "fade" }),
  );
  await page.waitForFunction(() => Reveal.isReady());
  await frames(page, 40);
  expect(await stepOf(board)).toBe(0);
  await page.keyboard.press("ArrowRight");
  await expect.poll(() => stepOf(board)).toBeGreaterThan(3);
});

test("a slide with a table and a board fits a projector", async ({ page, open }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await open("#view=learn");
  const table = [["N", "Solutions"], ...[4, 5, 6, 7, 8].map((n) => [n, n])];
  for (const panels of ["explain stats", "explain code"]) {
    await openLesson(page, lessonOf({ text: panels, table, board: { n: 6, panels } }));
    await expect(page.locator(".lesson-text")).toHaveText(panels);
    await menu(page, "Present");
    await frames(page);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(768);
    await press(page, "Exit");
  }
});

test("numbers stay apart: n=32's indices, and Count's chart on a phone", async ({ page, open }) => {
  const narrowestGap = (all) => {
    const boxes = all
      .filter((node) => node.checkVisibility())
      .map((node) => {
        const range = document.createRange();
        range.selectNodeContents(node);
        return range.getBoundingClientRect();
      })
      .filter(({ width }) => width);
    return Math.min(...boxes.slice(1).map(({ left }, at) => left - boxes[at].right));
  };
  const board = await open("#n=32&step=9&tab=code");
  expect(await board.locator('[id^="registers-0-"]').evaluateAll(narrowestGap)).toBeGreaterThan(4);
  await page.setViewportSize({ width: 320, height: 640 });
  await open("#view=count&up-to=22");
  expect(await page.locator(".chart text[class]").evaluateAll(narrowestGap)).toBeGreaterThan(4);
});
