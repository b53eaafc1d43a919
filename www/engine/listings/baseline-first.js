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

/** @type {(row: number) => boolean} */
function solve(row) { // @solve
  if (row === N) return valid(); // @base
  for (let col = 0; col < N; col++) {
    if (used[col]) continue; // @only permutes test
    queens[row] = col; // @choose
    used[col] = true; // @only permutes choose
    if (solve(row + 1)) { // @call
      return true; // @succeed
    }
    queens[row] = -1; // @undo
    used[col] = false; // @only permutes release
  }
  return false; // @return
}

if (solve(0)) console.log(...queens); // @start
