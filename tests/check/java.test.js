// What the comparisons with real Java can't show: which error is named, where, and how runs end.
import assert from "node:assert/strict";
import { test } from "node:test";
import { expectVerdict, runOnce } from "./headless.js";

/** The members are on line 3, and the body of `main` starts on line 5. */
const program = (members, body) => `import java.util.*;
public class Main {
${members}
public static void main(String[] args) {
${body}
}
}
`;

const ERRORS = [
  ["missing", 5, "", "int n = 4\nint m = 5;"],
  ["undeclared", 5, "", "count++;"],
  ["keywordAsName", 5, "", "int goto = 1;"],
  ["strayElse", 6, "", "if (args.length > 0); { args = null; }\nelse return;"],
  ["needsObject", 5, "void solve() {}", "solve();"],
  ["needsImport", 3, "static void read() throws IOException {}", ""],
  ["mayBeUnset", 6, "", "int count;\ncount++;"],
  ["mayNotReturn", 3, "static int f(int x) { if (x > 0) return 1; }", ""],
  ["unreachable", 5, "", "return;;"],
  ["usedTooEarly", 3, "static int[] queens = new int[n]; static int n = 4;", ""],
  ["finalUnset", 3, "final int n; Main(int n) { n = n; }", ""],
  ["badOverride", 3, 'String toString() { return ""; }', ""],
  ["overridesNothing", 3, '@Override public String tostring() { return ""; }', ""],
  ["outsideClass", 6, "", "} }\nstatic void solve() { {"],
  ["neverCaught", 6, "", "try { args = null; }\ncatch (java.io.IOException e) {}"],
  ["unicodeEscape", 5, "", "// C:\\users"],
  ["noMember", 5, "", 'System.out.printLn("Q");'],
  ["noOverload", 5, "", 'Arrays.fill(new char[4], ".");'],
  ["wrongType", 5, "", "List<Integer> queens = Arrays.asList(new int[4]);"],
];

for (const [key, line, members, body] of ERRORS)
  test(`Java's compile error ${key} is named with its line`, async () => {
    const { ending } = await runOnce(program(members, body), "java");
    assert.deepEqual([ending.end, ending.diagnostic?.key, ending.line], ["syntaxError", key, line]);
  });

const LONG_TEXT = 'String s = "a".repeat(1000000);';
const LIMITS = [
  ["depthLimit", "main(args);"],
  ["memoryLimit", 'String s = "a"; while (true) s += s;'],
  ["memoryLimit", `${LONG_TEXT} String.join("", Collections.nCopies(1000, s));`],
  ["workLimit", `${LONG_TEXT} s.replace("a", s);`],
  ["workLimit", `${LONG_TEXT} while (true) s.indexOf("b");`],
  ["unsupported", `${LONG_TEXT} s.replaceAll("a*a*a*b", "");`],
  ["unsupported", "List<Object> l = new ArrayList<>(); l.add(l); l.toString();"],
];

test("a Java run ends at a counted limit, even inside the library", async () => {
  for (const [end, body] of LIMITS) {
    const { ending } = await runOnce(program("", body), "java");
    assert.deepEqual([ending.end, ending.failure], [end, undefined], body);
  }
});

test("a text block loses its common indentation, with any line ends", async () => {
  const source = program("", 'System.out.print("""\n    . Q  \n      "a" \\\n    b\\s\n    """);');
  for (const lineEnd of ["\n", "\r\n"]) {
    const { output } = await runOnce(source.replaceAll("\n", lineEnd), "java");
    assert.equal(output, '. Q\n  "a" b \n');
  }
});

const WITH_ENUM = program(
  `enum Cell { EMPTY, QUEEN }
  static boolean isSafe(Cell[][] board, int row, int col) {
    for (int r = 0; r < row; r++)
      for (int c = 0; c < board.length; c++)
        if (board[r][c] == Cell.QUEEN && (c == col || Math.abs(c - col) == row - r)) return false;
    return true;
  }
  static int count(Cell[][] board, int row) {
    if (row == board.length) return 1;
    int found = 0;
    for (int col = 0; col < board.length; col++) {
      if (!isSafe(board, row, col)) continue;
      board[row][col] = Cell.QUEEN;
      found += count(board, row + 1);
      board[row][col] = Cell.EMPTY;
    }
    return found;
  }`,
  `int n = 4;
  Cell[][] board = new Cell[n][n];
  for (Cell[] row : board) Arrays.fill(row, Cell.EMPTY);
  System.out.println(count(board, 0) + " solutions");`,
);

test("a search on a board of enum constants is followed", async () => {
  await expectVerdict(WITH_ENUM, {}, "correct");
  const withoutUndo = WITH_ENUM.replace("board[row][col] = Cell.EMPTY;", "");
  await expectVerdict(withoutUndo, {}, "not-undone", "board");
});

test("a class of Swing that is named in full is no error in the program", async () => {
  for (const body of [
    'int n = Integer.parseInt(javax.swing.JOptionPane.showInputDialog("n"));',
    "javax.swing.JFrame frame;",
  ])
    await expectVerdict(program("", body), {}, "unread", "Line 5 uses `javax.swing.J", "a window");
});
