import { defineConfig } from "@playwright/test";
import { findChromium } from "./tools/browsers.js";

export default defineConfig({
  testDir: "tests/browser",
  timeout: 90_000,
  expect: { timeout: 15_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 720 },
    // A worker would hide requests from `page.route`. offline.spec.js allows it.
    serviceWorkers: "block",
    launchOptions: { executablePath: findChromium() },
  },
});
