// Attributes that are bad, or that don't go together, and the language of each board.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createTranslator, openBoard } from "./board.js";

const errorEvents = ({ events }) => events.filter(({ name }) => name === "error");

test("a bad attribute has a message and an event, and the board stays", async () => {
  const board = await openBoard("n=6&step=9");
  const before = board.store.state;
  for (const [name, bad, good] of [
    ["n", "33", "6"],
    ["algorithm", "x", "backtracking"],
    ["pins", "z9", ""],
    ["speed", "0", "4"],
    ["panels", "map", "stats"],
    ["to", "-1", "50"],
    ["stop", "", "end"],
  ]) {
    await board.set({ [name]: bad });
    const [message] = board.store.errors;
    assert.ok(message.includes(name), message);
    assert.deepEqual(errorEvents(board).at(-1).detail, { message });
    await board.set({ [name]: good });
    assert.deepEqual(board.store.errors, []);
    assert.deepEqual(board.store.state, before);
  }
});

test("an error listener that sets the bad value again hears of it once", async () => {
  let heard = 0;
  const board = await openBoard("", {
    onEvent(name, _, store) {
      if (name === "error" && ++heard < 9) store.attributeChanged("n", "33");
    },
  });
  await board.set("n=33");
  assert.equal(heard, 1);
});

test("an ordering with another algorithm, or a bad start, is refused and the board stays", async () => {
  const board = await openBoard("n=5&algorithm=bitmask&step=3");
  const before = board.store.state;
  await board.set("lines=fewest-options");
  assert.match(board.store.errors[0], /lines and squares must be in-order/);
  assert.deepEqual(board.store.state, before);

  await board.set("lines=in-order&algorithm=min-conflicts&step=0");
  const local = board.store.state;
  assert.deepEqual(Object.keys(local), [
    "n",
    "step",
    "done",
    "event",
    "queens",
    "conflicts",
    "stats",
  ]);
  await board.set("start=a1+b1");
  assert.match(board.store.errors[0], /start needs one queen in each row/);
  assert.deepEqual(board.store.state, local);
});

test("a bad mark is named, and the good ones before it stay", async () => {
  const board = await openBoard({
    mode: "diagram",
    n: "6",
    marks: "c3 a1-d4:conflict e5=7 b2*:success",
  });
  for (const [marks, message] of [
    ["c3 queen", /^each mark must be like c3, .* not "queen"/],
    ["h8", /"h8".* is off a 6×6 board/],
    ["a1-a9", /"a1-a9".* is off/],
    ["c3-c3", /"c3-c3"/],
    ["c3-c03", /"c3-c03"/],
    ["c3:red", /c3:red must be one of accent, conflict, success/],
    ["c3=", /"c3="/],
    [`c3=${"x".repeat(41)}`, /"c3=xxx/],
    ["a1 ".repeat(3000), /number of marks/],
  ]) {
    await board.set({ marks });
    assert.match(board.store.errors[0], message);
    assert.equal(board.view().marks.length, 4);
  }
  await board.set({ marks: "C3:Success, a1" });
  assert.deepEqual(board.store.errors, []);
  assert.equal(board.view().marks.length, 2);
});

test("each board keeps its own language, for sentences and for errors", async () => {
  const english = await openBoard("step=1&speed=0");
  const pirate = await openBoard("step=1&speed=0");
  const strings = { placed: "Arr, {square}.", aSpeed: "knots" };
  pirate.store.setTranslator(createTranslator({ tag: "en", strings }));
  assert.equal(pirate.text(), "Arr, row 0, column 0.");
  assert.match(english.text(), /^Row 0, column 0 is safe/);
  assert.match(pirate.store.errors[0], /^speed must be knots/);
  assert.match(english.store.errors[0], /^speed must be a number/);
});

test("every frame says what kind it is", async () => {
  for (const [attributes, kind] of [
    ["", "search"],
    ["algorithm=min-conflicts", "local"],
    ["mode=diagram", "diagram"],
    ["mode=puzzle&algorithm=min-conflicts", "puzzle"],
  ]) {
    assert.equal((await openBoard(attributes)).view().frame.kind, kind);
  }
});

test("labels=auto counts from 1, but as the code does while that shows, in errors too", async () => {
  for (const [attributes, first] of [
    ["panels=tree+code", 1],
    ["panels=tree+code&tab=code", 0],
    ["panels=code", 0],
    ["panels=code&predict", 1],
    ["panels=code&algorithm=min-conflicts", 1],
  ]) {
    const board = await openBoard(`n=4&labels=auto&pins=a4+b3&${attributes}`);
    assert.equal(board.view().names.rowLabel(0), `${first}`, attributes);
    assert.ok(board.store.errors[0].includes(`a4 (row ${first}, column ${first})`), attributes);
  }
});
