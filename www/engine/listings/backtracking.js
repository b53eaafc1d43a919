const N = 8;
const queens = Array(N).fill(0);

/** @type {(row: number, col: number) => boolean} */
function safe(row, col) {
  for (let r = 0; r < row; r++) {
    const gap = Math.abs(queens[r] - col);
    if (gap === 0 || gap === row - r) return false;
  }
  return true;
}

/** @type {(row: number) => number} */
function solve(row) { // @solve
  if (row === N) return 1; // @base
  let found = 0;
  for (let col = 0; col < N; col++) {
    if (safe(row, col)) { // @test
      queens[row] = col; // @choose
      found += solve(row + 1); // @call
      queens[row] = -1; // @undo
    }
  }
  return found; // @return
}

console.log(solve(0)); // @start
