// What a program can't do: reach out of its sandbox, or hold the page.
import { listen } from "../../tools/serve.js";
import {
  checkFile,
  editor,
  expectVerdict,
  JAVASCRIPT,
  PYTHON,
  printingAnswerTo,
  verdict,
} from "./checking.js";
import { expect, press, test } from "./fixtures.js";

/** Each tries one way out, and prints if it got there. */
const attempts = (url) => `
  const ways = {
    fetch: () => fetch("${url}/fetch", { mode: "no-cors" }),
    xhr: () => { const request = new XMLHttpRequest(); request.open("GET", "${url}/xhr", false); request.send(); },
    module: () => (0, eval)('import("${url}/module.js")'),
    script: () => importScripts("${url}/script.js"),
    socket: () => new Promise((open, fail) => Object.assign(new WebSocket("${url.replace("http", "ws")}/socket"), { onopen: open, onerror: fail })),
    page: () => self.parent.document.title,
    storage: () => localStorage.getItem("secret"),
    database: () => indexedDB.open("secret"),
    caches: () => caches.keys(),
  };
  Promise.allSettled(Object.entries(ways).map(async ([name, way]) => { await way(); return name; }))
    .then((all) => "reached [" + all.filter((it) => it.value).map((it) => it.value) + "] from " + origin)`;

test("a program reaches neither the page, its storage nor a server", async ({ page, open }) => {
  const heard = [];
  const server = await listen(({ url }, response) => response.end(`${heard.push(url)}`));
  try {
    await open("#view=check");
    await page.evaluate(() => localStorage.setItem("secret", "1"));
    await checkFile(page, printingAnswerTo(attempts(server.url)), "a.js");
    await expect(page.locator("#check-output")).toHaveText("reached [] from null");

    // Python has no bridge to the worker that it runs in, and no socket.
    const bridge = await checkFile(page, `import js\njs.fetch("${server.url}/python")`, "a.py");
    expect(bridge.text).toContain("needs js");
    const request = `import urllib.request\nurllib.request.urlopen("${server.url}/python")`;
    expect((await checkFile(page, request, "a.py")).kind).toBe("unread");
    expect(heard).toEqual([]);
    await fetch(`${server.url}/listening`);
    expect(heard).toEqual(["/listening"]);
  } finally {
    server.close();
  }
});

// tests/check/runs.test.js has the limits that are counted. These need a real worker.
for (const [name, program, endings] of [
  [
    "a.py",
    PYTHON,
    [
      ["while True:\n    pass", "endless", "still running"],
      ["def f(): sum(f() for _ in 'a')\nf()", "endless", "never ends"],
      ["x = []\nwhile True: x.append([0] * 10**6)", "error", "too much memory"],
      ["import itertools\nsum(itertools.count())", "unconfirmed", "stopped by the clock"],
    ],
  ],
  [
    "a.js",
    JAVASCRIPT,
    [
      ["for (;;) try { for (;;); } catch {}", "endless", "still running"],
      ["setInterval(() => 0)", "endless", "still running"],
      ["function f() { f(); }\nf();", "endless", "never ends"],
      ["eval('for (;;);')", "unconfirmed", "stopped by the clock"],
    ],
  ],
]) {
  test(`${name} that runs away is stopped, and the next program runs`, async ({ page, open }) => {
    test.setTimeout(400_000);
    await open("#view=check");
    for (const [ending, kind, words] of endings) {
      const result = await checkFile(page, program + ending, name);
      expect(result, ending).toMatchObject({ kind, text: expect.stringContaining(words) });
    }
    await expectVerdict(page, program, "correct");
  });
}

test("the page answers while a program hangs, and Cancel ends it", async ({ page, open }) => {
  await open("#view=check");
  await editor(page).fill("eval('for (;;);'); console.log(1)");
  await press(page, "Check it");
  await expect(page.locator("#check-status")).toHaveText("Running at n = 6…");
  await press(page, "Cancel");
  await expect(page.locator("#check-status")).toHaveText("Cancelled.");
  await expect(page.locator("iframe")).toHaveCount(0);
  await expect(verdict(page)).toHaveCount(0);
});

test("what a program prints, throws or forges stays text", async ({ page, open }) => {
  await open("#view=check");
  const markup = "<img src=x onerror=alert(1)>";
  await expectVerdict(
    page,
    `console.log("${markup}");\nthrow new Error("${markup}");`,
    "error",
    markup,
    "Line 2",
  );
  await expect(page.locator("#check-output")).toHaveText(markup);
  await expect(page.locator("#check img")).toHaveCount(0);
  for (const forged of [
    "null",
    '{ kind: "events", json: "[{\\"at\\":[7,1,{}]}]" }',
    '{ kind: "ending", json: "{\\"end\\":\\"<b>\\",\\"line\\":{}}" }',
    '{ kind: "survey", json: "{\\"numbers\\":[null]}" }',
  ]) {
    const { kind } = await checkFile(page, `given.port.postMessage(${forged});`, "a.js");
    expect(["unread", "unconfirmed"]).toContain(kind);
  }
});
