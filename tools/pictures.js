/** `npm run pictures`: takes the README's pictures and the link preview from the built page, and draws the app's icons. */
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { ensureChromium, findChromium } from "./browsers.js";
import { drawIcons } from "./icons.js";

/** Two solutions are found, and a queen has just landed. */
const MID_SEARCH = "#n=6&step=530&counters=two&labels=auto";

export async function pictures() {
  ensureChromium();
  const browser = await chromium.launch({ executablePath: findChromium() });
  /** @type {(address: string, width: number, height: number) => Promise<import("@playwright/test").Page>} */
  async function open(address, width, height) {
    const page = await browser.newPage({ viewport: { width, height }, reducedMotion: "reduce" });
    await page.goto(`${pathToFileURL("dist/index.html")}${address}`);
    await page.locator("n-queens .crown").first().waitFor();
    await page.waitForTimeout(300);
    return page;
  }

  const wholePage = await open(MID_SEARCH, 1366, 768);
  await wholePage.screenshot({ path: "docs/images/page.png" });

  const preview = await open(MID_SEARCH, 1200, 630);
  await preview.screenshot({ path: "docs/images/preview.png" });

  const animation = await open("#n=4&step=31&speed=2&labels=auto", 1366, 768);
  await animation.getByRole("button", { name: "Menu" }).click();
  await animation.getByRole("button", { name: "Export or print" }).click();
  const downloading = animation.waitForEvent("download");
  await animation.getByRole("button", { name: "Animated GIF" }).click();
  const gif = await downloading;
  await gif.saveAs("docs/images/backtracking.gif");

  await drawIcons(browser);
  await browser.close();
}
