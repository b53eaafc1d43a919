// Programs with Spanish and Chinese names, prompts and output. A model wrote them in a student's style.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { expectVerdict } from "./headless.js";

const FOLDER = "tests/check/data/students";
const programOf = (name) => readFileSync(`${FOLDER}/${name}.txt`, "utf8");
/** One small size is quick, and shows whether the words are read. */
const SMALL = { n: 5 };

function changed(name, from, to) {
  assert.ok(programOf(name).includes(from), from);
  return programOf(name).replace(from, to);
}

test("each program is correct, and its search is followed", async () => {
  for (const file of readdirSync(FOLDER)) {
    const { row } = await expectVerdict(programOf(file.replace(".txt", "")), SMALL, "correct");
    assert.ok(row.search, file);
  }
});

test("a right search with a wrong count, or with a denial, is not correct", async () => {
  for (const [name, from, to, kind] of [
    ["es-tablero-py", "if número == 0", "if número != 0", "unconfirmed"],
    ["es-damas-c", '%d\\n", contador', '%d\\n", contador + 1', "wrong-answer"],
    ["es-pasos-cpp", "if (reinas(sol, 0", "if (!reinas(sol, 0", "unconfirmed"],
    ["zh-first-py", "if queen(board, 0)", "if not queen(board, 0)", "wrong-answer"],
    ["zh-count-cpp", "ans++", "ans += 2", "wrong-answer"],
    ["zh-list-java", "count = 0", "count = 1", "wrong-answer"],
    ["zh-names-java", '：" + 方案数', '：" + (方案数 + 1)', "wrong-answer"],
    ["zh-names-cpp", "<< 总数 <<", "<< 总数 + 1 <<", "wrong-answer"],
  ]) {
    await expectVerdict(changed(name, from, to), SMALL, kind);
  }
});

test("the loop that prints a board is not taken for a missing base case", async () => {
  const program = changed("zh-textbook-c", "n, sum);", "n, sum + 1);");
  const { text } = await expectVerdict(program, SMALL, "wrong-answer");
  assert.doesNotMatch(text, /base case/);
});

test("a loop that runs one column too far is not taken for a larger board", async () => {
  const program = changed("zh-list-java", "i < max;", "i <= max;");
  await expectVerdict(program, {}, "unsafe", "column 4, which is off the board");
});

test("a full-width character is named, with the one to type instead", async () => {
  for (const [name, from, to, words] of [
    ["zh-list-java", "count++;", "count++；", "Line 34: `；` is a Chinese"],
    ["zh-list-java", "check(0)", "check（0)", "Type `(` in its place"],
    ["zh-textbook-c", 'printf("\\n");', "printf(“\\n”);", 'Type `"` in its place'],
    ["zh-count-cpp", "    dfs(0);", "\u3000dfs(0);", "Line 20: there is a full-width space"],
    ["zh-first-py", "in board:", "in board：", "Code needs the plain one"],
  ]) {
    await expectVerdict(changed(name, from, to), SMALL, "error", words);
  }
  await expectVerdict(changed("zh-count-cpp", "// 回溯", "//\u3000回溯（撤销）"), SMALL, "correct");
});

test("a count is read in the ways that it is usually put", async () => {
  for (const wording of [
    "Hay # formas de colocar 8 reinas",
    "Tablero de 8x8: # configuraciones válidas",
    "Soluciones encontradas: #\nTiempo: 15 ms\nNodos visitados: 2057",
    "Mostrando las primeras 3 soluciones\nTotal de soluciones: #",
    "8皇后问题的解的个数为：#",
    "解的总数：#。用时：3秒",
    "8个皇后共有#种摆法",
    "一共#种",
    "总共有#种情况",
    "满足条件的方案有#个",
    "皇后数为8的解：\n共尝试了876个方案，找到#个解",
    "只输出前3个解\n共#个解",
  ]) {
    await expectVerdict(wording.replace("#", 92), { n: 8 }, "correct");
    await expectVerdict(wording.replace("#", 91), { n: 8 }, "wrong-answer", "count as 91");
  }
});

test("so is the claim that there is no solution", async () => {
  for (const text of ["Sin solución", "No existen soluciones", "没有解", "不存在可行解", "无解"]) {
    await expectVerdict(text, { n: 3 }, "correct");
    await expectVerdict(text, { n: 8 }, "wrong-answer", "reports no solution");
  }
});

test("a wrong board under a numbered heading is part of the answer", async () => {
  for (const heading of ["Solución #:", "第#种解："]) {
    const boards = ["[1, 3, 0, 2]", "[2, 0, 3, 1]", "[0, 1, 2, 3]"];
    const text = boards.map((board, at) => `${heading.replace("#", at + 1)}\n${board}`).join("\n");
    await expectVerdict(text, {}, "wrong-answer");
  }
});

test("a queen's number is not taken for her row, in any language", async () => {
  for (const [heading, queen, row, column] of [
    ["Solution", "Queen", "row", "column"],
    ["Solución", "Reina", "fila", "columna"],
  ]) {
    const lineOf = (col, at) => `${queen} ${at + 1}: ${row} ${at}, ${column} ${col}`;
    const boards = [[1, 3, 0, 2].map(lineOf), [2, 0, 3, 1].map(lineOf)];
    const lines = boards.flatMap((board, at) => [`${heading} ${at + 1}`, ...board]);
    await expectVerdict(lines.join("\n"), {}, "correct");
  }
});

test("a C program may set the Windows console's code page", async () => {
  const program = changed(
    "es-damas-c",
    "int main() {",
    "int main() {\nSetConsoleOutputCP(CP_UTF8);",
  );
  await expectVerdict(`#include <windows.h>\n${program}`, SMALL, "correct");
});
