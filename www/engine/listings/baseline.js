const N = 8;
const queens = Array(N).fill(0);
const used = Array(N).fill(false); // @only permutes

function valid() {
  for (let row = 0; row < N; row++) {
    for (let r = 0; r < row; r++) {
      const gap = Math.abs(queens[r] - queens[row]);
      if (gap === 0 || gap === row - r) return false;
    }
  }
  return true;
}

/** @type {(row: number) => number} */
function solve(row) { // @solve
  if (row === N) return valid() ? 1 : 0; // @base
  let found = 0;
  for (let col = 0; col < N; col++) {
    if (used[col]) continue; // @only permutes test
    queens[row] = col; // @choose
    used[col] = true; // @only permutes choose
    found += solve(row + 1); // @call
    queens[row] = -1; // @undo
    used[col] = false; // @only permutes release
  }
  return found; // @return
}

console.log(solve(0)); // @start
