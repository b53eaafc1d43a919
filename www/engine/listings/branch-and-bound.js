const N = 8;
const cols = Array(N).fill(false);
const diag = Array(2 * N - 1).fill(false);
const anti = Array(2 * N - 1).fill(false);

/** @type {(row: number) => number} */
function solve(row) { // @solve
  if (row === N) return 1; // @base
  let found = 0;
  for (let col = 0; col < N; col++) {
    const d = col - row + N - 1;
    const a = row + col;
    if (cols[col] || diag[d] || anti[a]) { // @test
      continue; // @reject
    }
    cols[col] = diag[d] = anti[a] = true; // @choose
    found += solve(row + 1); // @call
    cols[col] = diag[d] = anti[a] = false; // @undo
  }
  return found; // @return
}

console.log(solve(0)); // @start
