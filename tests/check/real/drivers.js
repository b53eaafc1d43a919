// What LeetCode puts around a solution: its usual imports, and a start that makes a call and prints
// the value as JSON. The call is made twice, as LeetCode's tests share one process. The compiled
// languages take n as an argument, so that one build serves every size.

const java = (source, call, isCount) => `import java.util.*; import java.util.stream.*; ${source}
class Driver {
  public static void main(String[] args) {
    int n = Integer.parseInt(args[0]);
    ${call};
    ${isCount ? `System.out.println(${call});` : `print(${call});`}
  }
  static void print(List<? extends List<String>> boards) {
    List<String> texts = new ArrayList<>();
    for (List<String> board : boards) texts.add("[\\"" + String.join("\\",\\"", board) + "\\"]");
    System.out.println(texts);
  }
}
`;

const PRINT_CPP_BOARDS = `cout << "[";
  for (size_t i = 0; i < answer.size(); i++) {
    cout << (i ? ",[" : "[");
    for (size_t r = 0; r < answer[i].size(); r++) cout << (r ? ",\\"" : "\\"") << answer[i][r] << "\\"";
    cout << "]";
  }
  cout << "]";`;

const cpp = (source, call, isCount) => `#include <bits/stdc++.h>
using namespace std;
${source}
int main(int argc, char **argv) {
  int n = atoi(argv[1]);
  ${call};
  auto answer = ${call};
  ${isCount ? "cout << answer;" : PRINT_CPP_BOARDS}
}
`;

const PRINT_C_BOARDS = `printf("[");
  for (int i = 0; i < returnSize; i++) {
    printf(i ? ",[" : "[");
    for (int r = 0; r < returnColumnSizes[i]; r++) printf(r ? ",\\"%s\\"" : "\\"%s\\"", answer[i][r]);
    printf("]");
  }
  printf("]");`;

const c = (source, call, isCount) => `#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
${source}
int main(int argc, char **argv) {
  int n = atoi(argv[1]), returnSize, *returnColumnSizes;
  ${call};
  ${isCount ? "int" : "char ***"} answer = ${call};
  ${isCount ? 'printf("%d", answer);' : PRINT_C_BOARDS}
  return 0;
}
`;

/** A subject's source with its driver. mutation/truth.js says what a subject is. */
export function withDriver({ language, task, size }, source, n) {
  const compiled = { java, cpp, c }[language];
  if (compiled) return compiled(source, size.call.replaceAll("{n}", "n"), task === "leetcode-52");
  const call = size.call.replaceAll("{n}", n);
  return language === "python"
    ? `from typing import *\n${source}\nimport json\n${call}\nprint(json.dumps(${call}))\n`
    : `${source}\n;${call};console.log(JSON.stringify(${call}));\n`;
}
