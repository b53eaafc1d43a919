// Records what a release gives: `node tests/released/record.js BUILT_CHECKOUT COMMIT`.
// The tests hold every later build to each record in tests/data/released. A record leaves out the
// calls, snippets and links that another already has, so first add the release's new ones to
// api.js and browser.js.
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { findChromium } from "../../tools/browsers.js";
import { startSite } from "../browser/fixtures.js";
import { releases } from "../published.js";
import { observeApi } from "./api.js";
import {
  LINKS,
  observeNames,
  observePage,
  observeSnippets,
  openLink,
  SNIPPETS,
} from "./browser.js";

/** A page has no sign that it has finished opening, so it is given ample time. */
const SETTLE_MS = 3000;

const [checkout, commit] = process.argv.slice(2);
const others = releases.filter(([other]) => other !== commit);
const isNew = (kind, key) => others.every(([, record]) => !(key in record[kind]));

const calls = await observeApi(await import(pathToFileURL(resolve(checkout, "dist/index.js"))));
const api = Object.fromEntries(Object.entries(calls).filter(([call]) => isNew("api", call)));

const browser = await chromium.launch({ executablePath: findChromium() });
const page = await browser.newPage();
const site = await startSite(checkout);
const newSnippets = SNIPPETS.filter((attributes) => isNew("snippets", attributes));
const snippets = await observeSnippets(page, site, newSnippets);
const names = await observeNames(page, site);
const links = {};
for (const link of LINKS.filter((each) => isNew("links", each))) {
  await openLink(page, site, link);
  await page.waitForTimeout(SETTLE_MS);
  links[link] = await observePage(page);
}
site.close();
await browser.close();

const record = JSON.stringify({ api, snippets, names, links }, null, 1);
writeFileSync(`tests/data/released/${commit}.json`, `${record}\n`);
