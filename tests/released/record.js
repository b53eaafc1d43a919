// Records what a release gives: `node tests/released/record.js BUILT_CHECKOUT COMMIT`.
// The tests hold every later build to each record in tests/data/released.
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { findChromium } from "../../tools/browsers.js";
import { startSite } from "../browser/fixtures.js";
import { observeApi } from "./api.js";
import { observeBrowser } from "./browser.js";

const [checkout, commit] = process.argv.slice(2);
const api = await observeApi(await import(pathToFileURL(resolve(checkout, "dist/index.js"))));
const browser = await chromium.launch({ executablePath: findChromium() });
const site = await startSite(checkout);
const seen = await observeBrowser(await browser.newPage(), site);
site.close();
await browser.close();
const record = JSON.stringify({ api, ...seen }, null, 1);
writeFileSync(`tests/data/released/${commit}.json`, `${record}\n`);
