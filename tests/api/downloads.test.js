// Downloading on a poor line. The line and the clock are made up, and the files are the built ones.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { STALL_MS } from "../../www/page/offline/download.js";
import { filesToSave, WANTS_EVERYTHING } from "../../www/page/offline/release.js";
import { Store } from "../../www/page/offline/store.js";
import { statedVersion } from "../../www/page/offline/versions.js";

const FOLDER = "https://school.example/queens/";
const contentsOf = (name) => readFileSync(`dist/${name}`);
const FILES = await Promise.all(
  ["python-2.js", "python-3.js"].map(async (name) => ({
    name,
    version: await statedVersion(new Blob([contentsOf(name)])),
    size: contentsOf(name).length,
  })),
);

/** What may become of a request for some bytes. */
const whole = (bytes) => new Response(bytes);
const refused = () => Promise.reject(new TypeError("Failed to fetch"));
const stalled = (bytes, signal) =>
  new Response(
    new ReadableStream({
      start(stream) {
        stream.enqueue(bytes.subarray(0, 1000));
        signal.onabort = () => stream.error(signal.reason);
      },
    }),
  );

/** Gets the files. The requests meet each of `fates` in turn, and the last from then on. */
async function getOver(t, fates, get = (store, options) => store.get(FILES, options)) {
  const asked = [];
  const fractions = [];
  t.mock.timers.enable({ apis: ["setTimeout", "Date"] });
  t.mock.method(globalThis, "fetch", async (url, { signal }) => {
    const [name] = url.slice(FOLDER.length).split("?");
    const fate = fates[asked.push(name) - 1] ?? fates.at(-1);
    return fate(contentsOf(name), signal);
  });
  // The clock goes on only while a timer is all that there is to wait for.
  const { setTimeout } = globalThis;
  let isPaused = false;
  t.mock.method(globalThis, "setTimeout", (run, ms) => {
    isPaused = ms < STALL_MS || fates[asked.length - 1] === stalled;
    return setTimeout(() => {
      isPaused = false;
      run();
    }, ms);
  });
  let outcome;
  get(new Store(FOLDER), { onProgress: (fraction) => fractions.push(fraction) }).then(
    () => (outcome = "done"),
    (error) => (outcome = error.reason),
  );
  while (!outcome) {
    await setImmediate();
    if (isPaused) t.mock.timers.tick(100);
  }
  return { outcome, asked, fractions, seconds: Date.now() / 1000 };
}

test("a stalled line and a dropped one are waited out, and no whole piece is asked for again", async (t) => {
  const { outcome, asked, fractions } = await getOver(t, [whole, stalled, refused, refused, whole]);
  assert.equal(outcome, "done");
  assert.deepEqual(asked, ["python-2.js", ...Array(4).fill("python-3.js")]);
  assert.deepEqual(
    fractions,
    fractions.toSorted((a, b) => a - b),
  );
  assert.ok(fractions.some((fraction) => fraction > 0.5 && fraction < 0.51));
  assert.equal(fractions.at(-1), 1);
});

test("with no network from the start, it soon says so", async (t) => {
  const { outcome, seconds } = await getOver(t, [refused]);
  assert.deepEqual([outcome, seconds], ["connection", 2]);
});

test("a line that stays down is given up after half a minute", async (t) => {
  const { outcome, seconds } = await getOver(t, [whole, refused]);
  assert.deepEqual([outcome, seconds], ["connection", 30]);
});

test("a piece of another release is refused", async (t) => {
  const { outcome } = await getOver(t, [() => whole(contentsOf("python-4.js"))]);
  assert.equal(outcome, "release");
});

test("half a file, or a portal's page in its place, is not taken for it", async (t) => {
  const fates = [(bytes) => whole(bytes.subarray(0, 5000)), () => whole("<h1>Log in</h1>")];
  assert.equal((await getOver(t, fates)).outcome, "missing");
});

test("whoever shares a download waits out a stalled line too", async (t) => {
  const both = (store, options) => Promise.all([store.get(FILES), store.get(FILES, options)]);
  const { outcome, fractions } = await getOver(t, [whole, stalled, whole], both);
  assert.equal(outcome, "done");
  assert.ok(fractions.some((fraction) => fraction > 0.5 && fraction < 0.51));
});

test("two who want the same files share one download", async (t) => {
  const both = (store) => Promise.all([store.get(FILES), store.get(FILES)]);
  assert.deepEqual((await getOver(t, [whole], both)).asked, ["python-2.js", "python-3.js"]);
});

test("a new release saves what the last had, and all of Python even if it has grown", () => {
  const groups = { page: "page", py1: "python", py2: "python", java: "runners", c: "runners" };
  const files = Object.entries(groups).map(([name, group]) => ({ name, group }));
  const savedAfter = (...names) => filesToSave(files, names).map(({ name }) => name);
  assert.deepEqual(savedAfter(), ["page"]);
  assert.deepEqual(savedAfter("page", "java"), ["page", "java"]);
  assert.deepEqual(savedAfter("page", "py1"), ["page", "py1", "py2"]);
  assert.deepEqual(savedAfter(WANTS_EVERYTHING), Object.keys(groups));
});

test("once it is cancelled, no more is asked for", async (t) => {
  const cancel = new AbortController();
  const options = { signal: cancel.signal, onFile: () => cancel.abort({ reason: "cancelled" }) };
  const { outcome, asked } = await getOver(t, [whole], (store) => store.get(FILES, options));
  assert.deepEqual([outcome, asked], ["cancelled", ["python-2.js"]]);
});
