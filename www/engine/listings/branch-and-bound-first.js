const N = 8;
const queens = Array(N).fill(0);
const cols = Array(N).fill(false);
const diag = Array(2 * N - 1).fill(false);
const anti = Array(2 * N - 1).fill(false);

/** @type {(row: number) => boolean} */
function solve(row) { // @solve
  if (row === N) return true; // @base
  for (let col = 0; col < N; col++) {
    const d = col - row + N - 1;
    const a = row + col;
    if (cols[col] || diag[d] || anti[a]) { // @test
      continue; // @reject
    }
    queens[row] = col; // @choose
    cols[col] = diag[d] = anti[a] = true; // @choose
    if (solve(row + 1)) { // @call
      return true; // @succeed
    }
    cols[col] = diag[d] = anti[a] = false; // @undo
  }
  return false; // @return
}

if (solve(0)) console.log(...queens); // @start
