#include <iostream>
using Mask = unsigned;
const int N = 8;
const Mask ALL = (1u << N) - 1;

long long solve(Mask cols, Mask diag, Mask anti) {
  if (cols == ALL) return 1; // @solution
  long long found = 0;
  Mask free = ALL & ~(cols | diag | anti); // @stuck
  while (free) {
    Mask bit = free & -free; // @place
    Mask d = (diag | bit) << 1;
    Mask a = (anti | bit) >> 1;
    found += solve(cols | bit, d, a);
    free ^= bit; // @backtrack
  }
  return found;
}

int main() { std::cout << solve(0, 0, 0) << "\n"; } // @start
