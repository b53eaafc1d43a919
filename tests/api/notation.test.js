import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { formatPosition, init, parsePosition, Search } from "../../dist/index.js";
import { blocks, promisedOutput } from "../docs.js";
import { positions } from "../published.js";

await init();

test("each sample position reads rightly", () => {
  for (const { form, text, given, n, queens } of positions.reads) {
    const expected = { n, queens: queens.map(([row, col]) => ({ row, col })) };
    assert.deepEqual(parsePosition(text, given), expected, form);
  }
});

test("each faulty position is refused, with its cause", () => {
  const huge = { text: "0 ".repeat(5e6), names: "64 KB" };
  for (const { text, given, names } of [...positions.refuses, huge]) {
    assert.throws(
      () => parsePosition(text, given),
      (error) => error instanceof RangeError && error.message.includes(names),
    );
  }
  assert.throws(() => parsePosition(7), TypeError);
  assert.throws(() => formatPosition({ n: 4, queens: [] }, "pgn"), /format must be one of/);
  assert.throws(() => formatPosition({ n: 4, queens: [{ row: 4, col: 0 }] }, "fen"), /0 to 3/);
});

test("a 32×32 solution survives every format", async () => {
  const search = new Search({ n: 32, algorithm: "fewest-options" });
  await search.nextSolution();
  const { n, queens } = search.state;
  for (const format of ["matrix", "grid", "chess", "fen", "permutation", "pairs"]) {
    assert.deepEqual(parsePosition(formatPosition({ n, queens }, format), { n, format }), {
      n,
      queens,
    });
  }
});

test("the snippet in docs/positions.md gives what it says", () => {
  const [code] = blocks("docs/positions.md", "js");
  const result = runInNewContext(code, { parsePosition, formatPosition });
  assert.deepEqual([JSON.stringify(result)], promisedOutput(code));
});
