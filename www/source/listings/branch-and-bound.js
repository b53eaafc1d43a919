const N = 8;
const cols = Array(N).fill(false);
const diag = Array(2 * N - 1).fill(false);
const anti = Array(2 * N - 1).fill(false);

/** @type {(row: number) => number} */
function solve(row) {
  if (row === N) return 1; // @solution
  let found = 0;
  for (let col = 0; col < N; col++) {
    const d = col - row + N - 1;
    const a = row + col;
    if (cols[col] || diag[d] || anti[a]) continue; // @reject
    cols[col] = diag[d] = anti[a] = true; // @place
    found += solve(row + 1);
    cols[col] = diag[d] = anti[a] = false; // @backtrack
  }
  return found;
}

console.log(solve(0)); // @start
