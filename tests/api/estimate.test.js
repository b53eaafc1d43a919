import assert from "node:assert/strict";
import { test } from "node:test";
import { count, estimate } from "../../dist/index.js";
import { estimateSentence, knownDigits, plusMinus } from "../../www/i18n/estimates.js";
import { english } from "../../www/i18n/translator.js";
import { published } from "../published.js";

const AT_27 = Number(published.largeSolutions.byN[27]);

test("samples and a seed give one result, however the work is shared", async () => {
  const options = { samples: 150_000, seed: 1850 };
  const alone = await estimate(27, { ...options, workers: 0 });
  for (const workers of [1, 2, 3])
    assert.deepEqual(await estimate(27, { ...options, workers }), alone);
  assert.deepEqual(Object.keys(alone), ["total", "low", "high"]);
  assert.ok(Math.abs(alone.total / AT_27 - 1) < 0.03 && alone.high / alone.low < 1.04);
  assert.notDeepEqual(await estimate(27, { ...options, seed: 1851 }), alone);
});

test("it takes pins and blocked squares as count does", async () => {
  const board = { pins: "h8", blocked: [{ row: 0, col: 3 }] };
  const [{ total }, about] = [
    await count(15, board),
    await estimate(15, { ...board, samples: 1e5, seed: 1 }),
  ];
  assert.ok(about.low < total && total < about.high && about.high / about.low < 1.05);
  assert.deepEqual(await estimate(8, { pins: "b4 d5" }), { total: 2, low: 2, high: 2 });
});

test("on the clock, it reports its interval as it goes, and ends on the last report", async () => {
  for (const workers of [0, 2]) {
    const reports = [];
    const about = await estimate(32, {
      seconds: 0.6,
      workers,
      onProgress: (it) => reports.push(it),
    });
    assert.deepEqual(reports.at(-1), { fraction: 1, ...about });
    assert.ok(reports.every(({ fraction }, at) => fraction >= (reports[at - 1]?.fraction ?? 0)));
    assert.ok(reports.every(({ total, low, high }) => low <= total && total <= high));
  }
  const hasty = await estimate(27, { seconds: 1e-9 });
  assert.ok(hasty.high / hasty.low < 1.5);
});

test("it can be aborted", async () => {
  const controller = new AbortController();
  const options = {
    seconds: 1000,
    signal: controller.signal,
    onProgress: () => controller.abort(),
  };
  await assert.rejects(estimate(30, options), { name: "AbortError" });
});

test("bad arguments are refused by name, and count's refusal names estimate", async () => {
  for (const [n, options, message] of [
    [33, {}, /^n must be a whole number from 1 to 32/],
    [8, { seconds: 0 }, /^seconds must be/],
    [8, { seconds: "2" }, /^seconds must be/],
    [8, { samples: 0 }, /^samples must be/],
    [8, { seed: 1.5 }, /^seed must be/],
    [8, { workers: -1 }, /^workers must be/],
    [8, { blocked: "z9" }, /^blocked: z9 is off an 8×8 board/],
    [8, { blocked: 5 }, /^blocked must be/],
    [8, { pins: "a1", blocked: "a1" }, /^a1 is blocked/],
    [8, { pins: "a1 b2" }, /attack each other/],
  ])
    await assert.rejects(estimate(n, options), { message });
  await assert.rejects(count(27), /estimate/);
});

test("an estimate is marked as one, and shows only the digits that it knows", () => {
  const about = (total, share) => ({ total, low: total * (1 - share), high: total * (1 + share) });
  assert.deepEqual(
    [0.0003, 0.0039, 0.03, 0.8].map((share) => knownDigits(about(AT_27, share), english)),
    ["2.349 × 10¹⁷", "2.35 × 10¹⁷", "2.3 × 10¹⁷", "2 × 10¹⁷"],
  );
  const smaller = [about(9.996e8, 0.01), about(1143, 0.02), about(92, 0)];
  assert.deepEqual(
    smaller.map((each) => knownDigits(each, english)),
    ["1.0 × 10⁹", "1,140", "92"],
  );
  assert.equal(plusMinus(about(AT_27, 0.0031), english), "±0.4%");
  assert.equal(
    estimateSentence(about(AT_27, 0.0039), english),
    "Estimate: about 2.35 × 10¹⁷ solutions (±0.4%).",
  );
  assert.match(
    estimateSentence({ total: 0, low: 0, high: 1e9 }, english),
    /no random path has reached a solution/,
  );
});
