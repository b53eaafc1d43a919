const N = 8;
const queens = Array(N).fill(0);

/** @type {(row: number) => number} */
function freeIn(row) {
  let free = (1 << N) - 1;
  for (let r = 0; r < N; r++) {
    const bit = queens[r];
    const d = Math.abs(row - r);
    free &= ~(bit | (bit << d) | (bit >> d));
  }
  return free;
}

/** @type {(mask: number) => number} */
const ones = (mask) => mask && 1 + ones(mask & (mask - 1));

/** @type {() => number} */
function nextLine() {
  let row = -1;
  let fewest = N + 1; // @only mrv
  for (let r = 0; r < N; r++) {
    if (queens[r]) continue;
    const options = ones(freeIn(r));
    if (options === 0) return r;
    if (row < 0) row = r;
    if (options < fewest) row = r; // @only mrv
    if (row === r) fewest = options; // @only mrv
  }
  return row;
}

/** @type {(placed: number) => number} */
function solve(placed) { // @solve
  if (placed === N) return 1; // @base
  const row = nextLine(); // @enter
  let free = freeIn(row); // @enter
  if (free === 0) return 0; // @stuck
  let found = 0;
  while (free) { // @test
    const bit = free & -free; // @choose
    queens[row] = bit; // @choose
    found += solve(placed + 1); // @call
    queens[row] = 0; // @undo
    free ^= bit; // @next
  }
  return found; // @return
}

console.log(solve(0)); // @start
