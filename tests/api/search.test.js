import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { formatPosition, init, Search } from "../../dist/index.js";
import { published } from "../published.js";

assert.throws(() => new Search(), /await init\(\)/);
await Promise.all([init(), init()]);

const ALGORITHMS = [
  "backtracking",
  "branch-and-bound",
  "bitmask",
  "forward-checking",
  "fewest-options",
  "brute-force",
  "permutations",
];

test("events and state have the documented shapes", () => {
  const search = new Search({ n: 4 });
  assert.equal(search.back(), undefined);
  assert.deepEqual(search.next(), { value: { type: "place", row: 0, col: 0 }, done: false });
  const reject = { type: "reject", row: 1, col: 0, by: { row: 0, col: 0 } };
  assert.deepEqual(search.next().value, reject);
  assert.deepEqual(search.state, {
    n: 4,
    step: 2,
    done: false,
    event: reject,
    pins: [],
    path: [{ row: 0, col: 0 }],
    queens: [{ row: 0, col: 0 }],
    stats: { tries: 2, placements: 1, backtracks: 0, solutions: 0, checks: 1 },
  });
  assert.deepEqual(search.back(), reject);
});

test("break leaves the iterator usable, and it ends for good", () => {
  const search = new Search({ n: 6, algorithm: "bitmask" });
  for (const event of search) if (event.type === "solution") break;
  assert.equal([...search].filter(({ type }) => type === "solution").length, 3);
  assert.deepEqual(search.next(), { value: undefined, done: true });
});

test("branch and bound by columns prints the textbook matrix", async () => {
  const search = new Search({ n: 8, algorithm: "branch-and-bound", order: "columns" });
  assert.equal(await search.nextSolution(), true);
  assert.equal(formatPosition(search.state, "matrix"), published.textbookMatrix.matrix.join("\n"));
});

test("forward, back and seek agree in wasm, up to the 32nd line", async () => {
  for (const algorithm of ALGORITHMS) {
    for (const options of [{ n: 7 }, { n: 32, order: "columns", pins: "af32 a2" }]) {
      const search = new Search({ ...options, algorithm });
      const states = [search.state];
      for (const event of search) {
        assert.deepEqual(search.state.event, event);
        if (states.push(search.state) === 1500) break;
      }
      for (const state of states.toReversed()) {
        assert.deepEqual(search.state, state);
        search.back();
      }
      for (let i = 1; i < 30; i++) {
        const step = (i * 7919) % states.length;
        await search.seek(step);
        assert.deepEqual(search.state, states[step]);
      }
    }
  }
});

test("Nauck's puzzle has two completions, then nextSolution is false", async () => {
  const search = new Search({ n: 8, pins: published.nauck1850.queens });
  const results = [
    await search.nextSolution(),
    await search.nextSolution(),
    await search.nextSolution(),
  ];
  assert.deepEqual(results, [true, true, false]);
  assert.equal(search.state.done, true);
  const full = new Search({ n: 1, pins: "a1" });
  assert.deepEqual([await full.nextSolution(), await full.nextSolution()], [true, false]);
});

test("an abort rejects with its reason, and leaves the step that was reached", async () => {
  const search = new Search({ n: 32 });
  const controller = new AbortController();
  const reason = new Error("enough");
  let reached;
  const onProgress = ({ step }) => {
    reached = step;
    controller.abort(reason);
  };
  await assert.rejects(search.seek(1e15, { signal: controller.signal, onProgress }), reason);
  assert.ok(reached > 0);
  assert.equal(search.state.step, reached);
  await assert.rejects(search.nextSolution({ signal: controller.signal }), reason);
  assert.equal(search.state.step, reached);
});

test("any move aborts a seek", async () => {
  for (const move of [(s) => s.next(), (s) => s.back(), (s) => s.seek(5)]) {
    const search = new Search({ n: 32 });
    const seeking = search.nextSolution();
    move(search);
    const { step } = search.state;
    await assert.rejects(seeking, { name: "AbortError" });
    assert.equal(search.state.step, step);
  }
});

test("bad arguments are named, with what is allowed", async () => {
  for (const n of [0, -1, 8.5, "banana", "", "8", null, 33, Number.NaN, 2 ** 32 + 8]) {
    const name = typeof n === "number" ? "RangeError" : "TypeError";
    assert.throws(() => new Search({ n }), { name, message: /^n must be .* 1 to 32/ });
  }
  assert.throws(() => new Search({ algorithm: "magic" }), /algorithm must be one of .*bitmask/);
  assert.throws(() => new Search({ order: 1 }), /order must be one of rows, columns/);
  assert.throws(() => new Search(8), /options must be an object/);
  assert.throws(() => new Search({ pins: "j5" }), /pins: j5 is off an 8×8 board/);
  assert.throws(() => new Search({ pins: [{ row: 256, col: 0 }] }), /pins\[0\].row .* 0 to 7/);
  assert.throws(() => new Search({ pins: "b4 d6" }), { name: "RangeError", message: /d6.*b4/ });
  const search = new Search();
  await search.seek(9);
  for (const step of [-1, 0.5, Number.NaN, "3", undefined]) {
    await assert.rejects(search.seek(step), /step must be a whole number/);
  }
  await assert.rejects(search.seek(1, { onProgress: 3 }), /onProgress must be a function/);
  assert.equal(search.state.step, 9);
});

test("a search that is disposed of stops, and says so", async () => {
  const search = new Search({ n: 32 });
  const seeking = search.nextSolution();
  search[Symbol.dispose]();
  search[Symbol.dispose]();
  await assert.rejects(seeking, { name: "AbortError" });
  assert.throws(() => search.next(), /has been disposed of/);
});

test("with little memory, searches are refused clearly until some are disposed of", () => {
  const program = `
    import { init, Search } from "./dist/index.js";
    await init();
    for (let i = 0; i < 80_000; i++) new Search()[Symbol.dispose]();
    const [far, kept] = [new Search({ n: 32 }), []];
    try {
      for (;;) kept.push(new Search());
    } catch (error) {
      console.log(error.message);
    }
    await far.seek(1e15).catch((error) => console.log(error.message));
    for (const search of kept) search[Symbol.dispose]();
    await far.seek(1e6);
    console.log(far.state.step, [...new Search({ n: 4 })].length);`;
  const flags = ["--wasm-max-mem-pages=64", "--input-type=module", "--eval", program];
  const output = execFileSync(process.execPath, flags, { encoding: "utf8" });
  assert.match(output, /^(The solver has run out of memory.*\s+){2}1000000 78\s+$/);
});
