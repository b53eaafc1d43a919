const N = 8;
const queens = Array(N).fill(0);

/** @type {(row: number) => number} */
function freeIn(row) {
  let free = (1 << N) - 1;
  queens.forEach((bit, r) => {
    const d = Math.abs(row - r);
    free &= ~(bit | (bit << d) | (bit >> d));
  });
  return free;
}

/** @type {(mask: number) => number} */
const ones = (mask) => mask && 1 + ones(mask & (mask - 1));

/** @type {(rows: number[]) => number} */
function solve(rows) {
  if (rows.length === 0) return 1; // @solution
  const options = rows.map((r) => ones(freeIn(r)));
  if (options.includes(0)) return 0; // @stuck
  let pick = 0;
  pick = options.indexOf(Math.min(...options)); // @only fewest-options
  const row = rows[pick];
  let found = 0;
  for (let free = freeIn(row); free; free &= free - 1) {
    queens[row] = free & -free; // @place
    found += solve(rows.filter((r) => r !== row));
    queens[row] = 0; // @backtrack
  }
  return found;
}

console.log(solve([...queens.keys()])); // @start
