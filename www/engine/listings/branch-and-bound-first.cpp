#include <iostream>
const int N = 8;
int queens[N];
bool cols[N];
bool diag[2 * N - 1];
bool anti[2 * N - 1];

bool solve(int row) { // @solve
  if (row == N) return true; // @base
  for (int col = 0; col < N; col++) {
    int d = col - row + N - 1, a = row + col;
    if (cols[col] || diag[d] || anti[a]) { // @test
      continue; // @reject
    }
    queens[row] = col; // @choose
    cols[col] = diag[d] = anti[a] = true; // @choose
    if (solve(row + 1)) { // @call
      return true; // @succeed
    }
    cols[col] = diag[d] = anti[a] = false; // @undo
  }
  return false; // @return
}

int main() {
  if (solve(0)) // @start
    for (int q : queens) std::cout << q << " ";
}
