const N = 8;
/** @type {number[]} */
const queens = [];

/** @type {(row: number, col: number) => boolean} */
function safe(row, col) {
  return queens.every(
    (c, r) => c !== col && Math.abs(c - col) !== row - r,
  );
}

/** @type {(row: number) => number} */
function solve(row) {
  if (row === N) return 1; // @solution
  let found = 0;
  for (let col = 0; col < N; col++) {
    if (!safe(row, col)) continue; // @reject
    queens.push(col); // @place
    found += solve(row + 1);
    queens.pop(); // @backtrack
  }
  return found;
}

console.log(solve(0)); // @start
