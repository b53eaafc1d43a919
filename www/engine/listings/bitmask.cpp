#include <iostream>
using Mask = unsigned;
const int N = 8;
const Mask ALL = (1u << N) - 1;

long long solve(Mask cols, Mask diag, Mask anti) { // @solve
  if (cols == ALL) return 1; // @base
  long long found = 0;
  Mask free = ALL & ~(cols | diag | anti); // @enter
  while (free) { // @test
    Mask bit = free & -free; // @choose
    Mask d = (diag | bit) << 1; // @choose
    Mask a = (anti | bit) >> 1; // @choose
    found += solve(cols | bit, d, a); // @call
    free ^= bit; // @undo
  }
  return found; // @return
}

int main() {
  std::cout << solve(0, 0, 0) << "\n"; // @start
}
