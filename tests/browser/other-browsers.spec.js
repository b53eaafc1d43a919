// The core path in Firefox and WebKit. Outside CI, a browser that isn't installed is skipped.
import { spawn } from "node:child_process";
import { findFirefox, findProgram, launchFirefox } from "../../tools/browsers.js";
import { listen } from "../../tools/serve.js";
import { zipOf } from "../check/zips.js";
import { ENDLESS, JAVASCRIPT, ON_DEMAND, PYTHON, printingAnswerTo } from "./checking.js";
import { expect, fileUrl, SCRIPT, test } from "./fixtures.js";

const HOST = `<script>
  window.faults = [];
  for (const type of ["error", "unhandledrejection"]) addEventListener(type, (e) => faults.push(String(e.message ?? e.reason)));
  window.workers = 0;
  Worker = class extends Worker { constructor(url) { super(url); this.addEventListener("message", () => workers++); } };
</script>${SCRIPT}<script src="/dist/lang/zh.js"></script><n-queens n="15" speed="60" editable panels="explain stats tree code"></n-queens>`;

async function playSeekCount() {
  const board = document.querySelector("n-queens");
  await board.ready;
  await board.play();
  while (board.state.step < 5) await new Promise((resolve) => setTimeout(resolve, 20));
  await board.seek(1_000_000);
  const { step } = board.state;
  const { total } = await board.count();
  board.n = 8;
  await board.ready;
  const { x, y } = board.shadowRoot.querySelector("#squares-4-1").getBoundingClientRect();
  return {
    step,
    total,
    usedWorkers: window.workers > 0,
    at: [Math.round(x + 9), Math.round(y + 9)],
  };
}

async function afterPin() {
  const board = document.querySelector("n-queens");
  const solved = await board.nextSolution();
  return {
    pins: board.pins,
    solved,
    png: (await board.export("png")).size > 5000,
    faults: window.faults,
  };
}

async function inChinese() {
  const board = Object.assign(document.querySelector("n-queens"), {
    lang: "zh-CN",
    mode: "puzzle",
    marks: "c3* a1=7",
  });
  await board.ready;
  await new Promise(requestAnimationFrame);
  const parts = (query) => board.shadowRoot.querySelectorAll(query);
  return [parts("[part=controls] button")[2].textContent, parts(".mark").length, window.faults];
}

async function pageState() {
  const board = document.querySelector("n-queens");
  await board.ready;
  return [board.state.step, document.documentElement.scrollWidth <= innerWidth];
}

/** These drivers can't all choose a file, so the choice is made up. */
function choose(content, name = "mine.txt") {
  window.lastVerdict = document.querySelector("#verdict");
  const input = document.querySelector("#check input[type=file]");
  const transfer = new DataTransfer();
  transfer.items.add(new File([content], name));
  input.files = transfer.files;
  input.dispatchEvent(new Event("change"));
}

function checked() {
  // The last verdict stays until the file has been read.
  if (window.lastVerdict?.isConnected) return "";
  const text = (query) => document.querySelector(query)?.textContent;
  const { kind, placements } = document.querySelector("#verdict")?.dataset ?? {};
  return `${[kind, placements, !!text(".cm-content"), text("#check-status"), text("#check-output")]}`;
}

const isCheckOpen = () => !!document.querySelector(".cm-content");

const CORRECT = "correct,152,true,,";
const RIGHT_PROGRAMS = Object.values(ON_DEMAND).map((program) => [program, CORRECT]);
/**
 * How deep a recursion may go differs between engines, and between languages. One loop is enough,
 * since its work is counted in the same way everywhere.
 */
const ENDLESS_PROGRAMS = [
  ENDLESS.cpp.loop,
  ...Object.values(ENDLESS).map(({ recursion }) => recursion),
].map((program) => [program, "endless,,true,,"]);

