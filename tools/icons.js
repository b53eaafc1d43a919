/** Draws the app's icons from the crown that is index.html's own icon. */
import { read, readJson } from "./files.js";

const APP = "www/page/offline";

/** @param {import("@playwright/test").Browser} browser */
export async function drawIcons(browser) {
  const crown = /rel="icon" href="([^"]+)"/.exec(read("index.html"))?.[1];
  const { icons, background_color: paper } = readJson(`${APP}/n-queens.webmanifest`);
  for (const { src, sizes, purpose } of icons) {
    const side = Number.parseInt(sizes, 10);
    // A system cuts a maskable icon to its own shape, and keeps only the middle for certain.
    const [crownSize, corner] = purpose === "maskable" ? ["56%", "0"] : ["70%", "22%"];
    const background = `${paper} url(&quot;${crown}&quot;) center / ${crownSize} no-repeat`;
    const page = await browser.newPage({ viewport: { width: side, height: side } });
    await page.setContent(
      `<div style="position: fixed; inset: 0; border-radius: ${corner}; background: ${background}">`,
    );
    await page.screenshot({ path: `${APP}/${src}`, omitBackground: true });
  }
}
