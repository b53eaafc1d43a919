import assert from "node:assert/strict";
import { test } from "node:test";
import { count, init, Search } from "../../dist/index.js";
import { BACKTRACKING_ALGORITHMS } from "../../www/engine/algorithms.js";
import { published } from "../published.js";

await init();
const blocked = published.blocked.squares.map(([row, col]) => ({ row, col }));

test("every algorithm finds the CSES sample's solutions, and never tries a blocked square", () => {
  // Brute force takes millions of steps here. The crate's tests give it smaller blocked boards.
  for (const algorithm of BACKTRACKING_ALGORITHMS.filter((name) => name !== "brute-force"))
    for (const order of ["rows", "columns"]) {
      const search = new Search({ algorithm, order, blocked });
      for (const { row, col } of search)
        assert.ok(!blocked.some((square) => square.row === row && square.col === col));
      assert.equal(search.state.stats.solutions, published.blocked.solutions);
    }
});

test("a blocked square causes no event and no check, and attacks pass through it", () => {
  const search = new Search({ n: 4, blocked: "a3 b3 c3 d3" });
  assert.deepEqual(
    [...search].map(({ type }) => type),
    Array(4).fill(["place", "backtrack"]).flat(),
  );
  assert.equal(search.state.stats.checks, 0);
  const [, , through] = new Search({ n: 4, blocked: "a3 b3" });
  assert.deepEqual(through, { type: "reject", row: 2, col: 0, by: { row: 0, col: 0 } });
});

test("count takes them in either form, and then has no unique count", async () => {
  const expected = { total: published.blocked.solutions, unique: null };
  assert.deepEqual(await count(8, { blocked }), expected);
  assert.deepEqual(await count(8, { blocked: "c6, f3 g3 d2", method: "plain" }), expected);
  assert.deepEqual(await count(8, { blocked: "" }), { total: 92, unique: 12 });
  const board = { pins: "g7", blocked: "a1 h8 c14" };
  assert.deepEqual(await count(15, board), await count(15, { ...board, method: "plain" }));
});

test("a pin on one is refused", async () => {
  const message = "b4 is blocked, so no queen can be pinned there";
  assert.throws(() => new Search({ pins: "b4", blocked: "a1 b4" }), {
    name: "RangeError",
    message,
  });
  await assert.rejects(count(8, { pins: "b4", blocked: "b4" }), { message });
});