/** Check, served, from disk and as one file. Its sandbox lets no request out. */
async function checkPath(site, { goto, run }) {
  const heard = [];
  const server = await listen(({ url }, response) => response.end(`${heard.push(url)}`));
  const reach = printingAnswerTo(
    `fetch("${server.url}", { mode: "no-cors" }).then(() => "out", () => "in")`,
  );
  const basics = [
    [JAVASCRIPT, CORRECT],
    [reach, "unread,,true,,in\n"],
    ["console.log(1); eval('for (;;);')", "unconfirmed,,true,,1\n"],
    [PYTHON, CORRECT],
    ["def f(): f()\nf()", "endless,,true,,"],
  ];
  try {
    for (const [page, programs] of [
      [`${site.url}/dist/index.html`, [...basics, ...ENDLESS_PROGRAMS, ...RIGHT_PROGRAMS]],
      [fileUrl("dist/index.html"), [...basics, ...RIGHT_PROGRAMS]],
      [fileUrl("dist/n-queens-offline.html"), RIGHT_PROGRAMS],
    ]) {
      await goto(`${page}#view=check`);
      await expect.poll(() => run(isCheckOpen), { timeout: 120_000 }).toBe(true);
      for (const [program, result] of programs) {
        await run(`() => (${choose})(${JSON.stringify(program)})`);
        const waiting = { message: program, timeout: 120_000, intervals: [200] };
        await expect.poll(() => run(checked), waiting).toBe(result);
      }
    }
    expect(heard).toEqual([]);
  } finally {
    server.close();
  }
}

const classKinds = () =>
  [...document.querySelectorAll("#class [data-file]")].map(({ dataset }) => dataset.kind).join();

/** Each engine unpacks a zip with its own decompressor. Check must be open. */
async function classPath(run) {
  const zip = await zipOf({ "ana.txt": "1 3 0 2", "bo.txt": "0 1 2 3" });
  await run(`() => (${choose})(new Uint8Array([${[...zip]}]), "class.zip")`);
  await expect.poll(() => run(classKinds), { timeout: 60_000 }).toBe("correct,wrong-answer");
}

async function corePath(site, { goto, run, click }) {
  await goto(site.add(HOST));
  const { at, ...results } = await run(playSeekCount);
  expect(results).toEqual({ step: 1_000_000, total: 2279184, usedWorkers: true });
  await click(...at);
  expect(await run(afterPin)).toEqual({ pins: "b4", solved: true, png: true, faults: [] });
  expect(await run(inChinese)).toEqual(["提示", 2, []]);
  await goto(`${site.url}/dist/n-queens-offline.html#n=6&step=40`);
  expect(await run(pageState)).toEqual([40, true]);
  await checkPath(site, { goto, run });
  await classPath(run);
}

test.describe.configure({ timeout: 400_000 });

test("Firefox loads, plays, seeks, counts, pins and checks", async ({ site }) => {
  test.skip(!process.env.CI && !findFirefox(), "Firefox isn't installed");
  const browser = await launchFirefox(findFirefox());
  try {
    const tab = await browser.newPage();
    await corePath(site, {
      goto: (url) => tab.goto(url),
      run: (code) => tab.evaluate(`(${code})()`),
      click: (x, y) => tab.mouse.click(x, y),
    });
  } finally {
    await browser.close();
  }
});

test("WebKit loads, plays, seeks, counts, pins and checks", async ({ site }) => {
  const driver = findProgram("WEBKIT_DRIVER", ["WebKitWebDriver"]);
  test.skip(
    !process.env.CI && !(driver && findProgram("XVFB_RUN", ["xvfb-run"])),
    "WebKitWebDriver or xvfb-run isn't installed",
  );
  const { url, close } = await listen(() => {});
  close();
  const server = spawn("xvfb-run", ["-a", driver, `--port=${new URL(url).port}`], {
    detached: true,
    stdio: "ignore",
  });
  const post = async (path, body) => {
    const response = await fetch(url + path, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(JSON.stringify(value));
    return value;
  };
  try {
    await expect
      .poll(() =>
        fetch(`${url}/status`).then(
          ({ ok }) => ok,
          () => false,
        ),
      )
      .toBe(true);
    const session = `/session/${(await post("/session", { capabilities: {} })).sessionId}`;
    const pointer = (x, y) => [
      { type: "pointerMove", x, y },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    await corePath(site, {
      goto: (url) => post(`${session}/url`, { url }),
      run: (code) => post(`${session}/execute/sync`, { script: `return (${code})()`, args: [] }),
      click: (x, y) =>
        post(`${session}/actions`, {
          actions: [{ type: "pointer", id: "mouse", actions: pointer(x, y) }],
        }),
    });
  } finally {
    process.kill(-server.pid);
  }
});
