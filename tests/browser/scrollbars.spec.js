// With scrollbars that take up room, as on Windows. The other tests' browser hides them.
import { findChromium } from "../../tools/browsers.js";
import { expect, frames, test } from "./fixtures.js";

test.use({
  launchOptions: { executablePath: findChromium(), ignoreDefaultArgs: ["--hide-scrollbars"] },
});

for (const address of ["#n=6&step=40", "#n=4&step=31&rejected", "#step=9000&tab=solutions"]) {
  test(`a panel that nearly needs a scrollbar comes to rest: ${address}`, async ({
    page,
    open,
  }) => {
    const board = await open(address);
    for (let height = 500; height <= 700; height += 8) {
      await page.setViewportSize({ width: 800, height });
      await frames(page, 3);
    }
    const drawn = () => board.locator(".panel-body").innerHTML();
    const before = await drawn();
    await frames(page);
    expect(await drawn()).toBe(before);
  });
}
