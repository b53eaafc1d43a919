const N = 8;
const ALL = (1 << N) - 1;

/** @type {(cols: number, diag: number, anti: number) => number} */
function solve(cols, diag, anti) {
  if (cols === ALL) return 1; // @solution
  let found = 0;
  let free = ALL & ~(cols | diag | anti); // @stuck
  while (free) {
    const bit = free & -free; // @place
    const d = (diag | bit) << 1;
    const a = (anti | bit) >> 1;
    found += solve(cols | bit, d, a);
    free ^= bit; // @backtrack
  }
  return found;
}

console.log(solve(0, 0, 0)); // @start
