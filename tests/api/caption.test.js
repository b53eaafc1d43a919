// How a GIF's caption is broken into lines.
import assert from "node:assert/strict";
import { test } from "node:test";
import { linesOf } from "../../www/page/export/caption.js";

const within = (width) => (line) => line.length <= width;

test("a caption breaks between words, and a word that is too long stays whole", () => {
  assert.deepEqual(linesOf("Solución 1: están las 4 reinas.", within(11)), [
    "Solución 1:",
    "están las 4",
    "reinas.",
  ]);
  assert.deepEqual(linesOf("Backtrack: it", within(4)), ["Backtrack:", "it"]);
});

test("Chinese breaks between characters, but not in a number or on the wrong side of a mark", () => {
  const text = "剩下的格子中，第10行第12列排除的格子最少，只有 3 个（LCV）。接下来是第11行。";
  for (let width = 6; width < 30; width++) {
    const lines = linesOf(text, within(width));
    assert.equal(lines.join("").replaceAll(" ", ""), text.replaceAll(" ", ""));
    assert.ok(lines.every(within(width)), `${width}`);
    assert.doesNotMatch(lines.join("\n"), /\n[，。）]|（\n|\w\n\w/);
  }
});
