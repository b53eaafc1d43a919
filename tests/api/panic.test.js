// A panic and a failed allocation both end in a wasm trap, and must not be taken for each other.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../../tools/build.js";

const { inSolver, openBacktracking, setupOf, sourceOf } = await importSource("tests/api/solver.js");

// The public functions refuse an unknown algorithm before Rust sees it, so this goes round them.
const panic = () => openBacktracking({ ...setupOf({}), algorithm: "magic" });

function trap() {
  throw new WebAssembly.RuntimeError("unreachable");
}

test("a panic is reported with Rust's message and place, each time", () => {
  for (let time = 0; time < 2; time++) {
    assert.throws(panic, (error) => {
      assert.equal(error.name, "Error");
      assert.match(error.message, /setup\.rs:\d+.*table of algorithms is Rust's/s);
      assert.doesNotMatch(error.message, /memory/);
      assert.ok(error.cause instanceof WebAssembly.RuntimeError);
      return true;
    });
  }
  assert.equal(sourceOf({ n: 4 }).state().n, 4);
});

test("a trap without a panic is a lack of memory, even after a panic", () => {
  assert.throws(panic);
  assert.throws(() => inSolver(trap), { name: "RangeError", cause: { kind: "memory" } });
});
