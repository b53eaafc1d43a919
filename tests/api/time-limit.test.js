// The rule for long counts, on a clock and a count that the test drives.
import assert from "node:assert/strict";
import { test } from "node:test";
import { unlessSlow } from "../../www/engine/time-limit.js";

const ABOUT = { total: 10, low: 9, high: 11 };

/** Plays `[millisecond, fraction]` reports, and gives the result with the last status. */
async function outcome(context, reports, limit = 60) {
  let [now, status] = [0, null];
  context.mock.timers.enable({ apis: ["setTimeout"] });
  context.mock.method(performance, "now", () => now);
  async function work({ signal, onProgress }) {
    for (const [time, fraction] of reports) {
      context.mock.timers.tick(time - now);
      now = time;
      onProgress({ fraction });
      signal.throwIfAborted();
    }
    return "done";
  }
  const report = (news) => (status = news);
  const options = {
    signal: new AbortController().signal,
    limit,
    report,
    estimate: async () => ABOUT,
  };
  return [await unlessSlow(work, options), status];
}

test("a slow start is not taken for a long count", async (context) => {
  const [result] = await outcome(context, [
    [1300, 0],
    [2500, 0.001],
    [2600, 0.4],
    [2800, 1],
  ]);
  assert.equal(result, "done");
});

test("a long count is stopped, with its pace", async (context) => {
  const [result, { isSlow, seconds }] = await outcome(context, [
    [500, 0.001],
    [2500, 0.003],
  ]);
  assert.deepEqual([result, isSlow, Math.round(seconds)], [undefined, true, 1000]);
});

test("a count that shows no pace gets no time, but an estimate", async (context) => {
  assert.deepEqual(await outcome(context, [[7000, 0]]), [
    undefined,
    { fraction: 0, isSlow: true, seconds: undefined, estimate: ABOUT },
  ]);
});

test("with consent, it goes on", async (context) => {
  const [result] = await outcome(
    context,
    [
      [7000, 0.001],
      [9000, 0.002],
      [1e7, 1],
    ],
    Infinity,
  );
  assert.equal(result, "done");
});
