import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../../tools/build.js";
import { openBoard, openGauge, openRace, words } from "./board.js";

const BACKTRACKING = "algorithm=backtracking";
const stepsOf = (race) => race.results.map(({ step }) => step);
const placementsOf = (race) => race.results.map(({ stats }) => stats.placements);

/** Gives it 50 frames for each second. */
function playFor(race, seconds) {
  for (let now = 0; now <= seconds * 1000; now += 20) race.tick(now);
}

test("lanes step together, and each rests on its first solution", async () => {
  const race = await openRace(["n=4", "n=4&algorithm=bitmask"]);
  await race.seek(5);
  assert.deepEqual(stepsOf(race), [5, 5]);
  await race.seek(20);
  assert.deepEqual([race.step, race.isOver, ...stepsOf(race)], [20, false, 20, 13]);
  await race.seek(Infinity);
  assert.deepEqual([race.step, race.isOver, ...stepsOf(race)], [31, true, 31, 13]);
  await race.seek(12);
  assert.deepEqual([race.isOver, ...stepsOf(race)], [false, 12, 12]);
});

test("on 32×32, rows in order take 87 million placements, and fewest options 89", async () => {
  const race = await openRace(["n=32&algorithm=bitmask", "n=32&algorithm=fewest-options"]);
  await race.seek(Infinity);
  assert.deepEqual(placementsOf(race), [87_491_425, 89]);
  assert.equal(
    words(race).verdict,
    "Fewest options won, with 89 placements against 87,491,425: about 980,000 times fewer.",
  );
});

test("a race paces itself: slowly at first, and then ever faster", async () => {
  const lanes = ["n=12", "n=12&algorithm=bitmask"];
  const race = await openRace(lanes, { autoplay: true });
  playFor(race, 2.1);
  assert.equal(race.step, 8);
  await race.seek(2000);
  assert.ok(race.speed > 2000);

  const steady = await openRace(lanes, { autoplay: true, speed: 2 });
  playFor(steady, 10.1);
  assert.equal(steady.step, 20);
});

test("play stops at the finish, and from there starts again", async () => {
  const race = await openRace(["n=4", "n=5"], { autoplay: true });
  playFor(race, 20);
  assert.deepEqual([race.playing, race.isOver], [false, true]);
  race.play();
  assert.deepEqual([race.playing, race.step], [true, 0]);
});

test("a lane is drawn as a blur only while it moves fast", async () => {
  const race = await openRace(["n=20", "n=4"], { autoplay: true, speed: 1000 });
  const blurs = () => race.lanes.map(({ player }) => player.playback.blurred);
  playFor(race, 1);
  assert.deepEqual(blurs(), [true, false]);
  race.pause();
  assert.deepEqual(blurs(), [false, false]);
});

test("the wait is that of the slowest lane, at the rate that it has shown", async () => {
  const { waitFor } = await importSource("www/page/views/compare/wait.js");
  const lane = (from, to) => ({ first: { time: 0, share: from }, last: { time: 5000, share: to } });
  assert.deepEqual(waitFor([lane(0.1, 0.2), lane(0.3, 0.6)]), {
    text: "About 40 seconds to go, on this machine.",
    share: 0.2,
  });
  assert.match(waitFor([lane(1e-30, 2e-30)]).text, /more than a century/);
});

test("autoplay respects reduced motion", async () => {
  const race = await openRace(["n=4", "n=5"], { autoplay: true }, { prefersReducedMotion: true });
  assert.equal(race.playing, false);
});

test("a pause on the way to a far step leaves the lanes level", async () => {
  const race = await openRace(["n=32", "n=32&algorithm=branch-and-bound"]);
  const arrival = race.seek(9e11);
  assert.deepEqual([race.isBusy, race.targetStep], [true, 9e11]);
  race.pause();
  await arrival;
  assert.deepEqual([race.isBusy, ...stepsOf(race)], [false, race.targetStep, race.targetStep]);
});

test("a lane's own playback is overruled, and a new search restarts the race", async () => {
  const race = await openRace(["n=8&step=2000&autoplay", "n=8&algorithm=bitmask"]);
  assert.deepEqual([race.lanes[0].player.playing, ...stepsOf(race)], [false, 0, 0]);
  await race.seek(9);
  race.lanes[1].attributeChanged("labels", "chess");
  race.refresh();
  assert.deepEqual(stepsOf(race), [9, 9]);
  race.lanes[1].attributeChanged("n", "9");
  race.refresh();
  assert.deepEqual(stepsOf(race), [0, 0]);
});

test("a race with an error in a lane says it once, and doesn't run", async () => {
  const race = await openRace(["pins=a1+h8", "pins=a1+h8&algorithm=bitmask"]);
  await race.seek(Infinity);
  assert.equal(race.errors.length, 1);
  assert.equal(race.isOver, false);
});

test("a puzzle can't race", async () => {
  const race = await openRace(["n=6", "n=6&mode=puzzle"]);
  await race.seek(Infinity);
  assert.match(race.errors.join(), /mode=search/);
  assert.equal(race.isOver, false);
});

for (const [lanes, until, verdict, statuses] of [
  [
    [BACKTRACKING, "algorithm=forward-checking"],
    "solution",
    "Forward checking won on placements, with 88 against 113.",
  ],
  [[BACKTRACKING, "algorithm=bitmask"], "solution", "A tie: each made 113 placements."],
  [
    [BACKTRACKING, "algorithm=fewest-options", "algorithm=forward-checking&lines=fewest-options"],
    "solution",
    "Fewest options and Forward checking with MRV won on placements, with 75 against 113.",
  ],
  [
    [BACKTRACKING, "algorithm=min-conflicts"],
    "end",
    "Only Backtracking found 92 solutions.",
    /^92 solutions at step 17,868;Solved at step \d+$/,
  ],
  [
    ["n=3", "n=3&algorithm=min-conflicts"],
    "solution",
    "None of them found a solution.",
    /^No solution, at step \d+;Gave up at step 900$/,
  ],
]) {
  test(`the verdict comes from the result: ${verdict}`, async () => {
    const race = await openRace(lanes, { until });
    await race.seek(Infinity);
    assert.equal(words(race).verdict, verdict);
    if (statuses) assert.match(words(race).statuses.join(";"), statuses);
  });
}

for (const [attributes, untilSolution] of [
  ["n=16", true],
  ["n=16&algorithm=forward-checking&order=columns", true],
  ["n=7&algorithm=brute-force", true],
  ["n=9&algorithm=permutations", true],
  ["n=10", false],
]) {
  test(`the gauge of a long wait is near the truth: ${attributes}`, async () => {
    const { store } = await openBoard(attributes);
    const { source } = store.player;
    const run = new AbortController();
    const gauge = openGauge(store.setup, untilSolution, run.signal);
    while (gauge([]) === undefined) await new Promise(setImmediate);
    await store.player.go(untilSolution ? "first-solution" : Infinity);
    const lastStep = source.step;
    for (const share of [0.25, 0.55, 0.9]) {
      await store.player.go(Math.round(share * lastStep));
      const reading = gauge(source.frame().path);
      assert.ok(Math.abs(reading - share) < 0.1, `${reading} for ${share}`);
    }
    run.abort();
  });
}
