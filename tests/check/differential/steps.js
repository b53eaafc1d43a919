// Random programs about copying and library calls, made from the topics in data/steps.
//
// A topic has a title after ===, its declarations, and up to three parts: "--- setup", "--- steps"
// with one step a line, and "--- after each". The steps run in a random order, so each must be safe
// after any other. A step has holes: «1..5» is a number in that range, and «a|b» is a or b. A choice
// may be INT, BIG, REAL, LETTER or WORD, which stands for a literal of that kind.
//
// Check may refuse a step of a topic whose title starts with "rare", so each of those runs alone.
import { readFileSync } from "node:fs";

const ROUNDS = 4;
const WORDS = ["queen", "Q", "..Q.", "row", "Board", "a b", " pad ", "eel"];

const LITERALS = new Map(
  Object.entries({
    INT: ({ between }) => between(-20, 40),
    BIG: ({ between }) => between(-2e9, 2e9),
    REAL: ({ between }) => (between(-99_999, 99_999) / 1000).toFixed(between(1, 3)),
    LETTER: ({ pick }) => `'${pick([..."Qqenab."])}'`,
    WORD: ({ pick }) => `"${pick(WORDS)}"`,
  }),
);

function filled(step, random) {
  return step.replace(/«(.*?)»/g, (_, hole) => {
    const range = /^(-?\d+)\.\.(\d+)$/.exec(hole);
    if (range) return random.between(Number(range[1]), Number(range[2]));
    const choice = random.pick(hole.split("|"));
    return LITERALS.get(choice)?.(random) ?? choice;
  });
}

function topicsOf(language) {
  const text = readFileSync(`tests/check/data/steps/${language}.txt`, "utf8");
  const [, ...topics] = text.split(/^=== /m);
  return topics.map((topic) => {
    const [head, ...parts] = topic.split(/^--- /m).map((part) => part.trim().split("\n"));
    const part = (name) => parts.find(([heading]) => heading === name)?.slice(1) ?? [];
    return {
      title: head[0],
      declarations: head.slice(1).join("\n"),
      setup: part("setup").join("\n"),
      steps: part("steps"),
      afterEach: part("after each").join("\n"),
    };
  });
}

/** The scripts of a language's topics. scripts.js says what a script is. */
export function stepScripts(language, random) {
  return topicsOf(language).flatMap((topic) => {
    if (topic.title.startsWith("rare"))
      return topic.steps.map((step) => ({
        ...topic,
        steps: [filled(step, random)],
        mayBeRefused: true,
      }));
    const steps = Array.from({ length: ROUNDS }, () => random.shuffled(topic.steps)).flat();
    return { ...topic, steps: steps.map((step) => filled(step, random)) };
  });
}
