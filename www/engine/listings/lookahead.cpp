#include <bitset>
#include <cstdlib>
#include <iostream>
using Mask = unsigned;
const int N = 8;
Mask queens[N];

Mask freeIn(int row) {
  Mask free = (1u << N) - 1;
  for (int r = 0; r < N; r++) {
    Mask bit = queens[r];
    int d = std::abs(row - r);
    free &= ~(bit | (bit << d) | (bit >> d));
  }
  return free;
}

int nextLine() {
  int row = -1;
  int fewest = N + 1; // @only mrv
  for (int r = 0; r < N; r++) {
    if (queens[r]) continue;
    int options = std::bitset<N>(freeIn(r)).count();
    if (options == 0) return r;
    if (row < 0) row = r;
    if (options < fewest) row = r; // @only mrv
    if (row == r) fewest = options; // @only mrv
  }
  return row;
}

long long solve(int placed) { // @solve
  if (placed == N) return 1; // @base
  int row = nextLine(); // @enter
  Mask free = freeIn(row); // @enter
  if (free == 0) return 0; // @stuck
  long long found = 0;
  while (free) { // @test
    Mask bit = free & -free; // @choose
    queens[row] = bit; // @choose
    found += solve(placed + 1); // @call
    queens[row] = 0; // @undo
    free ^= bit; // @next
  }
  return found; // @return
}

int main() {
  std::cout << solve(0) << "\n"; // @start
}
