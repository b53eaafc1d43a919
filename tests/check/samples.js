// Right programs for the tests to change, with a place for more code before and after the search.

export const PYTHON = `N = 6
def solve(queens):
    row = len(queens)
    if row == N:
        print(queens)
        return
    for col in range(N):
        if all(c != col and abs(c - col) != row - r for r, c in enumerate(queens)):
            queens.append(col)
            solve(queens)
            queens.pop()
solve([])
`;

export const JAVASCRIPT = `const N = 6;
function solve(queens) {
  const row = queens.length;
  if (row === N) return console.log(queens);
  for (let col = 0; col < N; col++) {
    if (queens.every((c, r) => c !== col && Math.abs(c - col) !== row - r)) {
      queens.push(col);
      solve(queens);
      queens.pop();
    }
  }
}
solve([]);
`;

export const ONE_DIAGONAL = JAVASCRIPT.replace("Math.abs(c - col)", "col - c");
export const OUTPUT =
  "Found:\n.Q....\n...Q..\n.....Q\nQ.....\n..Q...\n....Q.\n\n[0, 2, 4, 1, 3, 5]\n[1, 3, 5, 0, 2, 4]\n";

export const TYPESCRIPT = `const N: number = 6;
function solve(queens: number[]): void {
  const row = queens.length;
  if (row === N) return console.log(queens);
  for (let col = 0; col < N; col++) {
    if (queens.every((c: number, r: number) => c !== col && Math.abs(c - col) !== row - r)) {
      queens.push(col);
      solve(queens);
      queens.pop();
    }
  }
}
solve([]);
`;

export const JAVA = `import java.util.Arrays;

public class Queens {
    static final int N = 6;
    static int[] queens = new int[N];

    static boolean isSafe(int row, int col) {
        for (int r = 0; r < row; r++)
            if (queens[r] == col || Math.abs(queens[r] - col) == row - r) return false;
        return true;
    }

    static void solve(int row) {
        if (row == N) {
            System.out.println(Arrays.toString(queens));
            return;
        }
        for (int col = 0; col < N; col++) {
            if (isSafe(row, col)) {
                queens[row] = col;
                solve(row + 1);
            }
        }
    }

    public static void main(String[] args) {
        solve(0);
    }
}
`;

export const C = `#include <stdio.h>
#include <stdlib.h>
#define N 6
int queens[N];

int is_safe(int row, int col) {
    for (int r = 0; r < row; r++)
        if (queens[r] == col || abs(queens[r] - col) == row - r) return 0;
    return 1;
}

void solve(int row) {
    if (row == N) {
        for (int r = 0; r < N; r++) printf("%d ", queens[r]);
        printf("\\n");
        return;
    }
    for (int col = 0; col < N; col++) {
        if (is_safe(row, col)) {
            queens[row] = col;
            solve(row + 1);
        }
    }
}

int main(void) {
    solve(0);
    return 0;
}
`;

export const CPP = `#include <iostream>
#include <vector>
using namespace std;
const int N = 6;

bool isSafe(const vector<int>& queens, int row, int col) {
    for (int r = 0; r < row; r++)
        if (queens[r] == col || abs(queens[r] - col) == row - r) return false;
    return true;
}

void solve(vector<int>& queens, int row) {
    if (row == N) {
        for (int col : queens) cout << col << " ";
        cout << endl;
        return;
    }
    for (int col = 0; col < N; col++) {
        if (isSafe(queens, row, col)) {
            queens[row] = col;
            solve(queens, row + 1);
        }
    }
}

int main() {
    vector<int> queens(N);
    solve(queens, 0);
}
`;

/** A right program in each language that loads on demand. */
export const ON_DEMAND = { java: JAVA, c: C, cpp: CPP, typescript: TYPESCRIPT };

/** Programs that never end, by a loop and by recursion, in each of those languages. */
export const ENDLESS = {
  java: {
    loop: JAVA.replace("solve(0);", "int row = 0;\n        while (row < N) isSafe(row, 0);"),
    recursion:
      "public class Main {\n  static void f(int depth) { f(depth + 1); }\n  public static void main(String[] args) { f(0); }\n}",
  },
  c: {
    loop: C.replace("solve(0);", "int row = 0;\n    while (row < N) is_safe(row, 0);"),
    recursion: "#include <stdio.h>\nvoid f(int depth) { f(depth + 1); }\nint main(void) { f(0); }",
  },
  cpp: {
    loop: CPP.replace(
      "solve(queens, 0);",
      "int row = 0;\n    while (row < N) isSafe(queens, row, 0);",
    ),
    recursion: "#include <iostream>\nvoid f(int depth) { f(depth + 1); }\nint main() { f(0); }",
  },
  typescript: {
    loop: "const N: number = 6;\nlet row: number = 0;\nwhile (row < N) Math.abs(row);",
    recursion: "function f(depth: number): void {\n  f(depth + 1);\n}\nf(0);",
  },
};
