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
