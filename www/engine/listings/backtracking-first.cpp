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

bool solve(int row) { // @solve
  if (row == N) return true; // @base
  for (int col = 0; col < N; col++) {
    if (safe(row, col)) { // @test
      queens[row] = col; // @choose
      if (solve(row + 1)) { // @call
        return true; // @succeed
      }
      queens[row] = -1; // @undo
    }
  }
  return false; // @return
}

int main() {
  if (solve(0)) // @start
    for (int q : queens) std::cout << q << " ";
}
