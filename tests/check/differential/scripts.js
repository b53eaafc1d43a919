// A script is `{ title, declarations, setup, steps, afterEach }`, all of it source text. Compiling
// is the cost of a real run, so one program holds many scripts. A mark is printed before each step,
// which tells what each one printed.

const includes = (names) =>
  names
    .split(" ")
    .map((name) => `#include <${name}>\n`)
    .join("");

const FRAMES = {
  java: {
    start:
      'import java.util.*;\npublic class Main {\nstatic void mark() { System.out.print("\\n@@\\n"); }',
    function: "static void",
    main: (calls) => `public static void main(String[] args) { ${calls} }\n}`,
  },
  c: {
    start: `${includes("ctype.h limits.h math.h stdbool.h stdint.h stdio.h stdlib.h string.h")}
void mark() { printf("\\n@@\\n"); }`,
    function: "void",
    main: (calls) => `int main() { ${calls} return 0; }`,
  },
  cpp: {
    start: `${includes("bits/stdc++.h")}using namespace std;
void mark() { cout << "\\n@@\\n"; }
void show(const vector<int>& v) { for (int x : v) cout << x << " "; cout << "; "; }`,
    function: "void",
    // What one script does to the stream must not reach the next.
    reset: "cout << right << defaultfloat << noboolalpha << setprecision(6) << setfill(' ');",
    main: (calls) => `int main() { ${calls} }`,
  },
};

export function programOf(language, scripts) {
  const frame = FRAMES[language];
  const functions = scripts.map(({ setup, steps, afterEach = "" }, at) =>
    [
      `${frame.function} script${at}() {`,
      setup,
      // With the steps in a loop, what follows each of them is compiled only once.
      `for (int step = 0; step < ${steps.length}; step++) {`,
      "mark();",
      ...steps.map((step, number) => `if (step == ${number}) { ${step} }`),
      afterEach,
      "}}",
    ].join("\n"),
  );
  const declarations = new Set(scripts.map((script) => script.declarations ?? ""));
  const calls = scripts.map((_, at) => `script${at}();`).join(` ${frame.reset ?? ""}\n`);
  return [frame.start, ...declarations, ...functions, frame.main(calls), ""].join("\n");
}

/** What each step printed. */
export const outputsOfSteps = (output) => output.split("\n@@\n").slice(1);

/** The first step of a script for which Check's run is not the real one, described; or undefined. */
export function firstDifference(language, script, expected, { output, ending }) {
  if (ending.end === "unsupported" && script.mayBeRefused) return undefined;
  const printed = outputsOfSteps(output);
  if (ending.end !== "finished") {
    const line = programOf(language, [script]).split("\n")[ending.line - 1];
    const reason = ending.message ?? JSON.stringify(ending.diagnostic);
    return `${script.title}: it ends as ${ending.end}, ${reason}\n  ${line}`;
  }
  const at = expected.findIndex((text, step) => text !== printed[step]);
  if (at < 0) return undefined;
  const [real, own] = [expected[at], printed[at] ?? ""].map((text) => text.split("\n"));
  const line = [...real, undefined].findIndex((text, number) => text !== own[number]);
  return `${script.title}, step ${at}: ${script.steps[at]}\n  real:  ${real[line]}\n  Check: ${own[line]}`;
}
