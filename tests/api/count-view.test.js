// The Count view's logic, with made-up counts and times.
import assert from "node:assert/strict";
import { test } from "node:test";
import { digitGroups, estimatedDigits } from "../../www/page/views/count/digits.js";
import {
  firstEstimatedSize,
  limitMessage,
  nextSize,
  sizesUpTo,
} from "../../www/page/views/count/sizes.js";
import { axisText, timeText } from "../../www/page/views/count/time-text.js";
import { speedupSentence, timeBothMethods } from "../../www/page/views/count/timing.js";

const rowOf = (n, plain, fast) => ({ n, total: 10 * n, plain, fast });

test("a run that is cancelled keeps the rows of the run before", async () => {
  const known = { 4: rowOf(4, 900, 800), 5: rowOf(5, 900, 800) };
  const reported = [];
  async function count(n) {
    if (n === 5) throw new Error("cancelled");
    return { total: 10 * n, millis: 300 };
  }
  const run = timeBothMethods([4, 5, 6], known, count, (rows) => reported.push(rows));
  await assert.rejects(run, /cancelled/);
  assert.deepEqual(reported, [
    { 4: rowOf(4, 900, 300), 5: known[5] },
    { 4: rowOf(4, 300, 300), 5: known[5] },
  ]);
});

test("a method stops at the size that is declined, and the other goes on", async () => {
  const asked = [];
  async function count(n, method) {
    asked.push(`${method} ${n}`);
    if (method === "plain" && n > 4) return {};
    return { total: 10 * n, millis: method === "plain" ? 900 : 300 };
  }
  const rows = await timeBothMethods([4, 5, 6], {}, count, () => {});
  assert.deepEqual(asked, ["fast 4", "plain 4", "fast 5", "fast 6", "plain 5"]);
  assert.equal(
    speedupSentence(Object.values(rows)),
    "At n = 4, the fast method was 3 times as fast.",
  );
});

test("a short count is timed as the best of three", async () => {
  const times = [9, 5, 7, 30, 40, 20];
  const count = async () => ({ total: 40, millis: times.shift() });
  assert.deepEqual(await timeBothMethods([4], {}, count, () => {}), { 4: rowOf(4, 20, 5) });
});

test("a size beyond exact counting is cut, with a message", () => {
  assert.equal(sizesUpTo("30").at(-1), 22);
  assert.match(limitMessage("23"), /stop at n = 22/);
  for (const text of ["22", "", "many"]) assert.equal(limitMessage(text), "");
  assert.deepEqual(["2", "5", "many"].map(sizesUpTo), [[2], [4, 5], [4]]);
});

test("estimates start where the counts end", () => {
  assert.equal(firstEstimatedSize([{ n: 8 }]), 9);
  assert.equal(firstEstimatedSize([{ n: 13 }, rowOf(14), { n: 15 }]), 15);
});

test("the next size is the one after the largest that is known", () => {
  assert.equal(nextSize({ 5: rowOf(5) }), 6);
  assert.equal(nextSize({ 5: rowOf(5), 19: rowOf(19) }), 20);
});

test("the picture has a tile for each digit, and leaves blank those that an estimate doesn't know", () => {
  assert.deepEqual(["", "92", "14772512"].map(digitGroups), [[], ["92"], ["14", "772", "512"]]);
  const digits = estimatedDigits({ total: 95_815_104, low: 95e6, high: 97e6 });
  assert.deepEqual(digitGroups(digits), ["96", "   ", "   "]);
  assert.equal(estimatedDigits({ total: 0, low: 0, high: 0 }), "0");
});

test("times are written truly", () => {
  const ticks = [-1, 0, 2, 3, 5, 6].map((power) => axisText(10 ** power));
  assert.deepEqual(ticks, ["0.1 ms", "1 ms", "100 ms", "1 s", "100 s", "1,000 s"]);
  const times = [0.3, 999.4, 999.6, 100_000, 149_000, 1_800_000].map(timeText);
  assert.deepEqual(times, ["< 1 ms", "999 ms", "1 s", "100 s", "149 s", "30 min"]);
});
