#include <cstdlib>
#include <iostream>
const int N = 8;
int queens[N];

bool safe(int row, int col) {
  for (int r = 0; r < row; r++) {
    int gap = std::abs(queens[r] - col);
    if (gap == 0 || gap == row - r) return false;
  }
  return true;
}

long long solve(int row) { // @solve
  if (row == N) return 1; // @base
  long long found = 0;
  for (int col = 0; col < N; col++) {
    if (safe(row, col)) { // @test
      queens[row] = col; // @choose
      found += solve(row + 1); // @call
      queens[row] = -1; // @undo
    }
  }
  return found; // @return
}

int main() {
  std::cout << solve(0) << "\n"; // @start
}
