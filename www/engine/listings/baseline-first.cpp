#include <cstdlib>
#include <iostream>
const int N = 8;
int queens[N];
bool used[N]; // @only permutes

bool valid() {
  for (int row = 0; row < N; row++) {
    for (int r = 0; r < row; r++) {
      int gap = std::abs(queens[r] - queens[row]);
      if (gap == 0 || gap == row - r) return false;
    }
  }
  return true;
}

bool solve(int row) { // @solve
  if (row == N) return valid(); // @base
  for (int col = 0; col < N; col++) {
    if (used[col]) continue; // @only permutes test
    queens[row] = col; // @choose
    used[col] = true; // @only permutes choose
    if (solve(row + 1)) { // @call
      return true; // @succeed
    }
    queens[row] = -1; // @undo
    used[col] = false; // @only permutes release
  }
  return false; // @return
}

int main() {
  if (solve(0)) // @start
    for (int q : queens) std::cout << q << " ";
}
