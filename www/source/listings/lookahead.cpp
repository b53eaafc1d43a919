#include <bitset>
#include <cstdlib>
#include <iostream>
using Mask = unsigned;
const int N = 8;
Mask queens[N];

Mask freeIn(int row) {
  Mask free = (1u << N) - 1;
  for (int r = 0; r < N; r++) {
    Mask bit = queens[r], d = std::abs(row - r);
    free &= ~(bit | bit << d | bit >> d);
  }
  return free;
}

long long solve(int placed) {
  if (placed == N) return 1; // @solution
  int row = -1, options[N];
  for (int r = 0; r < N; r++) {
    if (queens[r]) continue;
    options[r] = std::bitset<N>(freeIn(r)).count();
    if (options[r] == 0) return 0; // @stuck
    if (row < 0) row = r;
    if (options[r] < options[row]) row = r; // @only fewest-options
  }
  long long found = 0;
  for (Mask free = freeIn(row); free; free &= free - 1) {
    queens[row] = free & -free; // @place
    found += solve(placed + 1);
    queens[row] = 0; // @backtrack
  }
  return found;
}

int main() { std::cout << solve(0) << "\n"; } // @start
