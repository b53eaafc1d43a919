const N = 8;
const ALL = (1 << N) - 1;

/** @type {(cols: number, diag: number, anti: number) => number} */
function solve(cols, diag, anti) { // @solve
  if (cols === ALL) return 1; // @base
  let found = 0;
  let free = ALL & ~(cols | diag | anti); // @enter
  while (free) { // @test
    const bit = free & -free; // @choose
    const d = (diag | bit) << 1; // @choose
    const a = (anti | bit) >> 1; // @choose
    found += solve(cols | bit, d, a); // @call
    free ^= bit; // @undo
  }
  return found; // @return
}

console.log(solve(0, 0, 0)); // @start
